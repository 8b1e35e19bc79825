// What release 9444dca stored, shared and answered must open whole, and mean the same, for ever.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { shippedEngine } from '../scripts/shipped-engine.mjs';
import { expect, test } from './fixtures.js';
import { board, colour, listed, redoAll, table, texts } from './shown.js';
import { restoreStorage, storedGames } from './storage-dump.js';

/** @typedef {import('@playwright/test').Page} Page */

const path = (/** @type {string} */ name) => fileURLToPath(new URL(`data/release-9444dca/${name}`, import.meta.url));
const read = (/** @type {string} */ name) => readFileSync(path(name), 'utf8');
const [STORAGE, BACKUP, SHOWN, LINKS] = ['storage', 'backup', 'shown', 'links'].map((name) => JSON.parse(read(`${name}.json`)));
/** What a row says that the release's did not: the result of a game that was ended and then undone. */
const ADDED = { '6e761c08d31fa14f': ' · earlier: Lost 0:00.130' };
/** The release counted a resignation as a move, and a dealt opening as one. These are the true counts. */
const MOVES = { '4876ef62d995be57': 6, 'b71d581140b8a57c': 3, '90dc1cf279706059': 10, '23d9577464420824': 2 };
/** @param {string} id @param {string} row */
const recounted = (id, row) => (id in MOVES ? row.replace(/\d+ moves/, `${MOVES[id]} moves`) : row);
/** Against the computer, the winner is now named, and not its colour. @param {string} row */
const named = (row) => {
  const [, animal, own] = /level \d+, (\w+) · As (\w+)/.exec(row) ?? [];
  return animal ? row.replace(/(Black|White) won/g, (_, winner) => `${winner === own ? 'You' : animal} won`) : row;
};
/** A daily challenge is not called shared, since no one sent it. @param {string} row */
const unshared = (row) => (row.includes('· Daily') ? row.replace(' · shared', '') : row);
const GAMES = Object.entries(SHOWN.games).map(([id, game]) => [id, { ...game, row: unshared(named(recounted(id, game.row))).replace(' Mar 1', `${ADDED[id] ?? ''}$&`) }]);

