import { readFile } from 'node:fs/promises';
import { WIPE_OUT, expect, minefield, test } from './fixtures.js';

/** White lets an open three become an open four. */
const LOST = 'omok?moves=h8h9i8g7j8a1g8f8k8';

async function review(site, route) {
  if (route) await site.open(route);
  await site.button('review').click();
  await site.page.locator('.verdict[role=status]').waitFor();
}

const stones = async (site) => (await site.states()).filter((state) => /black|white/.test(state)).length;

/** Goes to the position before White's third move. */
const toTheSlip = (site) => site.page.getByRole('slider').fill('5');

test('a review finds the slip, gives a better move, and takes every answer that is as good', async ({ site, page }) => {
  await review(site, LOST);
  await site.expectAccessible();
  await toTheSlip(site);
  expect(await stones(site)).toBe(5);
  await expect(site.note).toContainText(/^a1 · A mistake\. It lets Black win by force.*Better\./);
  await expect(site.note.getByRole('button').first()).toHaveAccessibleName(/^a1 · A mistake\./);
  await site.expectAccessible();
  await site.button('try').click();
  await site.click('o1');
  await expect(site.note).toContainText('Try another.');
  expect(await stones(site)).toBe(5);
  await site.click('g8');
  await expect(site.note).toContainText('Yes!');
  expect(await stones(site)).toBe(6);
  await page.getByRole('button', { name: 'Review' }).last().click();
  await expect(site.note).toContainText('A mistake.');
});

test('a tap on the graph goes to that move, and Back to the game', async ({ site, page }) => {
  await review(site, `reversi?moves=${WIPE_OUT}`);
  const { x, y, width, height } = await page.getByRole('slider').boundingBox();
  await page.mouse.click(x + width / 3, y + height / 2);
  expect(await stones(site)).toBe(7);
  await site.button('back').click();
  await site.expectStatus('black');
});

test('a review can be cancelled and resumed', async ({ site, page }) => {
  await site.open('reversi?moves=c4e3f5c5d3c3b4b5b3a5a6b6a4e6d2e2f1c6a7a2f3d1e1g1f4c2b1f2c7g4');
  await site.button('review').click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('.strip')).toContainText('Stopped');
  await site.pause();
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.locator('.verdict[role=status]')).toContainText('key moments', { timeout: 60_000 });
});

test('the solo games are reviewed too', async ({ site, page }) => {
  await site.open(`mines?${minefield('...../...../...*./....*')}&first=0,0`);
  await site.click(13);
  await review(site);
  await page.getByRole('button', { name: 'Show me' }).click();
  await expect(site.note).toContainText('A mistake. This 1 touches just 1 covered cell');
  await site.open('slide?tiles=1,2,3,4,5,6,0,7,8');
  await site.click(3, 6, 8);
  await review(site);
  await expect(page.locator('.strip')).toContainText('Wasted moves: 1.');
});

test('a mistake comes back as a puzzle, is exported, and can be deleted', async ({ site, page }) => {
  await page.clock.setFixedTime('2027-03-01T12:00');
  await review(site, LOST);
  await site.open('');
  await page.getByRole('link', { name: /Learn\s*1/ }).click();
  await expect(page.locator('.errands')).toContainText('From a game of yours');
  await page.getByRole('link', { name: /Your puzzles\s*1/ }).click();
  await site.button('puzzle-next').waitFor();
  await site.expectAccessible();
  await site.button('puzzle-next').click();
  await site.click('g8');
  await expect(site.note).toContainText('Yes!');
  await site.button('puzzle-next').click();
  await expect(page.locator('.list')).toContainText('Back in 2 days');
  await page.clock.setFixedTime('2027-03-03T00:01');
  await page.reload();
  await expect(page.locator('.list')).toContainText('Ready today');

  await site.open('history');
  const [download] = await Promise.all([page.waitForEvent('download'), site.button('backup').click()]);
  await site.open('practice');
  await site.button('puzzle-delete').click();
  await site.button('puzzle-undelete').click();
  await site.button('puzzle-delete').click();
  await page.reload();
  await expect(page.getByText('Review a game, and')).toBeVisible();
  await site.open('history');
  await site.button('import').click();
  await page.locator('[type=file]').setInputFiles({ name: 'b.json', mimeType: 'text/plain', buffer: await readFile(await download.path()) });
  await expect(site.notices).toContainText('Puzzles added or updated: 1.');
});

test('a review has a worker for each core, and keeps only one when it is done', async ({ site, page }) => {
  await page.addInitScript(() => Object.defineProperties(navigator, { hardwareConcurrency: { value: 3 }, deviceMemory: { value: 8 } }));
  let started = 0;
  page.on('worker', () => started++);
  await review(site, LOST);
  await expect.poll(() => [started, page.workers().length]).toEqual([3, 1]);
});

test('a double click on a button selects nothing on the screen that follows', async ({ site, page }) => {
  await site.open(LOST);
  await site.button('review').hover();
  await page.mouse.down();
  await page.mouse.up();
  await page.locator('.verdict[role=status]').waitFor();
  const heading = page.getByRole('heading', { level: 1 });
  const selected = () => page.evaluate(() => String(getSelection()));
  await heading.hover({ position: { x: 10, y: 10 } });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await selected()).toBe('');
  await heading.dblclick({ position: { x: 10, y: 10 } });
  expect(await selected()).not.toBe('');
});
