// What importing a backup and opening the history and Progress cost, with 500 games and with 5,000.
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { serveSite } from './site-server.mjs';
import { PHONE } from './timed-tab.mjs';

const COUNTS = [500, 5000];
const OPENINGS = 9;
const FILE = join(tmpdir(), `hanpan-backup-${process.pid}.json`);
const LAP = 'RRRDDDLLLUUU';
const FIVE_LAPS_AWAY = '15,14,13,9,12,6,7,5,8,10,11,1,4,3,2,0';

/** Puzzles that were solved in 60 moves, a minute apart, each at its own pace. @param {number} count */
function backupOf(count) {
  const log = (/** @type {number} */ pace) => Array.from({ length: 60 }, (_, move) => `${move * pace}+${LAP[move % LAP.length]}`).join(' ');
  const game = { version: 1, game: 'slide', start: `size=4x4&tiles=${FIVE_LAPS_AWAY}`, given: false, clock: 0, notes: '' };
  const games = Array.from({ length: count }, (_, index) => [`game-${index}`, { ...game, log: log(200 + ((index * 37) % 101)), touched: Date.now() - index * 60_000 }]);
  // Given as bytes, the file would be decoded on the page's thread, and count as its work.
  writeFileSync(FILE, JSON.stringify({ format: 'hanpan-backup', version: 1, games: Object.fromEntries(games) }));
  return FILE;
}

/** Runs in the page: how long an import takes, and its longest task. Both start when the file is chosen. */
async function timeImport() {
  let longest = 0;
  await new Promise((resolve) => addEventListener('change', resolve, { capture: true }));
  const began = performance.now();
  new PerformanceObserver((tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: 'longtask' });
  while (!document.querySelector('.notice')) await new Promise(requestAnimationFrame);
  return { ms: performance.now() - began, longest };
}

/** Runs in the page: from home until the history has rows, and until its results are all counted. */
async function timeOpening() {
  /** @param {string} selector */
  const arrival = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now();
  };
  location.hash = '#/';
  await arrival('.earned');
  const began = performance.now();
  location.hash = '#/history';
  return [(await arrival('[data-game]')) - began, (await arrival('.archive:not(:has([aria-busy]))')) - began];
}

/** Runs in the page: from home until Progress is painted with its chart. */
async function timeProgress() {
  location.hash = '#/';
  await new Promise((resolve) => setTimeout(resolve, 500));
  const began = performance.now();
  location.hash = '#/progress';
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('.trend'));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}

/** Runs as a page starts, and notes when Progress has its chart. */
function watchProgress() {
  const look = () => (document.querySelector('.trend') ? performance.mark('chart') : requestAnimationFrame(look));
  if (location.hash === '#/progress') look();
}

/** @param {import('@playwright/test').Page} page at Progress */
async function timeReload(page) {
  await page.reload();
  const time = await page.waitForFunction(() => performance.getEntriesByName('chart')[0]?.startTime, null, { polling: 200 });
  return Number(await time.jsonValue());
}

/** @param {() => Promise<number>} time */
async function median(time) {
  const times = [];
  while (times.length < OPENINGS) times.push(await time());
  return times.sort((a, b) => a - b)[OPENINGS >> 1].toFixed(0);
}

const browser = await chromium.launch(config.use?.launchOptions);
const site = await serveSite();
for (const count of COUNTS) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const page = await context.newPage();
  await page.goto(`${site.origin}/#/history`);
  await page.locator('[data-action=import]').click();
  const [{ ms, longest }] = await Promise.all([page.evaluate(timeImport), page.locator('[type=file]').setInputFiles(backupOf(count))]);
  /** @type {number[][]} */
  const openings = [];
  while (openings.length < OPENINGS) openings.push(await page.evaluate(timeOpening));
  const [rows, results] = [0, 1].map((part) => openings.map((times) => times[part]).sort((a, b) => a - b)[OPENINGS >> 1].toFixed(0));
  console.log(`${count} games: imported in ${ms.toFixed(0)} ms, the longest task ${longest || 'under 50'} ms; the history's rows after ${rows} ms and its results after ${results} ms, median of ${OPENINGS}`);
  await page.addInitScript(watchProgress);
  const [fromHome, reloaded] = [await median(() => page.evaluate(timeProgress)), await median(() => timeReload(page))];
  console.log(`${count} games: Progress after ${fromHome} ms from home, and after ${reloaded} ms from a reload, median of ${OPENINGS}`);
  await context.close();
}
await browser.close();
site.close();
rmSync(FILE);
