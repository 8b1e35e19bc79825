// The browser and the worker die without warning. KILLS changes how often.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Site, expect, test } from './fixtures.js';
import { savedAndShown, statesOf } from './model.js';

const KILLS = Number(process.env.KILLS ?? 4);
const GAMES = ['reversi', 'omok', 'mines', 'slide'];

/** Makes moves for as long as the browser lives. */
async function playOn(site) {
  for (let move = 0; ; move++) {
    const states = await site.states();
    const cells = [...states.keys()].filter((cell) => /legal|covered|\d/.test(states[cell]) || (states.length > 200 && states[cell] === 'empty'));
    if ((await site.grid.getAttribute('data-status')) !== 'playing') await site.page.keyboard.press('n');
    else if (cells.length > 0) await site.click(cells[(move * 37) % cells.length]);
  }
}

test.use({ serviceWorkers: 'allow' });

test('after the browser is killed in mid-game, every save opens and play goes on', async ({ baseURL, launchOptions }) => {
  test.setTimeout(60_000 + KILLS * 20_000);
  const profile = await mkdtemp(join(tmpdir(), 'hanpan-'));
  let games = 0;
  for (let kills = 0; ; kills++) {
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, baseURL, locale: 'en' });
    const site = new Site(await context.newPage());
    await site.open('history');
    await site.button('backup').waitFor();
    await expect(site.page.locator('#app')).not.toContainText('set aside');
    const kept = await site.page.locator('.games li').count();
    expect(kept).toBeGreaterThanOrEqual(games);
    games = kept;
    for (const game of [...GAMES, GAMES[kills % GAMES.length]]) {
      await site.open(game);
      await expect(async () => {
        const { record, states, columns } = await site.page.evaluate(savedAndShown);
        expect([record.game, states]).toEqual([game, await statesOf(record, columns)]);
      }).toPass();
      await expect(site.notices).toBeEmpty();
    }
    if (kills === KILLS) {
      expect(games).toBeGreaterThanOrEqual(GAMES.length);
      await context.close();
      return rm(profile, { recursive: true, force: true });
    }
    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const [before, playing] = [await site.states(), playOn(site).catch(() => {})];
    await expect.poll(() => site.states()).not.toEqual(before);
    await site.page.waitForTimeout(400 + ((kills * 137) % 900));
    // Some end by themselves as soon as the first is gone.
    for (const { id } of processInfo) await Promise.resolve(id).then((id) => process.kill(id, 'SIGKILL')).catch(() => {});
    await playing;
    await context.close();
  }
});

test('a worker that is killed in mid-search is replaced, and the computer moves', async ({ site, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (line) {
      postMessage.call(this, line);
      if (line.includes('"level":10') && !window.killed) window.killed = setTimeout(() => this.terminate(), 100);
    };
  });
  await site.open('reversi?moves=f5d6c3d3c4f4f6f3e6e7&vs=10');
  await site.click('d7');
  await page.waitForFunction(() => window.killed);
  await expect.poll(() => page.workers().length).toBe(0);
  await page.clock.runFor(7000);
  await site.button('retry').click();
  await expect(site.grid).toHaveAttribute('data-turn', 'black');
  await page.reload();
  await expect(site.cell('d7')).toHaveAttribute('data-state', /black|white/);
});
