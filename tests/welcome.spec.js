import { PHONE, expect, test } from './fixtures.js';

test.describe('before the wasm has come', () => {
  test.use({ locale: 'ko-KR' });

  test('Home’s cards are in their places, in the player’s language, and take a tap', async ({ site, page, context }) => {
    await site.open('');
    const places = () => Promise.all([0, 3].map((card) => page.locator('.card').nth(card).boundingBox()));
    const later = await places();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await context.route(/page\.\w+\.wasm/, (route) => released.then(() => route.continue()));
    await page.reload({ waitUntil: 'commit' });
    await expect(page.getByRole('link', { name: '오목' })).toBeVisible();
    expect(await places()).toEqual(later);
    await page.getByRole('link', { name: '오목' }).click();
    await expect(page.locator('.loading')).toBeVisible();
    release();
    await expect(site.cell('h8')).toBeAttached();
    await expect(page.locator('.card')).toHaveCount(0);
  });
});

test('only the opponent at the table is loaded, and its ladder is accessible', async ({ site, page }) => {
  const faces = [];
  page.on('request', (request) => faces.push(...(/face-(\w+)/.exec(request.url())?.slice(1) ?? [])));
  await site.open('');
  await site.open('reversi?vs=5');
  await expect.poll(() => faces).toEqual(['fox']);
  await page.locator('.portrait').click();
  await expect.poll(() => new Set(faces).size).toBe(10);
  await site.expectAccessible();
});

test('the opponent never covers the board, at any size', async ({ site, page }) => {
  await site.open('omok?vs=10');
  for (const [width, height] of [[320, 568], [390, 780], [568, 320], [780, 370], [820, 1100], [1366, 820]]) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const [face, board] = await Promise.all(['.portrait .face', '#board'].map((it) => page.locator(it).boundingBox()));
      expect(face.width).toBeGreaterThanOrEqual(40);
      expect(face.y + face.height <= board.y || face.x >= board.x + board.width, `${width}×${height}`).toBe(true);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    }).toPass({ timeout: 5000 });
  }
});

test('a lesson is read by a voice on the device, and never by one that is elsewhere', async ({ site, page }) => {
  await page.addInitScript(() => {
    window.voices = [{ name: 'far', lang: 'en-GB', localService: false, default: true }];
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({ voice, text }) => window.spoken.push([voice.name, text]);
  });
  await site.open('mines');
  await page.getByRole('link', { name: 'Learn' }).click();
  const reader = page.getByRole('button', { name: 'Read aloud' });
  await expect(site.note).toBeVisible();
  await expect(reader).toHaveCount(0);
  await page.evaluate(() => {
    window.voices.push({ name: 'near', lang: 'en_US', localService: true, default: false });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await site.pause();
  await reader.click();
  expect(await page.evaluate(() => window.spoken)).toEqual([['near', expect.stringMatching(/^Mines hide/)]]);
});

test.describe('a first game on a phone', () => {
  test.use(PHONE);

  test('leaves the rule and the analysis board to the options', async ({ site, page }) => {
    await site.open('omok');
    await expect(page.getByRole('button', { name: 'Friend' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Freestyle' })).toBeHidden();
    await site.click('h8');
    await expect(page.locator('.to-analysis')).toBeAttached();
    await expect(page.locator('.to-analysis')).toBeHidden();
    await site.button('options').click();
    for (const name of ['Analyse', 'Renju']) await expect(site.sheet.getByRole('button', { name })).toBeVisible();
  });

  test('shows the picture to make, and no medals until one is won', async ({ site, page }) => {
    await site.open('mines');
    await expect(page.getByRole('button', { name: 'Medals' })).toHaveCount(0);
    await site.open('slide');
    await expect(page.getByRole('img', { name: 'The finished picture' })).toBeVisible();
    while ((await site.grid.getAttribute('data-status')) === 'playing') {
      if (!(await site.note.count())) await site.hint(3);
      await site.note.locator('b:not(:empty)').waitFor();
      await site.click(await site.cursor());
    }
    await expect(page.getByRole('button', { name: 'Medals' })).toBeVisible();
  });
});
