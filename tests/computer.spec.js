import { execFileSync } from 'node:child_process';
import { WIPE_OUT, expect, playOut, test } from './fixtures.js';

const discs = async (site) => (await site.states()).filter((state) => /black|white/.test(state)).length;

test('a first visit plays a gentle computer to the end', async ({ site, page }) => {
  test.slow();
  await site.open('reversi');
  await expect(page.locator('.side')).toHaveText(['You2', 'Chick2']);
  await playOut(site, 'black');
  await expect(page.locator('.verdict')).toContainText(/You win|Chick wins|draw/);
  await site.expectAccessible();
});

test('the computer moves first as Black, and goes on after a reload', async ({ site, page }) => {
  await site.open('reversi?vs=6');
  await page.getByRole('button', { name: 'As Black' }).click();
  await expect(site.grid).toHaveAttribute('data-turn', 'white');
  await expect(site.button('undo')).toBeDisabled();
  await site.click((await site.states()).indexOf('legal'));
  await page.reload();
  await expect.poll(() => discs(site)).toBe(7);
  await site.button('undo').click();
  expect(await discs(site)).toBe(5);
});

test('undo, a new game and leaving all stop a search at once', async ({ site, page }) => {
  const leave = () => page.getByRole('link', { name: 'All games' }).click();
  for (const interrupt of [() => site.button('undo').click(), () => site.button('new').click(), leave]) {
    await site.open('reversi?vs=10');
    await expect.poll(() => page.workers().length).toBe(1);
    const [worker] = page.workers();
    // Keeps the worker busy, as a long search would. The loop must start in a task of the worker's
    // own: Chromium does not end a worker in the middle of the debugger's.
    await worker.evaluate('postMessage = () => { for (;;); }; 0');
    await site.click('f5');
    await expect(page.getByRole('img', { name: 'thinking' })).toBeAttached();
    await site.click('f6');
    await Promise.all([worker.waitForEvent('close'), interrupt()]);
    if (interrupt !== leave) expect(await discs(site)).toBe(4);
  }
});

for (const [fault, files, spoil] of [
  ['script is missing', /engine\.\w+\.js/, (route) => route.abort()],
  ['wasm is missing', /engine\.\w+\.wasm/, (route) => route.fulfill({ status: 404 })],
  ['weights are cut short', /reversi\.\w+\.bin/, (route) => route.fulfill({ body: 'HPRW\x02' })],
]) {
  test(`when the engine’s ${fault}, friends still play and a retry works`, async ({ site, page, context }) => {
    await context.route(files, spoil);
    await site.open('reversi?vs=2&as=white');
    await expect(page.locator('.strip')).toContainText('could not move');
    await site.open('reversi?vs=human');
    await site.click('f5', 'd6');
    expect(await discs(site)).toBe(6);
    await page.goBack();
    await site.button('retry').waitFor();
    await context.unroute(files);
    await site.button('retry').click();
    await expect(site.grid).toHaveAttribute('data-turn', 'white');
    site.errors.splice(0, Infinity, ...site.errors.filter((error) => !/load resource|could not be fetched/.test(error)));
  });
}

test('with the engine down, friends who asked for an opening get the standard start', async ({ site, page }) => {
  await page.addInitScript('window.Worker = undefined');
  await site.open('reversi?opening=balanced');
  await expect(site.notices).toContainText('standard start');
  await site.click('f5');
  expect(await discs(site)).toBe(5);
});

test('the opponent is changed in mid-game, and the position stays', async ({ site, page }) => {
  await site.open('reversi?vs=human');
  await site.click('f5', 'd6');
  await page.locator('.side').last().click();
  await site.sheet.getByRole('button', { name: 'Computer' }).click();
  await site.sheet.getByRole('button', { name: 'Fox' }).click();
  await site.expectAccessible();
  await site.sheet.getByRole('button', { name: 'Done' }).click();
  await site.click('c3');
  await expect.poll(() => discs(site)).toBe(8);
  await site.open('history');
  await expect(page.locator('.games li')).toHaveText([/level 5, Fox.*4 moves/]);
});

test('a handicap gives corners, and a balanced opening eight moves', async ({ site, page }) => {
  await site.open('reversi?vs=human');
  await page.getByRole('button', { name: 'Handicap' }).click();
  await site.sheet.getByRole('button', { name: '3', exact: true }).click();
  expect((await site.states()).filter((_, cell) => [0, 7, 56, 63].includes(cell))).toEqual(['black', 'black', 'empty', 'black']);
  await site.sheet.getByRole('switch', { name: 'Balanced' }).click();
  await expect.poll(() => discs(site)).toBe(12);
});

test('three resignations in a row suggest an easier level', async ({ site, page }) => {
  await site.open('reversi?vs=4');
  for (let game = 0; game < 3; game += 1) {
    await expect(page.locator('.suggested')).toHaveCount(0);
    if (game > 0) await site.button('again').click();
    await site.button('options').click();
    await site.button('resign').click();
    await site.button('resign-confirm').click();
    await site.expectStatus('white');
  }
  await page.getByRole('button', { name: 'Try Puppy' }).click();
  await expect(page.locator('.side').last()).toContainText('Puppy');
  await site.expectStatus('playing');
});

test('a position is set up by hand, or the game is left as it was', async ({ site, page }) => {
  await site.open('reversi?moves=f5');
  const before = await site.states();
  for (const ending of ['edit-cancel', 'edit-done']) {
    await site.expectStates(before);
    await site.button('options').click();
    await site.button('edit').click();
    await site.button('edit-clear').click();
    await site.click('a1');
    await page.locator('.strip').getByRole('button', { name: 'White', exact: true }).click();
    await site.click('b1');
    await site.button('edit-clear').click();
    await site.button('undo').click();
    await site.button(ending).click();
  }
  await page.reload();
  await site.click('c1');
  await site.expectStatus('black');
});

test('legal-move marks can be hidden', async ({ site, page }) => {
  await site.open('reversi?vs=human');
  const shade = async (square) => {
    const at = await site.centre(square);
    return page.locator('#canvas').evaluate((canvas, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data[1];
    }, at);
  };
  await expect.poll(() => shade('f5')).toBeLessThan(70);
  await site.button('options').click();
  await page.getByRole('switch', { name: 'legal moves' }).click();
  await expect.poll(() => shade('f5')).toBeGreaterThan(90);
});

test('the shipped wasm and the native engine give the same answers', () => {
  test.slow();
  const limits = [{ level: 1 }, { level: 7, seed: 3 }, { level: 9, seed: 4 }, { depth: 10 }, { nodes: 300_000 }];
  const positions = [
    ...['f5d6c3d3c4f4f6f3e6e7d7g6', WIPE_OUT, '--XXXXX---OOXX-O-OOOXXO--OXOXOX-OXXXOXXX--XOXOXX-XXXOOO--OO-OO-- O'].map((text) => ({ game: 'reversi', text })),
    ...['freestyle', 'renju'].map((rule) => ({ game: 'omok', rule, text: 'j9f9e12i10h7' })),
  ];
  const requests = positions.flatMap((position) => limits.map((limit) => JSON.stringify({ op: 'move', ...position, ...limit })));
  const answers = (command, ...args) => execFileSync(command, args, { input: requests.join('\n'), encoding: 'utf8' });
  const shipped = answers(process.execPath, 'scripts/engine.mjs');
  expect(shipped.match(/"move"/g)).toHaveLength(20);
  expect(answers('cargo', 'run', '--quiet', '--package', 'hanpan-cli', 'engine')).toBe(shipped);
});
