// The built page's speed in Chromium: bench-page.mjs [load|input|tasks|idle|saves|coach]...
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { serveSite } from './site-server.mjs';
import { PHONE, coldLoad, tab, timeToBoard } from './timed-tab.mjs';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('./timed-tab.mjs').Probe} Probe */

const REVERSI = 'c4e3f5c5d3c3b4b5b3a5a6b6a4e6d2e2f1c6a7a2f3d1e1g1f4c2b1f2c7g4h4g3d6h3h2d7e8f6e7f7f8d8c8g5h5b7a3a8b8g7h8g8g2h1h6g6b2a1h7c1';
const OMOK = 'g7h6h7f7g6f5g4g5f4h4e5f6e7i5d6c7g3h2h5i3j2i4i2i6i7j4k7j7k8k5l6g1';
const browser = await chromium.launch(config.use?.launchOptions);
const site = await serveSite();

/** @param {Page} page @returns {Promise<Probe>} */
const probeOf = (page) => page.evaluate('probe');
/** @param {number[]} values @param {number} [share] */
const quantile = (values, share = 0.5) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
/** @param {Page} page @param {string} action */
const button = (page, action) => page.locator(`[data-action=${action}]`).first();

/** @param {Page} page @param {string} route */
const open = (page, route, origin = site.origin) => timeToBoard(page, route, origin);

/** Finds the cells first, so that finding them is not timed. @param {Page} page @param {number[]} cells */
async function centres(page, cells) {
  const boxes = await Promise.all(cells.map((cell) => page.locator('[role=gridcell]').nth(cell).boundingBox()));
  return boxes.flatMap((box) => (box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : []));
}

/** @param {string} moves @param {number} side */
function cellsOf(moves, side) {
  const row = (/** @type {number} */ number) => (side === 8 ? number - 1 : side - number);
  return [...moves.matchAll(/(\D)(\d+)/g)].map(([, letter, number]) => row(Number(number)) * side + letter.charCodeAt(0) - 97);
}

async function load() {
  const [cold, offline] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let run = 0; run < 5; run++) {
    const [context, host] = await Promise.all([browser.newContext(PHONE), serveSite()]);
    const { page, ms } = await coldLoad(context, host.origin);
    cold.push(ms);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
    await page.close();
    host.close();
    const again = await tab(context, 4);
    // A device that has been offline has no service worker running.
    await again.devtools.send('ServiceWorker.enable');
    await again.devtools.send('ServiceWorker.stopAllWorkers');
    await again.page.waitForTimeout(1000);
    offline.push(await open(again.page, 'reversi', host.origin));
    await context.close();
  }
  console.log(`cold load to a playable board, median of 5: ${quantile(cold).toFixed(0)} ms; offline: ${quantile(offline).toFixed(0)} ms`);
}

/** Moves and undos against level 10, and steps through a review while it runs. */
async function input() {
  const context = await browser.newContext(PHONE);
  const { page } = await tab(context);
  await page.addInitScript(() => {
    const { probe } = /** @type {{ probe: Probe }} */ (/** @type {unknown} */ (window));
    const count = () => requestAnimationFrame(() => (probe.frames++, count()));
    count();
    for (const type of ['pointerup', 'keydown']) addEventListener(type, (event) => (probe.pending = [probe.frames, event.timeStamp]), true);
  });
  await open(page, `reversi?moves=${REVERSI.slice(0, 20)}&vs=10`);
  const [{ x, y }] = await centres(page, cellsOf(REVERSI.slice(20, 22), 8));
  for (let round = 0; round < 100; round++) {
    await page.mouse.click(x, y);
    await page.waitForTimeout(150);
    await page.keyboard.press('z');
    await page.waitForTimeout(50);
  }
  const { lags } = await probeOf(page);
  await open(page, `reversi?moves=${REVERSI}`);
  await button(page, 'review').click();
  await page.locator('.graph').waitFor();
  await page.evaluate('probe.lags = []');
  for (let step = 0; step < 100; step++) await page.keyboard.press(step < 50 ? 'ArrowLeft' : 'ArrowRight', { delay: 40 });
  lags.push(...(await probeOf(page)).lags);
  const [frames, ms] = [0, 1].map((part) => quantile(lags.map((lag) => lag[part]), 0.99));
  console.log(`input to paint with the engine thinking, 99th percentile of ${lags.length}: frame ${frames} after it, ${ms.toFixed(0)} ms`);
  await context.close();
}

/** The main thread's tasks during something, in ms. @param {Page} page @param {() => Promise<unknown>} act */
async function tasksDuring(page, act) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  await act();
  /** @type {{ name: string, tid: number, pid: number, dur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === 'EventDispatch' || name === 'FireAnimationFrame');
  return events.filter((it) => it.name === 'RunTask' && it.pid === main?.pid && it.tid === main.tid).map(({ dur = 0 }) => dur / 1000);
}

/** @param {Page} page @param {{ x: number, y: number }[]} points @param {number} ms between them */
async function clickAll(page, points, ms) {
  for (const { x, y } of points) await page.mouse.click(x, y, { delay: 60 }).then(() => page.waitForTimeout(ms));
}

