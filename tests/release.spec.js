// What release 9444dca stored, shared and answered must open whole, and mean the same, for ever.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { shippedEngine } from '../scripts/shipped-engine.mjs';
import { setDate } from './calendar.js';
import { expect, test } from './fixtures.js';
import { board, colour, isOffered, listed, table, texts } from './shown.js';
import { restoreStorage } from './storage-dump.js';

/** @typedef {import('@playwright/test').Page} Page */

const path = (/** @type {string} */ name) => fileURLToPath(new URL(`data/release-9444dca/${name}`, import.meta.url));
const read = (/** @type {string} */ name) => readFileSync(path(name), 'utf8');
const [STORAGE, BACKUP, SHOWN, LINKS] = ['storage', 'backup', 'shown', 'links'].map((name) => JSON.parse(read(`${name}.json`)));
const GAMES = Object.entries(SHOWN.games);

// Dates are shown in local time, and dailies and puzzles go by the day.
test.use({ timezoneId: 'UTC', reducedMotion: 'reduce', serviceWorkers: 'block' });

/** Goes by way of the home screen, so that the last board cannot pass for the next. @param {Page} page @param {string} route */
async function visit(page, route) {
  await page.goto('./#/');
  await expect(page.locator('[role=grid]')).toHaveCount(0);
  await page.goto(`./#/${route}`);
}

/** @param {Page} page @param {string} heading @param {string} text all of the item's @param {string} button */
async function pressInRow(page, heading, text, button) {
  const items = listed(page, heading);
  await expect.poll(() => texts(items)).toContain(text);
  await items.nth((await texts(items)).indexOf(text)).getByRole('button', { name: button }).click();
}

/** @type {Record<string, (page: Page) => Promise<void>>} */
const SOURCES = {
  storage: (page) => restoreStorage(page, STORAGE),
  async backup(page) {
    await page.goto('./#/history');
    await page.getByRole('button', { name: 'Import' }).click();
    await page.locator('[type=file]').setInputFiles(path('backup.json'));
    await expect(listed(page, 'Games')).toHaveCount(GAMES.length);
  },
};

for (const [source, load] of Object.entries(SOURCES)) {
  test.describe(`the release’s ${source}`, () => {
    test.beforeEach(async ({ site, page }) => {
      await setDate(page, SHOWN.now);
      await load(site.page);
    });

    test('has every game in the history, and the same results', async ({ page }) => {
      await visit(page, 'history');
      await expect.poll(() => texts(listed(page, 'Games'))).toEqual(GAMES.map(([, { row }]) => row));
      expect((await texts(listed(page, 'Results'))).sort()).toEqual(SHOWN.results.toSorted());
      await expect(page.getByText(/damaged|newer|cannot be read/)).toHaveCount(0);
    });

    test('replays every game from its start to its end', async ({ site, page }) => {
      test.slow();
      for (const [id, { about, start, end }] of GAMES) {
        await visit(page, `history?game=${id}`);
        await expect.poll(() => board(page), about).toEqual(start);
        while (await isOffered(page, 'redo')) await site.button('redo').dispatchEvent('click');
        await expect.poll(() => board(page), about).toEqual(end);
      }
    });

    test('resumes every unfinished game, with its redo and its photo', async ({ site, page }) => {
      test.slow();
      for (const [, { about, row, resumed, redone, colour: photo }] of GAMES.filter(([, game]) => game.resumed)) {
        await visit(page, 'history');
        await pressInRow(page, 'Games', row, 'Resume');
        await expect.poll(() => table(page), about).toEqual(resumed);
        // A negative number of digits allows for JPEG's rounding: here, 5 either way.
        if (photo) await expect.poll(() => colour(page.locator('[data-state="1"]')), about).toEqual(photo.map((part) => expect.closeTo(part, -1)));
        if (!redone) continue;
        await site.button('redo').click();
        await expect.poll(() => table(page), about).toEqual(redone);
      }
    });

    test('goes on with the game in progress and the daily of each kind', async ({ page }) => {
      await visit(page, '');
      for (const name of SHOWN.today) await expect(page.getByRole('link', { name, exact: true })).toBeVisible();
      for (const [route, resumed] of Object.entries(SHOWN.resumed)) {
        await visit(page, route);
        await expect.poll(() => table(page), route).toEqual(resumed);
      }
    });

    test('has its puzzles, each due when it was', async ({ page }) => {
      for (const [place, puzzle] of SHOWN.puzzles.entries()) {
        await visit(page, 'practice');
        const items = listed(page, 'Your puzzles');
        await expect.poll(() => texts(items)).toEqual(SHOWN.puzzles.map(({ row }) => row));
        await items.nth(place).getByRole('button', { name: 'Solve' }).click();
        await expect.poll(() => board(page), puzzle.row).toEqual(puzzle.board);
      }
    });

    test('has its settings', async ({ page }) => {
      for (const [route, role, name, state] of [
        ['reversi', 'switch', 'legal moves', { checked: false }],
        ['reversi', 'switch', 'Sound', { checked: false }],
        ['omok', 'switch', 'Coordinates', { checked: true }],
        ['mines', 'switch', 'Random deal', { checked: true }],
        ['slide', 'button', 'Fringe', { pressed: true }],
        ['slide', 'button', 'Dark', { pressed: true }],
      ]) {
        await visit(page, route);
        await page.locator('[role=grid]').waitFor();
        await page.getByRole('button', { name: 'Options' }).click();
        await expect(page.getByRole('dialog').getByRole(role, { name, ...state })).toBeVisible();
        await page.keyboard.press('Escape');
      }
    });

    test('is all exported again, under the same ids', async ({ page }) => {
      await visit(page, 'history');
      await expect(listed(page, 'Games')).toHaveCount(GAMES.length);
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Export all' }).click()]);
      const exported = JSON.parse(readFileSync(await download.path(), 'utf8'));
      for (const part of ['games', 'photos', 'puzzles']) expect(Object.keys(exported[part]).sort(), part).toEqual(Object.keys(BACKUP[part]).sort());
    });
  });
}

// Each has a browser of its own, because a link may continue a game that another began.
for (const { about, link, heading, board: shown } of LINKS) {
  test(`the release’s link opens: ${about ?? link}`, async ({ site, page }) => {
    await setDate(page, SHOWN.now);
    await site.page.goto(`./${link}`);
    await expect.poll(() => board(page)).toMatchObject(shown);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  });
}

/** Matches the same JSON, but for fields that were added and the last digits of a fraction. @param {unknown} value */
function like(value) {
  if (Array.isArray(value)) return value.map(like);
  if (typeof value === 'number' && !Number.isInteger(value)) return expect.closeTo(value, 12);
  if (typeof value !== 'object' || value === null) return value;
  return expect.objectContaining(Object.fromEntries(Object.entries(value).map(([name, each]) => [name, like(each)])));
}

test('the shipped engine gives the release’s answers', async () => {
  const engine = await shippedEngine();
  for (const { request, answer } of read('engine.jsonl').trimEnd().split('\n').map((line) => JSON.parse(line))) {
    const line = JSON.stringify(request);
    expect.soft(JSON.parse(await engine.answer(line)), line).toEqual(like(answer));
  }
});
