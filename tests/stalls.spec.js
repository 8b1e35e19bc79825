// Files that do not come, and a worker that does not answer.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST, expect, listen, siteFiles, test as base } from './fixtures.js';

/** A host that answers for some files as `spoil` tells it to. */
const test = base.extend({
  host: async ({ server }, use) => {
    const files = siteFiles();
    let fault;
    const host = await listen((request, response) => {
      if (fault?.names.test(request.url)) fault.answer(response, readFileSync(join(DIST, request.url)));
      else files(request, response);
    });
    await use({ ...server, ...host, spoil: (names, answer) => (fault = { names, answer }), mend: () => (fault = undefined) });
    host.close();
  },
  baseURL: ({ host }, use) => use(`${host.origin}/`),
});

const sendHalf = (response, bytes) => response.write(bytes.subarray(0, bytes.length / 2));
const forgive = (site) => site.errors.splice(0, Infinity, ...site.errors.filter((error) => !/load resource/.test(error)));
const speaks = (page, language) => expect(page.locator('html')).toHaveAttribute('lang', language);

/** The page's own seconds pass at once, and the worker's do not. */
const skip = (page, seconds) => page.clock.runFor(seconds * 1000);

test.describe('on a Korean device', () => {
  test.use({ locale: 'ko-KR' });

  for (const [fault, answer] of [
    ['is missing', (response) => response.writeHead(404).end()],
    ['is cut short', (response, bytes) => response.end(bytes.subarray(0, 999))],
    ['stalls half way', sendHalf],
  ]) {
    test(`if the language ${fault}, the page is in English until it can be had`, async ({ site, page, host }) => {
      host.spoil(/ko\.\w+\.json/, answer);
      await site.open('reversi?vs=human');
      await expect(site.notices).toContainText('한국어 could not be loaded');
      await expect(page.locator('.loading')).toHaveCount(0);
      await speaks(page, 'en');
      expect(page.url()).not.toContain('lang=');
      host.mend();
      await page.getByRole('link', { name: 'All games' }).click();
      await speaks(page, 'ko');
      forgive(site);
    });
  }
});

/** Runs in the page. A game's bare route waits for the database, so this keeps its board from showing. */
function holdDatabase() {
  addEventListener('hanpan:started', () => (window.hasStarted = true));
  const hold = (event) => {
    event.stopImmediatePropagation();
    const request = event.target;
    window.releaseDatabase = () => request.dispatchEvent(new Event('success'));
  };
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...all) {
    const request = open.apply(this, all);
    request.addEventListener('success', hold, { once: true });
    return request;
  };
}

test.describe('a first visit', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const [game, firstMove] of [['reversi', 'f5'], ['omok', 'h8']]) {
    test(`asks for no engine, weights or content until ${game}'s board shows, and takes a move without them`, async ({ site, page, context, host }) => {
      const [isLater, requests] = [/engine|service-worker|\.(bin|txt|json)$/, []];
      host.spoil(isLater, () => {});
      context.on('request', (request) => requests.push(request.url()));
      await page.addInitScript(holdDatabase);
      await page.goto(`./#/${game}`);
      await page.waitForFunction(() => window.releaseDatabase);
      expect(await page.evaluate(() => window.hasStarted)).toBeUndefined();
      expect(requests.filter((url) => isLater.test(url))).toEqual([]);

      await page.evaluate(() => window.releaseDatabase());
      await site.click(firstMove);
      await expect(site.cell(firstMove)).toHaveAttribute('data-state', 'black');
      expect(await page.evaluate(() => window.hasStarted)).toBe(true);
      await expect.poll(() => requests.filter((url) => isLater.test(url))).not.toEqual([]);
    });
  }
});

test('a list of dailies that never comes is given up for an ordinary game', async ({ site, page, host }) => {
  host.spoil(/daily-omok/, () => {});
  await page.goto('./#/omok?daily=2027-01-05');
  await site.expectStatus('playing');
  await expect(site.notices).toContainText('could not be loaded');
});