async function tasks() {
  const slides = Array.from({ length: 40 }, (_, move) => [99, 90, 0, 9][move % 4]);
  const tiles = [...Array(100).keys()].map((cell) => (cell < 9 ? cell + 1 : cell === 9 ? 0 : cell));
  [tiles[0], tiles[1]] = [tiles[1], tiles[0]];
  /** @type {[string, string, number[]][]} */
  const scenes = [
    ['a game of reversi', 'reversi?vs=human', cellsOf(REVERSI, 8)],
    ['a game of renju', 'omok?rule=renju', cellsOf(OMOK, 15)],
    ['a 10×10 picture puzzle', `slide?picture=cat&tiles=${tiles}`, slides],
    ['a flood on 30×16', 'mines?size=30x16&mines=20', [250]],
    ['a flood on 50×50', 'mines?size=50x50&mines=40', [1275]],
  ];
  for (const [title, route, cells] of scenes) {
    const longest = [];
    for (let run = 0; run < 3; run++) {
      const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
      const { page } = await tab(context, 4);
      await open(page, route);
      const points = await centres(page, cells);
      await page.waitForTimeout(1000);
      longest.push(Math.max(...(await tasksDuring(page, () => clickAll(page, points, cells.length > 1 ? 20 : 3000)))));
      await context.close();
    }
    console.log(`longest task in ${title}, CPU slowed 4×, median of 3: ${quantile(longest).toFixed(0)} ms`);
  }
}

async function idle() {
  const context = await browser.newContext(PHONE);
  const { page } = await tab(context);
  /** @param {'paints' | 'requests'} what */
  const growth = async (what) => {
    await page.waitForTimeout(1500);
    const before = (await probeOf(page))[what];
    await page.waitForTimeout(2500);
    return (await probeOf(page))[what] - before;
  };
  let paints = 0;
  for (const route of ['reversi?vs=3', 'omok?moves=h8', 'mines?first=4,4', 'slide', 'practice?lesson=omok']) {
    await open(page, route);
    await page.keyboard.press(route === 'slide' ? 'ArrowUp' : 'h');
    paints += await growth('paints');
  }
  console.log(`paints while idle, on five screens: ${paints}`);
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  let requests = 0;
  for (const route of ['reversi?vs=10', 'omok?vs=10&as=white', 'mines']) {
    await open(page, route);
    await page.waitForTimeout(1500);
    requests += (await probeOf(page)).requests;
  }
  console.log(`requests to the engine from three games opened in a hidden tab: ${requests}`);
  await context.close();
}

/** Stores so many finished games. It runs in the page. @param {[number, string]} games */
async function fill([count, moves]) {
  const opening = indexedDB.open('hanpan');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction('games', 'readwrite');
  const log = moves.replace(/../g, '900+$& ').trim();
  const game = { version: 1, game: 'reversi', start: '', given: false, log, clock: 900, notes: '', variant: '', status: 'white', moves: 60 };
  for (let touched = 0; touched < count; touched++) {
    transaction.objectStore('games').put({ ...game, touched, result: 'white', time: 900, assisted: false }, `hanpan:game:${touched}`);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

async function saves() {
  const tabs = [];
  for (const count of [500, 5000]) {
    const { page } = await tab(await browser.newContext({ ...PHONE, serviceWorkers: 'block' }));
    await open(page, 'omok');
    await page.evaluate(fill, /** @type {[number, string]} */ ([count, REVERSI]));
    tabs.push({ page, starts: /** @type {number[]} */ ([]), moves: /** @type {number[]} */ ([]) });
  }
  for (let run = 0; run < 11; run++) for (const { page, starts } of tabs) starts.push(await open(page, 'reversi'));
  for (let run = 0; run < 3; run++) {
    for (const { page, moves } of tabs) {
      await open(page, 'reversi?vs=human');
      const points = await centres(page, cellsOf(REVERSI, 8).slice(0, 30));
      const all = await tasksDuring(page, () => clickAll(page, points, 40));
      moves.push(all.reduce((sum, ms) => sum + ms) / points.length);
    }
  }
  for (const what of /** @type {const} */ (['starts', 'moves'])) {
    const [few, many] = tabs.map((each) => quantile(each[what]));
    const title = what === 'starts' ? 'start-up' : 'main-thread time a move';
    console.log(`${title} with 500 and 5,000 games: ${few.toFixed(1)} and ${many.toFixed(1)} ms, ${(many / few).toFixed(2)}×`);
  }
  for (const { page } of tabs) await page.context().close();
}

async function coach() {
  const context = await browser.newContext({ locale: 'en' });
  const { page } = await tab(context);
  /** @param {string} action @param {string} awaited */
  const time = async (action, awaited) => {
    const began = await page.evaluate(`document.querySelector('[data-action=${action}]').click(), performance.now()`);
    return Number(await (await page.waitForFunction((it) => document.querySelector(it) && performance.now(), awaited)).jsonValue()) - Number(began);
  };
  for (const route of [`reversi?moves=${REVERSI.slice(0, 50)}`, `omok?moves=${OMOK.slice(0, 20)}`, 'mines?size=30x16&first=9,9', 'slide?size=10x10']) {
    await open(page, route);
    await page.locator('[data-status=playing]').waitFor();
    console.log(`first hint in ${route.split('?')[0]}: ${(await time('hint', '.note b:not(:empty)')).toFixed(0)} ms`);
  }
  for (const [title, route] of [['60 moves of reversi', `reversi?moves=${REVERSI}`], ['32 moves of omok', `omok?moves=${OMOK}`]]) {
    await open(page, route);
    console.log(`review of ${title}: ${((await time('review', '.verdict[role=status]')) / 1000).toFixed(1)} s`);
  }
  await context.close();
}

const wanted = process.argv.slice(2);
for (const part of [load, input, tasks, idle, saves, coach]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
await browser.close();
site.close();
