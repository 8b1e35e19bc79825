import { PHONE, expect, minefield, test } from './fixtures.js';

test.use(PHONE);

test('a long press flags, with a ring, and a short one does not dig', async ({ site, page }) => {
  await site.open(`mines?${minefield('*./..')}`);
  const at = await site.centre(0);
  await site.touch(['touchStart', 0, at], ['touchEnd', 320]);
  await site.expectStates('covered covered covered covered');
  const ringed = page.evaluate(
    () => new Promise((seen) => document.addEventListener('animationstart', ({ target }) => seen(target.className))),
  );
  await site.states();
  await site.touch(['touchStart', 0, at]);
  expect(await ringed).toContain('hold');
  await site.expectStates('flag covered covered covered');
  await site.touch(['touchEnd', 0]);
  await site.expectStates('flag covered covered covered');
});

test('the switch makes a tap flag', async ({ site, page }) => {
  await site.open(`mines?${minefield('*./..')}`);
  await page.getByRole('button', { name: 'Flag' }).tap();
  await site.tap(0);
  await site.expectStates('flag covered covered covered');
});

test('a wide board turns, pinches and pans, and only a tap digs', async ({ site }) => {
  await site.open('mines?size=30x16');
  await expect(site.grid.getByRole('row')).toHaveCount(30);
  const middle = 15 * 16 + 8;
  const [small, { x, y }] = [await site.cell(middle).boundingBox(), await site.centre(middle)];
  const apart = (gap) => [{ x: x - gap, y }, { x: x + gap, y }];
  await site.touch(['touchStart', 0, ...apart(30)], ['touchMove', 40, ...apart(90)], ['touchEnd', 80]);
  expect((await site.cell(middle).boundingBox()).width).toBeGreaterThan(small.width * 2);
  const before = await site.centre(middle);
  await site.touch(['touchStart', 0, { x, y }], ['touchMove', 40, { x: x - 60, y }], ['touchEnd', 80]);
  expect((await site.centre(middle)).x).toBeCloseTo(before.x - 60, 0);
  expect(new Set(await site.states())).toEqual(new Set(['covered']));
  await site.tap(middle);
  await expect(site.announcer).toContainText('row 16, column 9: clear');
});

test('a ghost stone is dragged, then confirmed by the large button', async ({ site }) => {
  await site.open('omok?vs=human');
  await site.touch(['touchStart', 0, await site.centre('h8')], ['touchMove', 50, await site.centre('k5')], ['touchEnd', 90]);
  expect(new Set(await site.states())).toEqual(new Set(['empty']));
  await site.button('confirm').tap();
  await expect(site.cell('k5')).toHaveAttribute('data-state', 'black');
});

test('a tile is dragged into the gap', async ({ site }) => {
  await site.open('slide?tiles=1,2,3,4,5,6,0,7,8');
  await site.touch(['touchStart', 0, await site.centre(8)], ['touchMove', 50, await site.centre(7)], ['touchEnd', 90]);
  await site.expectStatus('won');
});

test('a palm plays no move', async ({ site }) => {
  await site.open('reversi?vs=human');
  await site.touch(['touchStart', 0, { ...(await site.centre('f5')), radiusX: 60, radiusY: 50 }], ['touchEnd', 90]);
  await site.tap('d3');
  await expect(site.cell('d3')).toHaveAttribute('data-state', 'black');
  await expect(site.cell('f5')).toHaveAttribute('data-state', 'empty');
});

test('a pen places a stone at once', async ({ site, page, context }) => {
  await site.open('omok?vs=human');
  const devtools = await context.newCDPSession(page);
  const pen = { ...(await site.centre('h8')), pointerType: 'pen', button: 'left', clickCount: 1 };
  await devtools.send('Input.dispatchMouseEvent', { ...pen, type: 'mousePressed', buttons: 1 });
  await devtools.send('Input.dispatchMouseEvent', { ...pen, type: 'mouseReleased', buttons: 0 });
  await expect(site.cell('h8')).toHaveAttribute('data-state', 'black');
  await expect(site.grid).toHaveAttribute('data-turn', 'white');
});