for (const [fault, script] of [
  ['never answers', ''],
  ['closes itself', 'onmessage = () => close()'],
  ['hangs', 'onmessage = () => { for (;;); }'],
]) {
  test(`a worker that ${fault} is noticed in seconds, but not while the page is hidden`, async ({ site, page, host }) => {
    const setHidden = (value) => page.evaluate((value) => void Object.defineProperty(document, 'hidden', { value, configurable: true }), value);
    host.spoil(/engine\.\w+\.js/, (response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(script));
    await site.stopClock();
    await site.open('reversi?vs=2&as=white');
    await page.getByRole('img', { name: 'thinking' }).waitFor({ state: 'attached' });
    await setHidden(true);
    await skip(page, 20);
    await setHidden(false);
    // As after a suspension: much time has passed, but the page has not run.
    await page.clock.fastForward(600_000);
    await expect(site.button('retry')).toHaveCount(0);
    await skip(page, 7);
    await expect(page.locator('.strip')).toContainText('could not move');
    host.mend();
    await page.clock.resume();
    await site.button('retry').click();
    await expect(site.grid).toHaveAttribute('data-turn', 'white');
  });
}

test('a worker is waited for through a slow download and a long search', async ({ site, page, host }) => {
  let finishDownload;
  host.spoil(/reversi\.\w+\.bin/, (response, bytes) => {
    response.write(bytes.subarray(0, 999));
    finishDownload = () => response.end(bytes.subarray(999));
  });
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (line) {
      window.worker = this;
      postMessage.call(this, line.replace('"level":2', '"depth":50'));
    };
  });
  await site.stopClock();
  await site.open('reversi?vs=2&as=white');
  await expect.poll(() => finishDownload).toBeDefined();
  const skipAfterHeartbeat = async () => {
    await page.evaluate(() => new Promise((resolve) => window.worker.addEventListener('message', ({ data }) => data.includes('busy') && resolve())));
    await skip(page, 4);
  };
  await skipAfterHeartbeat();
  finishDownload();
  await skipAfterHeartbeat();
  await skipAfterHeartbeat();
  await expect(page.getByRole('img', { name: 'thinking' })).toBeAttached();
  await expect(site.button('retry')).toHaveCount(0);
});

test('another program’s worker sends nothing but answers, and gives up weights that stall', async ({ site, page, host }) => {
  host.spoil(/omok\.\w+\.bin/, sendHalf);
  await site.open('');
  const starting = page.waitForEvent('worker');
  const ask = (request) =>
    page.evaluate((request) => {
      window.worker ??= new Worker(document.getElementById('app').dataset.engine, { type: 'module' });
      window.worker.postMessage(request);
      return new Promise((resolve) => (window.worker.onmessage = ({ data }) => resolve(data)));
    }, request);
  expect(await ask({ game: 'reversi', op: 'move', text: 'f5', ms: 1300 })).toHaveProperty('move');
  await (await starting).evaluate('{ const real = setTimeout; setTimeout = (call, ms) => real(call, ms / 40); } 0');
  const request = { game: 'omok', op: 'move', level: 1 };
  expect(await ask(request)).toEqual({ error: { kind: 'no_weights', message: expect.stringContaining('stalled') } });
  host.mend();
  expect(await ask(request)).toHaveProperty('move');
});

test('the wasm is downloaded once, by a preload that WebKit can use too', async ({ site, page, host }) => {
  let downloads = 0;
  host.spoil(/page\.\w+\.wasm/, (response, bytes) => {
    downloads += 1;
    response.writeHead(200, { 'content-type': 'application/wasm', 'cache-control': 'no-store' }).end(bytes);
  });
  await site.open('');
  expect(downloads).toBe(1);
  await expect(page.locator('link[rel=preload]')).not.toHaveAttribute('crossorigin');
});

test('opened from a file, the page says why it cannot run', async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await expect(page.getByRole('main')).toContainText(/web server.*웹 서버.*ウェブサーバー/s);
});
