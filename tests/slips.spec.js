// Second taps, stray fingers and messages, none of which may cost a game or hide a control.
import { PHONE, WIPE_OUT, expect, minefield, test } from './fixtures.js';

async function middle(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The second tap waits for what the first brings about, but its stated time is 180 ms after it. */
async function tapTwice(site, control, outcome) {
  await control.tap({ trial: true });
  await site.pause();
  const [at, start] = [await middle(control), Date.now()];
  await site.touchFrom(start, ['touchStart', 0, at], ['touchEnd', 40]);
  await outcome.waitFor();
  await site.touchFrom(start, ['touchStart', 180, { x: at.x + 4, y: at.y - 3 }], ['touchEnd', 220]);
  await site.pause();
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('a second tap does not press what the first brought under it', async ({ site, page }) => {
    await site.open(`reversi?moves=${WIPE_OUT}&vs=1`);
    await tapTwice(site, site.button('again'), page.getByText('As Black'));
    await expect(page.getByText('As Black')).toBeVisible();

    await site.open('omok?moves=d8a1e8a2f8a3g8a4');
    await site.tap('h8');
    await tapTwice(site, site.button('confirm'), site.button('again'));
    await site.expectStatus('black');

    await tapTwice(site, site.button('options'), site.button('edit'));
    await tapTwice(site, site.button('import'), page.locator('textarea'));
    await page.locator('textarea').tap();
    await site.touch(['touchStart', 0, { x: 200, y: 150 }], ['touchEnd', 40]);
    await site.button('options').tap();
    await site.button('edit').tap();
    await site.button('edit-clear').tap();
    await site.tap('c3');
    await tapTwice(site, site.button('edit-done'), site.button('new'));
    await expect(site.cell('c3')).toHaveAttribute('data-state', 'black');

    await site.open('history');
    await tapTwice(site, site.button('delete').first(), site.button('undelete'));
    await expect(site.button('undelete')).toHaveCount(1);
    await expect(site.button('undelete')).toBeFocused();
  });

  test('a second tap does not close the figures that the first opened', async ({ site, page }) => {
    await site.open('slide?tiles=1,2,3,4,5,6,7,0,8');
    await site.tap(8);
    await tapTwice(site, page.getByRole('button', { name: 'Figures' }), page.locator('.statistics'));
    await expect(page.locator('.statistics')).toBeVisible();
  });

  test('a second tap on the calendar’s arrow turns a second month', async ({ site, page }) => {
    await page.goto('./#/progress?game=slide&month=2026-06');
    await tapTwice(site, page.getByRole('button', { name: 'Earlier month' }), page.getByText('May 2026'));
    await expect(page.getByText('April 2026')).toBeVisible();
  });

  test('a second tap does not dig the board that the first uncovered, but repeats still count', async ({ site, page }) => {
    await site.open('');
    await tapTwice(site, page.locator('.card[href="#/mines"]'), site.grid);
    expect(new Set(await site.states())).toEqual(new Set(['covered']));
    await site.open(`mines?${minefield('.../.*./...')}&first=0,0`);
    await site.button('pause').tap();
    await tapTwice(site, site.button('resume'), site.grid);
    await site.expectStatus('playing');

    await site.open('omok?moves=h8h9');
    await tapTwice(site, site.button('undo'), site.grid);
    await expect(site.cell('h8')).toHaveAttribute('data-state', 'empty');
    await tapTwice(site, site.cell('a1'), site.button('confirm'));
    await expect(site.cell('a1')).toHaveAttribute('data-state', 'black');
  });

  test('a pinch with a finger off the board digs nothing, and overlapping taps both slide', async ({ site, page }) => {
    await site.open(`mines?${minefield('*./..')}`);
    await page.evaluate(() => addEventListener('touchstart', (event) => (window.wasCancelled = event.defaultPrevented)));
    const [mine, gauge] = [await site.centre(0), await middle(page.locator('[data-gauge=time]'))];
    await site.touch(['touchStart', 0, mine], ['touchStart', 60, mine, gauge], ['touchEnd', 150]);
    await site.tap(3);
    await site.expectStates('covered covered covered 1');
    expect(await page.evaluate(() => window.wasCancelled)).toBe(true);

    await site.open('slide?tiles=1,2,3,4,0,6,7,5,8');
    const [five, eight] = [await site.centre(7), await site.centre(8)];
    await site.touch(['touchStart', 0, five], ['touchStart', 50, five, eight], ['touchEnd', 90, five], ['touchEnd', 130]);
    await site.expectStatus('won');
  });
});

test('the middle button chords, and pastes nothing', async ({ site, page }) => {
  await site.open(`mines?${minefield('*./..')}&first=1,1`);
  await page.evaluate(() => addEventListener('paste', () => (window.wasPasted = true)));
  await page.locator('h1').dblclick();
  await page.locator('h1').click({ button: 'middle' });
  await site.cell(0).click({ button: 'right' });
  await site.cell(3).click({ button: 'middle' });
  await site.expectStatus('won');
  expect(await page.evaluate(() => window.wasPasted)).toBeUndefined();
});

test('a notice covers no control, and closing it does not shift the board', async ({ site, page }) => {
  const covered = () =>
    page.locator('a, button, #board').evaluateAll((all) => {
      const notice = document.querySelector('.notice').getBoundingClientRect();
      const overlaps = ({ left, right, top, bottom }) => left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
      return all.filter((it) => !it.closest('.notice') && overlaps(it.getBoundingClientRect())).map((it) => it.outerHTML);
    });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [width, height] of [[320, 568], [740, 360], [1280, 720]]) {
    await page.setViewportSize({ width, height });
    for (const route of ['chess', 'history?lang=fr', 'omok?rule=go']) {
      await page.goto(`./#/${route}`);
      await page.locator(route.startsWith('omok') ? '#play .notice' : '#page:has(h1) .notice').waitFor();
      expect(await covered(), `${route} at ${width}`).toEqual([]);
    }
    const before = await site.grid.boundingBox();
    await site.button('dismiss').click();
    expect(await site.grid.boundingBox()).toEqual(before);
  }
});