// Dates are shown in local time, and dailies and puzzles go by the day.
test.use({ timezoneId: 'UTC', reducedMotion: 'reduce' });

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
      await page.clock.setSystemTime(SHOWN.now);
      await load(site.page);
    });

    test('has every game in the history, and the same results', async ({ page }) => {
      await visit(page, 'history');
      await expect.poll(() => texts(listed(page, 'Games'))).toEqual(GAMES.map(([, { row }]) => row));
      await expect.poll(async () => (await texts(listed(page, 'Results'))).sort()).toEqual(SHOWN.results.map(named).sort());
      await expect(page.getByText(/damaged|newer|cannot be read/)).toHaveCount(0);
    });

    test('replays every game from its start to its end', async ({ page }) => {
      test.slow();
      for (const [id, { about, start, end }] of GAMES) {
        await visit(page, `history?game=${id}`);
        await expect.poll(() => board(page), about).toEqual(start);
        await redoAll(page);
        await expect.poll(() => board(page), about).toEqual(end);
      }
    });

    test('resumes every unfinished game, with its redo and its photo', async ({ site, page }) => {
      test.slow();
      for (const [, { about, row, resumed, redone, colour: photo }] of GAMES.filter(([, game]) => game.resumed)) {
        await visit(page, 'history');
        // The next row's button can scroll to where the last one was pressed.
        await site.pause();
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

    test('has its puzzles, each due when it was', async ({ site, page }) => {
      for (const [place, puzzle] of SHOWN.puzzles.entries()) {
        await visit(page, 'practice');
        const items = listed(page, 'Your puzzles');
        await expect.poll(() => texts(items)).toEqual(SHOWN.puzzles.map(({ row }) => expect.stringContaining(row.replace(/ move \d+/, ''))));
        await site.pause();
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

/**
 * Runs in the page, and stands for a tab of the release. It never gives up its connection, and its `save`
 * writes a journal line and then the record, which takes another id if the stored copy is not its beginning.
 * @param {{ name: string, version: number }} database
 */
async function actAsRelease({ name, version }) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(name, version));
  const line = (id) => `hanpan:journal:00000000000001d0:${id}`;
  const note = (id, record) => localStorage.setItem(line(id), JSON.stringify(record));
  const save = async (id, record) => {
    note(id, record);
    const store = database.transaction('games', 'readwrite').objectStore('games');
    const stored = await done(store.get(`hanpan:game:${id}`));
    const isContinued = stored.version === 1 && `${record.log} `.startsWith(`${stored.log} `);
    store.put(record, `hanpan:game:${isContinued ? id : 'f0f0f0f0f0f0f0f0'}`);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    localStorage.removeItem(line(id));
  };
  window.release = { note, save };
}

test.describe('a tab of the release that is still open', () => {
  /** Omok, whose third move is only in the release's journal. */
  const ID = '31c27c66792b6671';
  const LEFT = JSON.parse(Object.entries(STORAGE.localStorage).find(([key]) => key.endsWith(ID))[1]);

  /** @param {Page} old @param {'note' | 'save'} how @param {object} from a record @param {string} move */
  function playInRelease(old, how, from, move) {
    const { version, game, start, given, notes, variant, status } = LEFT;
    const [clock, touched, moves] = [from.clock + 100, from.touched + 100, from.moves + 1];
    const record = { version, game, start, given, log: `${from.log} ${clock}+${move}`, clock, touched, notes, variant, status, moves };
    return old.evaluate(([how, id, record]) => window.release[how](id, record), [how, ID, record]);
  }

  /** The logs, without their times, of every copy of the game. @param {Page} page */
  async function copies(page) {
    const logs = Object.values((await storedGames(page)).records).map(({ log }) => log.replace(/(?<=^| )\d+/g, ''));
    return logs.filter((log) => log.startsWith('+d4 +e5')).sort();
  }

  /** @type {Page} */
  let old;
  test.beforeEach(async ({ site, page, context }) => {
    old = await context.newPage();
    await restoreStorage(old, STORAGE);
    await old.evaluate(actAsRelease, { name: STORAGE.database.name, version: STORAGE.database.version });
    await page.clock.setSystemTime(SHOWN.now);
    await site.open('omok');
    await expect(site.cell('f6')).toHaveAttribute('data-state', 'black');
  });

  test('takes turns with the new page in one game', async ({ site, page }) => {
    const stored = async () => (await storedGames(page)).records[ID];
    await site.click('g7');
    expect(await stored()).toMatchObject({ version: 1, moves: 4 });
    await playInRelease(old, 'save', await stored(), 'a1');
    await page.reload();
    await expect(site.cell('a1')).toHaveAttribute('data-state', 'black');
    await site.click('b3');
    await playInRelease(old, 'note', await stored(), 'c5');
    await page.reload();
    await expect(site.cell('c5')).toHaveAttribute('data-state', 'black');
    expect(await copies(page)).toEqual(['+d4 +e5 +f6 +g7 +a1 +b3 +c5']);
    await expect(site.notices).toBeEmpty();
  });

  test('keeps its move when the new page then makes another', async ({ site, page }) => {
    await storedGames(page);
    // The new page would catch up as it got the focus.
    await page.evaluate(() => addEventListener('focus', (event) => event.stopImmediatePropagation(), true));
    await playInRelease(old, 'save', LEFT, 'a1');
    await site.cell('g7').evaluate((cell) => cell.click());
    expect(await copies(page)).toEqual(['+d4 +e5 +f6 +a1', '+d4 +e5 +f6 +g7']);
    await page.reload();
    await expect(site.cell('g7')).toHaveAttribute('data-state', 'white');
    await expect(site.cell('a1')).toHaveAttribute('data-state', 'empty');
  });

  test('keeps a move that only reached its journal, beside a record of version 2', async ({ site, page }) => {
    await site.click('g7');
    await site.button('options').click();
    await site.button('resign').click();
    await site.button('resign-confirm').first().click();
    await expect.poll(async () => (await storedGames(page)).records[ID].version).toBe(2);
    await playInRelease(old, 'note', LEFT, 'a1');
    await page.reload();
    expect(await copies(page)).toEqual(['+d4 +e5 +f6 +a1', '+d4 +e5 +f6 +g7 +resign:1']);
    await visit(page, 'history');
    await expect(listed(page, 'Games')).toHaveCount(GAMES.length + 1);
  });
});

test('counting the release’s games changes none of them', async ({ site, page }) => {
  await page.clock.setSystemTime(SHOWN.now);
  await restoreStorage(page, STORAGE);
  await site.open('practice');
  const before = await storedGames(page);
  await visit(page, 'history');
  await expect(listed(page, 'Results')).toHaveCount(SHOWN.results.length);
  expect(await storedGames(page)).toEqual(before);
});

// Each has a browser of its own, because a link may continue a game that another began.
for (const { about, link, heading, board: shown } of LINKS) {
  test(`the release’s link opens: ${about ?? link}`, async ({ site, page }) => {
    await page.clock.setSystemTime(SHOWN.now);
    await site.page.goto(`./${link}`);
    await expect.poll(() => board(page)).toMatchObject(shown);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  });
}

/** Matches the same JSON, but for fields and choices that were added, counts of work and the last digits of a fraction. @param {unknown} value */
function like(value) {
  if (typeof value === 'string' && value.includes('must be one of')) {
    return expect.stringMatching(`^${value.replace(', not ', '(, \\w+)*, not ')}$`);
  }
  if (Array.isArray(value)) return value.map(like);
  if (typeof value === 'number' && !Number.isInteger(value)) return expect.closeTo(value, 12);
  if (typeof value !== 'object' || value === null) return value;
  return expect.objectContaining(Object.fromEntries(Object.entries(value).map(([name, each]) => [name, name === 'nodes' ? shapedLike(each) : like(each)])));
}

/** Matches JSON with the same fields, whose values are of the same types. @param {unknown} value */
function shapedLike(value) {
  if (Array.isArray(value)) return expect.arrayContaining(value.slice(0, 1).map(shapedLike));
  if (typeof value !== 'object' || value === null) return expect.any(value.constructor);
  return expect.objectContaining(Object.fromEntries(Object.entries(value).map(([name, each]) => [name, shapedLike(each)])));
}

/** Whether an answer is the opinion of a search whose weights have been trained again since the release. */
function isRetrained({ game, op }, answer) {
  const isProven = answer.win_in !== undefined || answer.reason?.proven || (answer.moves?.[0] ?? answer).exact;
  return ['omok', 'reversi'].includes(game) && ['move', 'analyse', 'hint', 'judge', 'scores'].includes(op) && !answer.error && !isProven;
}

test('the shipped engine gives the release’s answers', async () => {
  const engine = await shippedEngine();
  const ask = async (request) => JSON.parse(await engine.answer(JSON.stringify(request)));
  for (const { request, answer } of read('engine.jsonl').trimEnd().split('\n').map((line) => JSON.parse(line))) {
    const line = JSON.stringify(request);
    const given = await ask(request);
    // A move that is now thought good has no fault.
    if (isRetrained(request, answer) && given.grade === 'good') delete answer.fault;
    // Of several best moves, any will do. The released position has no pass after either.
    if (request.game === 'reversi' && request.op === 'solve' && given.move !== answer.move) {
      expect((await ask({ ...request, text: request.text + given.move })).score, line).toBe(-answer.score);
      answer.move = given.move;
    }
    expect.soft(given, line).toEqual(isRetrained(request, answer) ? shapedLike(answer) : like(answer));
  }
});
