import { readFileSync } from 'node:fs';
import { expect, minefield, test } from './fixtures.js';
import { restoreStorage } from './storage-dump.js';

const RELEASE = JSON.parse(readFileSync(new URL('data/release-9444dca/storage.json', import.meta.url), 'utf8'));

const pixels = (canvas) => canvas.evaluate((it) => it.toDataURL());

test('the release’s games earn medals, and every game’s Progress is accessible and legible', async ({ site, page }) => {
  await restoreStorage(page, RELEASE);
  await page.setViewportSize({ width: 320, height: 568 });
  await site.open('');
  await expect(page.locator('.card [data-medal]').first()).toBeVisible();
  await site.expectAccessible();
  await page.getByRole('link', { name: 'Progress' }).click();
  for (const [name, colorScheme] of [['Reversi', 'light'], ['Omok', 'dark'], ['Minesweeper', 'light'], ['Sliding puzzle', 'dark']]) {
    await page.emulateMedia({ colorScheme });
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('button', { name })).toHaveAttribute('aria-pressed', 'true');
    await site.expectAccessible();
    await site.expectLegible();
  }
  await page.reload();
  await expect(page.getByRole('button', { name: 'Sliding puzzle' })).toHaveAttribute('aria-pressed', 'true');
  await page.goBack();
  await expect(page.locator('.card')).toHaveCount(4);
});

test('each row of the history has a picture of its own position', async ({ site, page }) => {
  await restoreStorage(page, RELEASE);
  await site.open('history');
  await page.getByRole('button', { name: 'Reversi' }).click();
  await expect(page.locator('[data-game]').filter({ hasNotText: 'Reversi' })).toHaveCount(0);
  const canvases = await page.locator('[data-game] canvas').all();
  expect(canvases.length).toBeGreaterThan(8);
  await expect.poll(async () => new Set(await Promise.all(canvases.map(pixels))).size).toBe(canvases.length);
});

test('Progress follows a game that is finished in another tab', async ({ site, page, context }) => {
  await site.open('slide?size=2x2&tiles=1,2,0,3');
  const other = await context.newPage();
  await other.goto('./#/progress?game=slide');
  await expect(other.getByText('Finish a game')).toBeVisible();
  await site.click(3);
  await expect(page.locator('.sitting li')).toHaveCount(1);
  await other.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(other.locator('.counts dd').first()).toHaveText('1');
});

test('a number that has its flags is dimmed on request', async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await site.open(`mines?${minefield('...../...../...*./....*')}&first=0,0`);
  const { x, y } = await site.centre(13);
  await page.mouse.click(x, y, { button: 'right' });
  const look = async () => Promise.all([7, 17].map(async (cell) => (await site.cell(cell).screenshot()).toString('base64')));
  const before = await look();
  await site.setOption('switch', 'Dim numbers');
  await expect.poll(async () => (await look()).map((picture, index) => picture === before[index])).toEqual([false, false]);
  await page.mouse.click(x, y, { button: 'right' });
  await page.mouse.move(0, 0);
  await expect.poll(look).toEqual(before);
});

test('cells are of a modest size until the player asks for more', async ({ site }) => {
  const side = async () => (await site.cell(0).boundingBox()).width;
  await site.open('mines');
  expect(await side()).toBe(48);
  await site.setOption('button', 'Fill');
  await expect.poll(side).toBeGreaterThan(70);
});
