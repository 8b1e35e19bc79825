import { BLACK_PASSES, PHONE, WIPE_OUT, expect, minefield, names, test } from './fixtures.js';

const FIVE = 'h8a1i9b1j10c1k11d1l12';

for (const [means, device] of [['click', {}], ['tap', PHONE]]) {
  test.describe(`by ${means}`, () => {
    test.use(device);

    test('reversi is played from the first move to the last', async ({ site }) => {
      await site.open('reversi?vs=human');
      for (let legal; (legal = (await site.states()).indexOf('legal')) >= 0; ) await site[means](legal);
      const states = await site.states();
      const [black, white] = ['black', 'white'].map((side) => states.filter((state) => state === side).length);
      expect(black + white).toBe(64);
      await site.expectStatus(black > white ? 'black' : 'white');
      await expect(site.page.locator('.side strong')).toHaveText([`${black}`, `${white}`]);
      await site.expectAccessible();
    });

    test('omok is won by five, and no move follows', async ({ site }) => {
      await site.open('omok?vs=human');
      for (const point of [...names(FIVE), 'e1']) await site[means](...(means === 'tap' ? [point, point] : [point]));
      await site.expectStatus('black');
      await expect(site.cell('e1')).toHaveAttribute('data-state', 'empty');
      await expect(site.announcer).toContainText('5 in a row');
      await site.expectAccessible();
    });

    for (const mode of ['classic', 'cave']) {
      test(`${mode} minesweeper is won by opening every safe cell`, async ({ site }) => {
        const rows = '...*./..*../.*.../*..../....*';
        await site.open(`mines?mode=${mode}&${minefield(rows)}`);
        for (const [index, cell] of [...rows.replaceAll('/', '')].entries()) {
          if (cell === '.' && (await site.states())[index] === 'covered') await site[means](index);
        }
        await site.expectStatus('won');
        await site.expectAccessible();
      });
    }

    test('the sliding puzzle is solved by whole runs', async ({ site, page }) => {
      await site.open('slide?tiles=0,2,3,1,5,6,4,7,8');
      await site[means](6, 8);
      await site.expectStatus('won');
      await expect(page.locator('.verdict')).toContainText('4 moves: the shortest!');
      await site.expectAccessible();
      await site.button('again').click();
      await site.expectStatus('playing');
      expect(await site.states()).toHaveLength(9);
    });
  });
}

test('a pass has a banner that does not shift the board, and can be undone', async ({ site, page }) => {
  await site.open(`reversi?moves=${BLACK_PASSES.slice(0, -2)}`);
  const box = await site.grid.boundingBox();
  await site.click('c1');
  await expect(page.locator('.flash')).toHaveText('Black has no move and passes.');
  expect(await site.grid.boundingBox()).toEqual(box);
  await expect(site.grid).toHaveAttribute('data-turn', 'white');
  await site.button('undo').click();
  await expect(site.cell('c1')).toHaveAttribute('aria-label', 'c1, legal, turns 1');
});

test('a rule is chosen before the first move, and its forbidden points are marked and refused', async ({ site, page }) => {
  await site.open('omok?vs=human');
  await site.button('rules').click();
  await site.expectAccessible();
  await site.sheet.getByRole('button', { name: /Renju.*moving first/ }).click();
  await site.click(...names('g8a1i8a3h7a5h9'));
  await expect(site.cell('h8')).toHaveAttribute('data-state', 'empty');
  await site.click('a7', 'h8');
  await expect(page.locator('.flash')).toContainText('two open threes');
  await page.reload();
  await expect(site.cell('h8')).toHaveAttribute('data-state', 'forbidden');
  await expect(site.grid).toHaveAttribute('data-turn', 'black');
});

test('the end can be undone and redone', async ({ site }) => {
  await site.open(`reversi?moves=${WIPE_OUT}`);
  await site.button('undo').click();
  await site.expectStatus('playing');
  await site.button('redo').click();
  await site.expectStatus('black');
});

for (const route of ['reversi?moves=f5d6', 'mines?size=16x16&mines=60', 'slide?size=3x2&tiles=1,2,3,0,4,5']) {
  test(`a new game can be undone in ${route}`, async ({ site, page }) => {
    await site.open(route);
    await site.click(0);
    await site.expectStatus('playing');
    const before = await site.states();
    await page.keyboard.press('F2');
    await expect(page.locator('.flash')).toContainText('Undo');
    await site.button('undo').click();
    await site.expectStates(before);
  });
}

const CHORDS = {
  'a click': (mouse) => mouse.down().then(() => mouse.up()),
  'the middle button': (mouse) => mouse.down({ button: 'middle' }).then(() => mouse.up({ button: 'middle' })),
  'both buttons': async (mouse) => {
    await mouse.down();
    await mouse.down({ button: 'right' });
    await mouse.up();
    await mouse.up({ button: 'right' });
  },
};

for (const [means, chord] of Object.entries(CHORDS)) {
  test(`a mouse flags on the press, opens on release, and chords by ${means}`, async ({ site, page }) => {
    await site.open(`mines?${minefield('*../..*')}`);
    await site.cell(3).hover();
    await page.mouse.down();
    await site.expectStates('covered covered covered covered covered covered');
    await page.mouse.up();
    await site.cell(0).hover();
    await page.mouse.down({ button: 'right' });
    await site.expectStates('flag covered covered 1 covered covered');
    await page.mouse.up({ button: 'right' });
    await site.cell(3).hover();
    await chord(page.mouse);
    await site.expectStates('flag 2 covered 1 2 covered');
    const menu = (cell) => cell.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
    expect(await site.cell(2).evaluate(menu)).toBe(false);
  });
}

test('the page hides the mines until a loss shows them and the wrong flags', async ({ site, page }) => {
  const link = minefield('*.*/.../..*');
  await site.open(`mines?${link}&first=1,1`);
  expect((await page.content()) + page.url()).not.toContain(link.split('layout=')[1]);
  expect(new Set(await site.grid.locator('[data-state=covered]').evaluateAll((cells) => cells.map((cell) => cell.outerHTML.replace(/row \d, column \d/, '')))).size).toBe(1);
  await site.cell(1).click({ button: 'right' });
  await site.click(0);
  await site.expectStates('mine flag mine covered 3 covered covered covered mine');
  await expect(site.cell(0)).toHaveAccessibleName(/exploded mine/);
  await expect(site.cell(1)).toHaveAccessibleName(/wrong flag/);
});

test('changing the board in mid-game asks first, and a bad size names its cause', async ({ site, page }) => {
  await site.open('mines?size=16x16&mines=60');
  await site.click(0);
  await site.button('options').click();
  await page.getByLabel('Width').fill('51');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(site.sheet.getByRole('alert')).toContainText('51x16');
  await page.getByLabel('Width').fill('20');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(site.sheet).toContainText('Start a new game?');
  expect(await site.states()).toHaveLength(256);
  await site.button('change-board').click();
  expect(await site.states()).toHaveLength(320);
});

test('a pause covers the board and stops the clock', async ({ site, page }) => {
  await site.stopClock();
  await site.open('slide?tiles=1,2,3,4,5,6,0,7,8');
  await site.click(7);
  await page.clock.runFor(3200);
  await site.button('pause').click();
  await expect(page.locator('#canvas')).toBeHidden();
  await expect(site.grid).toBeHidden();
  await page.clock.runFor(60_000);
  await site.button('resume').click();
  await expect(page.locator('[data-gauge=time] strong')).toHaveText('0:03');
});
