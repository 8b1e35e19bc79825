import { execFileSync } from 'node:child_process';
import { expect, minefield, test } from './fixtures.js';

const isDealt = (site) => expect.poll(async () => (await site.states()).some((state) => /\d/.test(state))).toBe(true);
const statistics = (page) => page.locator('.statistics dd');

for (const mode of ['classic', 'cave']) {
  test(`a ${mode} deal is cleared by opening only what the odds call safe`, async ({ site, page }) => {
    await site.open(`mines?mode=${mode}`);
    await site.setOption('switch', 'odds');
    await site.click(0);
    const safe = site.grid.locator('[aria-label$=", 0% chance of a mine"]').first();
    for (;;) {
      await safe.or(page.locator('.verdict')).waitFor();
      if ((await site.grid.getAttribute('data-status')) !== 'playing') break;
      await safe.dispatchEvent('click');
    }
    await site.expectStatus('won');
    await expect(page.locator('.verdict [data-medal]')).toHaveAttribute('data-medal', 'silver');
  });
}

test('the first click waits for its deal, even across a reload', async ({ site, page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/engine\.\w+\.wasm/, (route) => released.then(() => route.continue()).catch(() => {}));
  await site.open('mines');
  await site.click(40);
  await site.expectStatus('dealing');
  await page.reload();
  await site.expectStatus('dealing');
  release();
  await expect(site.cell(40)).toHaveAttribute('data-state', '0');
  await site.expectStatus('playing');
});

for (const [cause, route, script] of [
  ['No board was found', 'mines?size=2x2&mines=1', ''],
  ['could not be loaded', 'mines', 'window.Worker = undefined'],
]) {
  test(`a random deal is offered, and named as one, when it says "${cause}"`, async ({ site, page }) => {
    await page.addInitScript(script);
    await site.open(route);
    await site.click(0);
    await expect(page.locator('.strip')).toContainText(cause);
    await page.getByRole('button', { name: 'Random deal' }).click();
    await isDealt(site);
    await site.open('history');
    await expect(page.locator('.games li')).toContainText('Random deal');
  });
}

test('a chosen grade shows beside the size on a narrow phone, and a lower one is offered if need be', async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await site.open('mines?size=3x1&mines=1');
  await site.button('options').click();
  await site.sheet.getByRole('button', { name: 'Logic 2' }).click();
  await page.reload();
  await expect(site.button('logic')).toHaveText('Logic 2');
  await expect(site.button('logic')).toBeInViewport({ ratio: 1 });
  await site.click(0);
  await page.getByRole('button', { name: 'Logic 1' }).click();
  await site.expectStatus('won');
});

test('the option for random deals needs no engine', async ({ site, page }) => {
  await page.addInitScript('window.Worker = undefined');
  await site.open('mines');
  await site.setOption('switch', 'Random deal');
  await site.click(0);
  await isDealt(site);
});

test('the odds follow the board, doubt a flag, and go when they are turned off', async ({ site }) => {
  await site.open(`mines?${minefield('..*/...')}&first=0,0`);
  await site.setOption('switch', 'odds');
  await site.cell(2).click({ button: 'right' });
  await expect(site.cell(2)).toHaveAccessibleName(/flag, 50% chance/);
  await site.expectAccessible();
  await site.setOption('switch', 'odds');
  await expect(site.cell(5)).toHaveAccessibleName(/covered$/);
});

test('a flag on a cave’s wall does not make the odds forget the wall', async ({ site }) => {
  await site.open(`mines?mode=cave&${minefield('.*../*..*')}&first=0,0`);
  await site.cell(1).click({ button: 'right' });
  await site.setOption('switch', 'odds');
  await expect(site.cell(1)).toHaveAccessibleName(/flag, 100%/);
  await expect(site.cell(5)).toHaveAccessibleName(/covered, 0%/);
  await site.click(1);
  await expect(site.page.locator('.flash')).toContainText('Take the flag off');
});

