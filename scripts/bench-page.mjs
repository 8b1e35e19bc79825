// The built page's speed in Chromium: bench-page.mjs [load|input|tasks|idle|saves|coach|review]...
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { serveSite } from './site-server.mjs';
import { OMOK, REVERSI, SCENES, cellsOf, centres, clickAll, longestTask, tasksDuring } from './timed-play.mjs';
import { PHONE, coldLoad, tab, timeToBoard } from './timed-tab.mjs';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('./timed-tab.mjs').Probe} Probe */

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

async function tasks() {
  for (const scene of SCENES) {
    const longest = [];
    for (let run = 0; run < 3; run++) longest.push(await longestTask(scene, site.origin));
    console.log(`longest task in ${scene.title}, CPU slowed 4×, median of 3: ${quantile(longest).toFixed(0)} ms`);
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

/** In ms, from a press of a button. @param {Page} page @param {string} action @param {string} awaited */
async function timeUntil(page, action, awaited) {
  const began = await page.evaluate(`document.querySelector('[data-action=${action}]').click(), performance.now()`);
  return Number(await (await page.waitForFunction((it) => document.querySelector(it) && performance.now(), awaited, { polling: 20 })).jsonValue()) - Number(began);
}

async function coach() {
  const context = await browser.newContext({ locale: 'en' });
  const { page } = await tab(context);
  for (const route of [`reversi?moves=${REVERSI.slice(0, 50)}`, `omok?moves=${OMOK.slice(0, 20)}`, 'mines?size=30x16&first=9,9', 'slide?size=10x10']) {
    await open(page, route);
    await page.locator('[data-status=playing]').waitFor();
    console.log(`first hint in ${route.split('?')[0]}: ${(await timeUntil(page, 'hint', '.note b:not(:empty)')).toFixed(0)} ms`);
  }
  await context.close();
}

/** A process hands its cores down to those that it starts. */
async function launchOnOneCore() {
  /** @param {string} cores */
  const confine = (cores) => execFileSync('taskset', ['--cpu-list', '--pid', cores, String(process.pid)]);
  confine('0');
  return chromium.launch(config.use?.launchOptions).finally(() => confine(`0-${cpus().length - 1}`));
}

/** Two workers against one: in a browser that has one core, and in one whose page and compiler have the other. */
async function review() {
  if (process.platform !== 'linux') return console.log('review: skipped, as it needs taskset');
  const confined = await launchOnOneCore();
  /** @param {import('@playwright/test').Browser} host @param {string} route @param {number} cores as the page is told */
  const time = async (host, route, cores) => {
    const context = await host.newContext({ locale: 'en', serviceWorkers: 'block' });
    const { page, devtools } = await tab(context);
    await devtools.send('Emulation.setHardwareConcurrencyOverride', { hardwareConcurrency: cores });
    await open(page, route);
    const ms = await timeUntil(page, 'review', '.verdict[role=status]');
    await context.close();
    return ms;
  };
  for (const [title, route] of [['60 moves of reversi', `reversi?moves=${REVERSI}`], ['32 moves of omok', `omok?moves=${OMOK}`]]) {
    /** @type {number[][]} */
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push([await time(browser, route, 2), await time(confined, route, 1), await time(browser, route, 1)]);
    const [two, oneCore, oneWorker] = [0, 1, 2].map((part) => {
      const [ms, ratio] = [quantile(runs.map((run) => run[part])), quantile(runs.map((run) => run[0] / run[part]))];
      return { time: `${(ms / 1000).toFixed(1)} s`, ratio: `${ratio.toFixed(2)}×` };
    });
    console.log(`review of ${title} on two cores, median of 5: ${two.time}`);
    console.log(`  ${oneCore.ratio} the ${oneCore.time} on one core; ${oneWorker.ratio} the ${oneWorker.time} of one worker on two`);
  }
  await confined.close();
}

const wanted = process.argv.slice(2);
for (const part of [load, input, tasks, idle, saves, coach, review]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
await browser.close();
site.close();
