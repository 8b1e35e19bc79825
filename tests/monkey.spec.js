// Each of MONKEY_SEEDS, such as 1,2, takes MONKEY_STEPS.
import { startRelay } from '../scripts/local-relay.mjs';
import { Site, collectErrors, expect, serveSite, test as base } from './fixtures.js';
import { Pair } from './monkey-pair.js';
import { Monkey } from './monkey.js';

const STEPS = Number(process.env.MONKEY_STEPS ?? 1200);
const SEEDS = (process.env.MONKEY_SEEDS ?? '1').split(',').map(Number);
const SCREENS = ['', 'reversi', 'omok', 'mines', 'slide', 'history', 'analysis', 'progress', 'learn', 'problems', 'practice'];

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const relay = await startRelay();
    const server = await serveSite({ relays: [relay.url] });
    await use(`${server.origin}/`);
    server.close();
    await relay.kill();
  },
  /** The other player of far games. Its errors count with the first one's. */
  friendsSite: async ({ browser, errors }, use) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block' });
    collectErrors(context, errors);
    await use(Object.assign(new Site(await context.newPage()), { errors }));
    await context.close();
  },
});

test.use({ serviceWorkers: 'allow', hasTouch: true, viewport: { width: 390, height: 780 }, permissions: ['clipboard-write'] });

async function monkeyAt(site, seed) {
  const context = site.page.context();
  // A middle click on a link opens a tab, and a stray one can open the file picker.
  context.on('page', (tab) => tab.close());
  site.page.on('filechooser', () => {});
  site.page.setDefaultTimeout(30_000);
  await site.open('reversi');
  return new Monkey(site, await context.newCDPSession(site.page), seed);
}

function exposeWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...all) => {
    const made = await instantiateStreaming(...all);
    window.wasm = Object.values(made.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return made;
  };
}

async function letLoose(site, friendsSite, seed) {
  test.setTimeout(120_000 + STEPS * 300);
  const { page } = site;
  await page.addInitScript(exposeWasmMemory);
  // Animations take much of the time, so only the first monkey has them.
  if (seed !== SEEDS[0]) await page.emulateMedia({ reducedMotion: 'reduce' });
  const monkey = await monkeyAt(site, seed);
  const pair = new Pair(monkey, await monkeyAt(friendsSite, seed + 1000));
  await pair.begin();
  const [readings, screens] = [[], new Set()];
  for (let step = 1; step <= STEPS; step++) {
    // A reload would hide a leak, so the second half has none. Its first half warms up.
    await monkey.doOneOf({ ...monkey.deeds(step <= STEPS / 2), ...pair.deeds() });
    const screen = /#\/(\w*)/.exec(page.url())?.[1];
    if (!screens.has(screen) && (await page.locator('#app h1').count())) screens.add(screen);
    if (step % 100 === 0) await monkey.expectNoStuckTurn();
    if (step % 4 === 0) await monkey.expectBoardAsSaved();
    if (step === STEPS * 0.75 || step === STEPS) readings.push(await monkey.memory());
  }
  await expect(page.locator('.crash')).toHaveCount(0);
  expect(monkey.comparisons).toBeGreaterThan(STEPS / 40);
  if (!process.env.MONKEY_STEPS) return;
  // What the stored games alone cost, which grows as long as the monkey plays.
  await monkey.reload();
  await monkey.go('history');
  await page.locator('[data-game]').first().waitFor();
  readings.push(await monkey.memory());
  console.log(`monkey ${seed}: ${STEPS} steps, ${monkey.comparisons} comparisons, ${pair.agreements} far agreements`);
  console.log(`  memory at three quarters, at the end and after a reload: ${JSON.stringify(readings)}`);
  expect([...screens]).toEqual(expect.arrayContaining(SCREENS));
  expect(pair.agreements).toBeGreaterThan(STEPS / 1000);
  for (const measure of ['heapKb', 'wasmKb']) expect(readings[1][measure], measure).toBeLessThan(1.25 * readings[0][measure]);
}

for (const seed of SEEDS) {
  test(`monkey ${seed} breaks nothing, and the board is always the saved game`, async ({ site, friendsSite }) => {
    // Outside a step, Playwright searches all earlier calls at each call, and a long run crawls.
    await test.step('let it loose', () => letLoose(site, friendsSite, seed));
  });
}
