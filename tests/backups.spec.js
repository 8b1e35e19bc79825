// What only real storage can show about backups. `app/tests/backups.rs` has the rest.
import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';

const game = (start, log, touched, more) => ({ version: 1, game: 'reversi', start, given: false, log, clock: 0, touched, notes: '', ...more });
const rows = (page) => page.locator('[data-game]');

async function importBackup(site, parts) {
  const buffer = Buffer.from(JSON.stringify({ format: 'hanpan-backup', version: 1, games: {}, ...parts }));
  await site.button('import').click();
  const [chooser] = await Promise.all([site.page.waitForEvent('filechooser'), site.page.getByText('Choose a file').click()]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

async function exported(site) {
  const [download] = await Promise.all([site.page.waitForEvent('download'), site.button('backup').click()]);
  return JSON.parse(readFileSync(await download.path()));
}

test('a long backup goes in behind a progress bar, and is listed by pages with future dates last', async ({ site, page }) => {
  const dates = [...Array(150).fill(1.7e12), ...Array(5).fill(4e12), ...Array(45).fill(1.798e18)];
  const shelves = [{}, { game: 'omok' }, { game: 'omok daily', start: 'daily=2026-01-01' }];
  const entry = (touched, index) => [`g${1999 - index}`, game('', '0+f5', touched - (index >> 3), shelves[index % 3])];
  const games = dates.map(entry);
  await site.open('history');
  await page.evaluate(() => new MutationObserver(() => (window.hadBar ||= Boolean(document.querySelector('progress')))).observe(document, { childList: true, subtree: true }));
  await importBackup(site, { games: Object.fromEntries(games) });
  await expect(site.notices).toContainText('added or updated: 200.');
  expect(await page.evaluate(() => window.hadBar)).toBe(true);
  for (let shown = 40; shown < 200; shown += 40) {
    await expect(rows(page)).toHaveCount(shown);
    await site.button('more').press('Enter');
  }
  const expected = [...games.slice(0, 150), ...games.slice(155), ...games.slice(150, 155)].map(([id]) => id);
  await expect.poll(() => rows(page).evaluateAll((all) => all.map((row) => row.dataset.game))).toEqual(expected);
  await expect(page.locator('.games')).not.toContainText('Invalid');
});

test('a damaged copy swallows no good one, and odd ids are exported and copied', async ({ site, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await site.open('history');
  await importBackup(site, { games: { ['__proto__']: game('', '0+f5 1+a1', 5) } });
  await expect(site.notices).toContainText('1 saved game cannot be read');
  await importBackup(site, { games: { ['__proto__']: game('', '0+f5', 5) } });
  await expect(rows(page)).toHaveCount(1);
  const backup = await exported(site);
  expect(Object.values(backup.games).map(({ log }) => log).sort()).toEqual(['0+f5', '0+f5 1+a1']);
  await site.button('backup-share').click();
  await site.button('backup-copy').click();
  await expect(site.sheet).toContainText('Copied.');
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(backup);
});

test('puzzles are kept, exported and deleted with localStorage full', async ({ site, page }) => {
  await site.open('history');
  await page.evaluate(() => {
    localStorage.setItem('hanpan:puzzle:zzz', '1 reversi 0 100  f5');
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await importBackup(site, { puzzles: { a: '1 omok 0 100  h8', b: '1 omok 0 100  h8 h9' } });
  await expect(site.notices).toContainText('Puzzles added or updated: 2.');
  expect(Object.keys((await exported(site)).puzzles)).toHaveLength(3);
  await site.open('practice');
  for (const left of [2, 1, 0]) {
    await site.button('puzzle-delete').first().click();
    await expect(site.button('puzzle-delete')).toHaveCount(left);
  }
  await site.open('history');
  await expect.poll(async () => (await exported(site)).puzzles).toEqual({});
});
