import { expect, minefield, test } from './fixtures.js';

/** How far from full red the canvas is, near a cell's corner. */
const darkness = async (site, cell) => {
  const box = await site.cell(cell).boundingBox();
  return site.page.locator('#canvas').evaluate((canvas, { x, y, width }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const [red] = canvas.getContext('2d').getImageData(x - left + width / 5, y - top + width / 5, 1, 1).data;
    return 255 - red;
  }, box);
};

test('a hint lights a place, then says why, then points at the move, and the board never shifts', async ({ site, page }) => {
  await site.open('omok?moves=h8h9i8i9j8g8k8');
  const [before, plain] = [await site.grid.boundingBox(), await darkness(site, 'a1')];
  await site.hint();
  await expect(site.announcer).toContainText(/Look here.* to /);
  await expect.poll(() => darkness(site, 'a1')).toBeGreaterThan(plain + 60);
  await site.hint();
  await expect(site.note).toHaveText('Block these four, or Black makes five.');
  await expect(site.note.getByRole('img')).toHaveAccessibleName('proven');
  await expect(site.announcer).toContainText('Look at: h8. i8. j8. k8.');
  await site.expectAccessible();
  await page.keyboard.press('h');
  await expect(site.note).toContainText(/^Play here\./);
  await expect(site.announcer).toContainText('Play l8.');
  expect(await site.grid.boundingBox()).toEqual(before);
  await page.locator('h1').click();
  await page.keyboard.press('Enter');
  await expect(site.grid).toHaveAttribute('data-turn', 'black');
  await expect(site.note).toHaveCount(0);
});

test('a forced win is stepped through as numbered stones', async ({ site }) => {
  await site.open('omok?black=e8f8g8h9h10&white=d8a1a3a5o1');
  await site.hint(3);
  await expect(site.note).toContainText('Play here. Move 1 of 5');
  await expect(site.button('hint-back')).toBeDisabled();
  await site.button('hint-on').click();
  await expect(site.announcer).toContainText('1, Black: h8. 2, White: i8.');
});

test('an estimate is marked as one, in the language of the moment', async ({ site }) => {
  await site.open('reversi?moves=f5d6c3');
  await site.hint(2);
  await expect(site.note.getByRole('img')).toHaveAccessibleName('an estimate');
  await site.setOption('button', '한국어');
  await expect(site.note.getByRole('img')).toHaveAccessibleName('추정');
});

test('following the hints solves a puzzle, and the result counts as assisted', async ({ site, page }) => {
  await site.open('slide?tiles=4,1,3,7,2,6,5,8,0');
  while ((await site.grid.getAttribute('data-status')) === 'playing') {
    // Within a goal the hint goes on by itself.
    if (await site.note.count()) await site.note.getByText('Slide this tile.').waitFor();
    await site.click((await site.note.count()) ? await site.cursor() : await site.hinted());
  }
  await site.open('history');
  await expect(page.locator('[data-game]')).toContainText('Assisted');
});

test('a wrong flag is pointed out before all else', async ({ site, page }) => {
  await site.open(`mines?${minefield('...../...../...*./....*')}&first=0,0`);
  const { x, y } = await site.centre(14);
  await page.mouse.click(x, y, { button: 'right' });
  expect(await site.hinted()).toBe(14);
  await expect(site.note).toContainText('Take this flag off.');
});

test.describe('without the engine', () => {
  test('a hint says so, and works once the engine is back', async ({ site, page, context }) => {
    await context.route(/reversi\.\w+\.bin/, (route) => route.fulfill({ body: 'HPRW' }));
    await site.open('reversi?vs=human');
    await site.button('hint').click();
    await expect(page.locator('.strip')).toContainText('could not be loaded');
    await context.unrouteAll();
    await site.click(await site.hinted());
    await expect(site.grid).toHaveAttribute('data-turn', 'white');
  });
});
