// Games that are played through real input, and the main thread's tasks meanwhile.
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { PHONE, tab, timeToBoard } from './timed-tab.mjs';

/** @typedef {import('@playwright/test').Browser} Browser */
/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ title: string, route: string, cells: number[] }} Scene */

export const REVERSI = 'c4e3f5c5d3c3b4b5b3a5a6b6a4e6d2e2f1c6a7a2f3d1e1g1f4c2b1f2c7g4h4g3d6h3h2d7e8f6e7f7f8d8c8g5h5b7a3a8b8g7h8g8g2h1h6g6b2a1h7c1';
export const OMOK = 'g7h6h7f7g6f5g4g5f4h4e5f6e7i5d6c7g3h2h5i3j2i4i2i6i7j4k7j7k8k5l6g1';

/** Finds the cells first, so that finding them is not timed. @param {Page} page @param {number[]} cells */
export async function centres(page, cells) {
  const boxes = await Promise.all(cells.map((cell) => page.locator('[role=gridcell]').nth(cell).boundingBox()));
  return boxes.flatMap((box) => (box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : []));
}

/** @param {string} moves @param {number} side */
export function cellsOf(moves, side) {
  const row = (/** @type {number} */ number) => (side === 8 ? number - 1 : side - number);
  return [...moves.matchAll(/(\D)(\d+)/g)].map(([, letter, number]) => row(Number(number)) * side + letter.charCodeAt(0) - 97);
}

/** The main thread's tasks during something, in ms. @param {Page} page @param {() => Promise<unknown>} act */
export async function tasksDuring(page, act) {
  const browser = /** @type {Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  await act();
  /** @type {{ name: string, tid: number, pid: number, dur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === 'EventDispatch' || name === 'FireAnimationFrame');
  return events.filter((it) => it.name === 'RunTask' && it.pid === main?.pid && it.tid === main.tid).map(({ dur = 0 }) => dur / 1000);
}

/** @param {Page} page @param {{ x: number, y: number }[]} points @param {number} ms between them */
export async function clickAll(page, points, ms) {
  for (const { x, y } of points) await page.mouse.click(x, y, { delay: 60 }).then(() => page.waitForTimeout(ms));
}

const TILES = [2, 1, 3, 4, 5, 6, 7, 8, 9, 0, ...Array.from({ length: 90 }, (_, index) => 10 + index)];

/** @type {Scene[]} */
export const SCENES = [
  { title: 'a game of reversi', route: 'reversi?vs=human', cells: cellsOf(REVERSI, 8) },
  { title: 'a game of renju', route: 'omok?rule=renju', cells: cellsOf(OMOK, 15) },
  { title: 'a 10×10 picture puzzle', route: `slide?picture=cat&tiles=${TILES}`, cells: Array.from({ length: 40 }, (_, move) => [99, 90, 0, 9][move % 4]) },
  { title: 'a flood on 30×16', route: 'mines?size=30x16&mines=20', cells: [250] },
  { title: 'a flood on 50×50', route: 'mines?size=50x50&mines=40', cells: [1275] },
];

/** In ms, with the CPU slowed 4×. The browser is new, so that its first sound counts. @param {Scene} scene @param {string} origin */
export async function longestTask({ route, cells }, origin) {
  const browser = await chromium.launch(config.use?.launchOptions);
  const { page } = await tab(await browser.newContext({ ...PHONE, serviceWorkers: 'block' }), 4);
  await timeToBoard(page, route, origin);
  const points = await centres(page, cells);
  await page.waitForTimeout(1000);
  const tasks = await tasksDuring(page, () => clickAll(page, points, cells.length > 1 ? 20 : 3000));
  await browser.close();
  return Math.max(...tasks);
}
