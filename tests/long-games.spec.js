// A log of 512 events or more is stored in pages, which must never part from their record.
import { readFileSync } from 'node:fs';
import { Site, expect, test } from './fixtures.js';
import { savedAndShown, statesOf } from './model.js';
import { restoreStorage, storedGames } from './storage-dump.js';

const RELEASE = JSON.parse(readFileSync(new URL('data/release-9444dca/storage.json', import.meta.url), 'utf8'));
const ID = '0123456789abcdef';
/** The gap goes round the edge and the middle is out of order, so the puzzle is never solved. */
const START = 'size=4x4&tiles=1,2,3,4,5,7,6,8,9,11,10,12,13,14,15,0';
const LAP = 'RRRDDDLLLUUU';
const KEYS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

test.use({ reducedMotion: 'reduce' });

const laps = (length) => Array.from({ length }, (_, move) => LAP[move % LAP.length]);
const logOf = (moves) => moves.map((move, index) => `${index * 10}+${move}`).join(' ');
const movesOf = (log) => log.split(' ').map((event) => event.replace(/^\d+\+/, ''));
const rows = (page) => page.locator('.games li');
const pageKeys = async (page) => (await storedGames(page)).pages.map(([key]) => key);

async function press(site, moves) {
  for (const move of moves) await site.page.keyboard.press(KEYS[move]);
}

/** The board is the one that the moves lead to, and the stored log has every one of them. */
async function expectGame(site, moves) {
  await site.expectStates(await statesOf({ game: 'slide', start: START, log: logOf(moves) }));
  await storedGames(site.page);
  await expect.poll(async () => movesOf((await site.page.evaluate(savedAndShown))?.record.log ?? '').join('')).toBe(moves.join(''));
}

/** Opens a game that the release stored, whose log is in one piece however long it is. */
async function openFromRelease(site, moves) {
  const summary = { variant: 'size=4x4', status: 'playing', moves: moves.length };
  const record = { version: 1, game: 'slide', start: START, given: false, log: logOf(moves), clock: moves.length * 10, touched: 1, notes: '', ...summary };
  const stores = RELEASE.database.stores.map((store) => ({ ...store, records: store.name === 'games' ? { [`hanpan:game:${ID}`]: record } : {} }));
  await restoreStorage(site.page, { database: { ...RELEASE.database, stores }, localStorage: {} });
  await site.open('slide');
  await expectGame(site, moves);
}

test('a game of three pages survives a reload, a backup, and being deleted and brought back', async ({ site, page, browser, baseURL }) => {
  test.slow();
  const moves = laps(1130);
  await site.open(`slide?${START}`);
  await site.states();
  await test.step('play', () => press(site, moves));
  await page.reload();
  await expectGame(site, moves);
  const id = await page.evaluate(() => history.state);
  expect(await pageKeys(page)).toEqual([[id, 0], [id, 1]]);

  await site.open('history');
  const [download] = await Promise.all([page.waitForEvent('download'), site.button('backup').click()]);
  const elsewhere = new Site(await (await browser.newContext({ baseURL })).newPage());
  await elsewhere.open('history');
  await elsewhere.button('import').click();
  await elsewhere.page.locator('[type=file]').setInputFiles(await download.path());
  await elsewhere.button('resume-saved').click();
  await expectGame(elsewhere, moves);
  await elsewhere.page.context().close();

  await site.button('delete').click();
  await expect(rows(page)).toContainText('Deleted');
  expect(await storedGames(page)).toEqual({ records: {}, pages: [] });
  await site.button('undelete').click();
  await site.button('resume-saved').click();
  await site.states();
  await page.reload();
  await expectGame(site, moves);
});

test('a long log that the release stored opens whole, and is played on', async ({ site, page }) => {
  const moves = laps(2060);
  await openFromRelease(site, moves.slice(0, 2000));
  await press(site, moves.slice(2000));
  await page.reload();
  await expectGame(site, moves);
  expect(await pageKeys(page)).toEqual([0, 1, 2, 3].map((number) => [ID, number]));
  expect(Object.keys((await storedGames(page)).records)).toEqual([ID]);
});

for (const [when, own, theirs] of [
  ['within the last page', 'RR', 'DD'],
  ['and each fills a page', 'RRRDDDLL', 'DDDRRRUU'],
]) {
  test(`two tabs that take a long game two ways ${when} both keep theirs`, async ({ site, page, context }) => {
    const shared = laps(1020);
    await openFromRelease(site, shared);
    const other = new Site(await context.newPage());
    await other.open('slide');
    await expectGame(other, shared);
    const ways = [[site, [...own]], [other, [...theirs]]];
    // A tab would catch up with the other as it got the focus.
    for (const [each] of ways) await each.page.evaluate(() => addEventListener('focus', (event) => event.stopImmediatePropagation(), true));
    for (const [each, moves] of ways) {
      await press(each, moves);
      await storedGames(each.page);
    }
    for (const [each, moves] of ways) {
      await each.page.reload();
      await expectGame(each, [...shared, ...moves]);
    }

    await site.open('history');
    await expect(rows(page)).toHaveCount(2);
    // The other tab's game is the later, and shares no page with the one that is deleted.
    await site.button('delete').last().click();
    await expect(rows(page).last()).toContainText('Deleted');
    await other.page.reload();
    await expectGame(other, [...shared, ...theirs]);
    expect((await pageKeys(page)).map(([id]) => id)).not.toContain(ID);
  });
}
