// Pages that are frozen in the back/forward cache. Chromium evicts one that holds a transaction, so the
// events are synthetic here; `make browsers` leaves a game for real in WebKit.
import { expect, test } from './fixtures.js';

const transition = (page, type) => page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
const unsaved = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('hanpan:journal:')).length);

/** Runs in a page, and keeps every other from the games until `release()`. */
async function holdGames() {
  const opening = indexedDB.open('hanpan');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const games = opening.result.transaction('games', 'readwrite').objectStore('games');
  let isHeld = true;
  const ask = () => isHeld && (games.count().onsuccess = ask);
  window.release = () => {
    isHeld = false;
    return new Promise((resolve) => (games.transaction.oncomplete = resolve));
  };
  await new Promise((resolve) => (games.count().onsuccess = resolve));
  ask();
}

/** Runs in a page. */
function countTransactions() {
  const { transaction } = IDBDatabase.prototype;
  window.transactions = 0;
  IDBDatabase.prototype.transaction = function (...all) {
    window.transactions += 1;
    return transaction.apply(this, all);
  };
}

test.beforeEach(async ({ site, page }) => {
  await site.open('reversi?vs=human');
  await site.click('f5');
  await expect(site.cell('f5')).toHaveAttribute('data-state', 'black');
  await expect.poll(() => unsaved(page)).toBe(0);
});

test('a page on its way into the cache saves to the journal alone, and goes on when it is back', async ({ site, page }) => {
  await page.evaluate(countTransactions);
  await transition(page, 'pagehide');
  await site.click('d6');
  await expect.poll(() => unsaved(page)).toBe(1);
  expect(await page.evaluate('transactions')).toBe(0);
  await transition(page, 'pageshow');
  await expect.poll(() => unsaved(page)).toBe(0);
  expect(await page.evaluate('transactions')).toBeGreaterThan(0);
});

test('a page that is left in the middle of a save gives it up, and loses nothing', async ({ site, page }) => {
  await page.evaluate(holdGames);
  await site.click('d6');
  await expect.poll(() => unsaved(page)).toBe(1);
  await transition(page, 'pagehide');
  await page.evaluate('release()');
  await expect(site.notices).toBeEmpty();
  await Promise.all([page.waitForEvent('load'), transition(page, 'pageshow')]);
  await expect(site.cell('d6')).toHaveAttribute('data-state', 'white');
  await expect.poll(() => unsaved(page)).toBe(0);
});

test('an import that is left half way is told of on the way back', async ({ site, page }) => {
  await site.open('history');
  await expect(page.locator('.games li')).toHaveCount(1);
  await site.button('import').click();
  await page.evaluate(holdGames);
  await page.evaluate(countTransactions);
  await page.locator('[type=file]').setInputFiles('tests/data/backup-v1.json');
  await page.waitForFunction(() => window.transactions > 0 && Object.keys(localStorage).some((key) => key.endsWith('import-begun')));
  await transition(page, 'pagehide');
  await page.evaluate('release()');
  await Promise.all([page.waitForEvent('load'), transition(page, 'pageshow')]);
  await expect(site.notices).toContainText('An import has not finished');
});

test('while another page holds the games, a board still shows, and its moves are stored afterwards', async ({ site, page, context }) => {
  const holder = await context.newPage();
  await holder.goto(page.url());
  await holder.evaluate(holdGames);
  await page.bringToFront();
  await site.open('omok?vs=human');
  await page.reload();
  await expect(site.notices).toContainText('cannot be', { timeout: 15_000 });
  await site.click(0);
  await holder.evaluate('release()');
  await site.click(1);
  await expect.poll(() => unsaved(page)).toBe(0);
  await page.reload();
  await expect(site.cell(1)).toHaveAttribute('data-state', 'white');
});