test('the replay of an unfinished game shows no odds', async ({ site, page }) => {
  await site.open(`mines?${minefield('..*/...')}&first=0,0`);
  await site.open(`mines?${minefield('.../.../*.*')}&first=0,0`);
  await site.setOption('switch', 'odds');
  await expect(page.locator('.caveat')).toContainText('exact chance');
  await site.open('history');
  await page.evaluate('window.asked = 0; Worker.prototype.postMessage = () => (asked += 1)');
  await site.button('replay').last().click();
  await site.button('last').click();
  await site.expectStates('0 1 covered 0 1 covered');
  expect(await page.evaluate('asked')).toBe(0);
});

test('a loss is told apart as a mistake or a forced guess, and can be taken back or retried', async ({ site, page }) => {
  const verdict = page.locator('.verdict');
  await site.open(`mines?${minefield('..*/...')}&first=0,0`);
  await site.click(2);
  await expect(verdict).toContainText('A forced guess, 50% risk');
  await site.button('undo').click();
  await site.click(5);
  await expect(verdict).toContainText('All clear');

  await site.open(`mines?${minefield('.../.../*.*')}&first=0,0`);
  const start = await site.states();
  await site.click(6);
  await expect(verdict).toContainText('A mistake');
  await expect(site.cell(7)).toHaveAccessibleName(/was safe/);
  await site.expectAccessible();
  await site.button('same').click();
  await site.expectStates(start);
  await site.click(7);
  await expect(verdict).toContainText('All clear');
  await site.open('history');
  await expect(page.locator('[data-game][data-status=won]')).toContainText(['Assisted', 'Assisted']);
});

test('a question mark on a cell that was safe outlasts the loss', async ({ site, page }) => {
  await site.open(`mines?${minefield('.../.../*.*')}&first=0,0`);
  await site.setOption('switch', 'Question marks');
  const { x, y } = await site.centre(7);
  await page.mouse.click(x, y, { button: 'right', clickCount: 2 });
  await site.click(6);
  await expect(site.cell(7)).toHaveAccessibleName(/0%/);
  await expect(site.cell(7)).toHaveAttribute('data-state', 'question');
});

test('the end has its figures, and the replay keeps the pace of the game', async ({ site, page }) => {
  await site.stopClock();
  await site.open(`mines?${minefield('.*./...')}`);
  for (const [cell, ms] of [[0, 3000], [0, 0], [2, 100], [3, 100], [4, 801], [5, 0]]) {
    await site.click(cell);
    await page.clock.runFor(ms);
  }
  await page.getByRole('button', { name: 'Figures' }).click();
  await expect(statistics(page)).toHaveText(['0:04.001', '5', '1.25', '6', '83%']);
  await site.button('watch').click();
  await expect(page.locator('.verdict')).toContainText('Move 0 of 5');
  for (const [ms, move] of [[3100, 1], [350, 4], [800, 5]]) {
    await page.clock.runFor(ms);
    await expect(page.locator('.verdict')).toContainText(`Move ${move} of 5`);
  }
});

test('the shipped wasm and the native engine deal, guess and solve alike', () => {
  test.slow();
  const deal = { game: 'mines', op: 'deal', width: 22, height: 22, mines: 195, first: [3, 20], seed: 5 };
  const requests = [
    deal,
    { ...deal, mode: 'cave' },
    ...['odds', 'move'].map((op) => ({ game: 'mines', op, text: '6x4x7/1HHHHH/HHH3HH/HHHHHH/HH2HHH' })),
    { game: 'slide', op: 'solve', nodes: 300_000, text: '12 3 9 22 1 18 24 4 14 19 21 5 15 0 10 8 13 6 2 17 7 23 16 20 11' },
  ];
  const input = requests.map((request) => JSON.stringify(request)).join('\n');
  const shipped = execFileSync(process.execPath, ['scripts/engine.mjs'], { input, encoding: 'utf8' });
  expect(shipped).not.toContain('error');
  expect(execFileSync('cargo', ['run', '--quiet', '--package', 'hanpan-cli', 'engine'], { input, encoding: 'utf8' })).toBe(shipped);
});
