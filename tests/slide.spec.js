import { Site, expect, test } from './fixtures.js';

const FOUR_MOVES = 'slide?tiles=0,2,3,1,5,6,4,7,8';
/** An APP1 segment that says a JPEG is to be turned a quarter clockwise. */
const TURNED = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

/** The strongest of red, green and blue near the top of a tile. */
async function hue(site, tile) {
  const box = await site.grid.locator(`[data-state="${tile}"]`).boundingBox();
  return site.page.locator('#canvas').evaluate((canvas, { x, y, width, height }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const rgb = [...canvas.getContext('2d').getImageData(x + width / 2 - left, y + height / 7 - top, 1, 1).data].slice(0, 3);
    return Math.max(...rgb) - Math.min(...rgb) < 50 ? 'grey' : ['red', 'green', 'blue'][rgb.indexOf(Math.max(...rgb))];
  }, box);
}

/** A wide photo, red on the left and blue on the right, from a camera that was held on its side. */
async function photo(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 100 });
    const context = canvas.getContext('2d');
    ['green', 'green', 'red', 'blue', 'green', 'green'].forEach((colour, index) => {
      context.fillStyle = colour;
      context.fillRect(50 * index, 0, 50, 100);
    });
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  return { name: 'us.jpg', mimeType: 'image/jpeg', buffer: Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]) };
}

test('the easy picture is one tap away, and is a few moves from solved', async ({ site, page }) => {
  await site.open('slide?size=4x4');
  await site.button('new-with').click();
  expect(await site.states()).toHaveLength(9);
  await expect.poll(() => hue(site, 3)).toBe('blue');
  await site.expectAccessible();
  await site.button('show').click();
  await expect(page.locator('.verdict')).toContainText(/[4-6] moves: the shortest/);
});

test('a photo is cropped, turned upright, comes back with the save and with a backup, and can be removed', async ({ site, page, browser, baseURL }) => {
  const isShown = (site) => expect.poll(() => Promise.all([1, 4, 13].map((tile) => hue(site, tile)))).toEqual(['red', 'red', 'blue']);
  await site.open('slide?size=4x4');
  await site.button('pictures').click();
  await site.expectAccessible();
  await page.locator('[type=file]').setInputFiles({ name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('milk') });
  await expect(site.sheet.getByRole('alert')).toContainText('“notes.jpg” is not a picture');
  await page.locator('[type=file]').setInputFiles(await photo(page));
  await isShown(site);
  await site.click((await site.states()).indexOf('gap') ^ 1);
  await page.reload();
  await isShown(site);

  await site.open('history');
  const [download] = await Promise.all([page.waitForEvent('download'), site.button('backup').click()]);
  const elsewhere = new Site(await (await browser.newContext({ baseURL })).newPage());
  await elsewhere.open('history');
  await elsewhere.button('import').click();
  await elsewhere.page.locator('[type=file]').setInputFiles(await download.path());
  await expect(elsewhere.notices).toContainText('added or updated: 1');
  await elsewhere.open('slide');
  await isShown(elsewhere);
  await elsewhere.button('pictures').click();
  await elsewhere.button('photos-delete').click();
  await expect.poll(() => hue(elsewhere, 1)).toBe('grey');
  await elsewhere.page.keyboard.press('Escape');
  await elsewhere.button('pictures').click();
  await elsewhere.button('photos-undelete').click();
  await isShown(elsewhere);
  await elsewhere.button('photos-delete').click();
  await elsewhere.button('photos-undelete').waitFor();
  await elsewhere.page.reload();
  await expect(elsewhere.notices).toContainText('not on this device');
  await elsewhere.page.context().close();
});

test('a link to a photo that is not here says so, and has numbers', async ({ site }) => {
  await site.open(`${FOUR_MOVES}&picture=photo-0123456789abcdef`);
  await expect(site.notices).toContainText('not on this device');
  expect(await hue(site, 1)).toBe('grey');
});

test('a shown solution is paused, stepped both ways, and taken over', async ({ site, page }) => {
  await site.stopClock();
  await site.open(FOUR_MOVES);
  await site.button('show').click();
  await expect(page.locator('.verdict')).toContainText('Shortest wayMove 0 of 4');
  await page.clock.runFor(600);
  await site.button('pause').click();
  await page.clock.runFor(5000);
  await site.expectStates('1 2 3 gap 5 6 4 7 8');
  for (const action of ['redo', 'redo', 'undo']) await site.button(action).click();
  await site.expectStates('1 2 3 4 5 6 gap 7 8');
  await site.click(3);
  await expect(site.button('show')).toBeVisible();
  await site.click(6, 8);
  await expect(page.locator('.verdict')).toContainText('6 moves · shortest 4');
});

test('a solution that is not proven is not called shortest', async ({ site, page }) => {
  await site.open('slide?size=7x7');
  await site.button('show').click();
  await expect(page.locator('.verdict')).toContainText(/Show meMove \d+ of \d+/);
});

test('a speed-solver hovers, shuffles with Space, and gets counts and an average', async ({ site, page }) => {
  await site.stopClock();
  await site.open(FOUR_MOVES);
  for (const name of ['Hover', 'No animation', 'Space']) await site.setOption('switch', name);
  for (const ms of [1000, 9000, 2000, 3000, 4000]) {
    await site.open(FOUR_MOVES);
    await site.cell(6).hover();
    await page.clock.runFor(ms);
    await site.cell(8).hover();
    await site.expectStatus('won');
  }
  await page.getByRole('button', { name: 'Figures' }).dispatchEvent('click');
  await expect(page.locator('.statistics dd')).toHaveText(['0:04.000', '4', '2', '1.00', '0:03.000', '0.00 · 4.00']);
  await page.keyboard.press('Space');
  const shuffled = await site.states();
  await page.keyboard.press('Space');
  expect(await site.states()).not.toEqual(shuffled);
});

test('tiles are coloured by the row or by the fringe that they belong to', async ({ site }) => {
  await site.open('slide?size=4x4');
  const hues = () => Promise.all([2, 9, 11, 13].map((tile) => hue(site, tile)));
  await site.setOption('button', 'Rows');
  await expect.poll(hues).toEqual(['red', 'green', 'green', 'blue']);
  await site.setOption('button', 'Fringe');
  await expect.poll(hues).toEqual(['red', 'red', 'green', 'red']);
});
