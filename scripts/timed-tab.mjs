// A browser tab that counts what the page draws, and knows when its board is playable.

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ isPainted: boolean, paints: number, frames: number, requests: number, lags: number[][], pending?: number[] }} Probe */

export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, locale: 'ja' };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page before all else, and counts what it draws and asks. */
function installProbe() {
  /** @type {Probe} */
  const probe = { isPainted: false, paints: 0, frames: 0, requests: 0, lags: [] };
  Object.assign(window, { probe });
  /** @param {any} owner @param {string} method @param {(self: any) => void} note */
  const watch = (owner, method, note) => {
    const original = owner[method];
    owner[method] = function (/** @type {unknown[]} */ ...all) {
      note(this);
      return original.apply(this, all);
    };
  };
  watch(Worker.prototype, 'postMessage', () => probe.requests++);
  watch(CanvasRenderingContext2D.prototype, 'fillRect', ({ canvas }) => {
    probe.paints++;
    if (canvas.id !== 'canvas') return;
    const { pending } = probe;
    if (pending) probe.lags.push([probe.frames - pending[0], performance.now() - pending[1]]);
    probe.pending = undefined;
    if (probe.isPainted) return;
    probe.isPainted = true;
    requestAnimationFrame(() => setTimeout(() => console.log('playable', performance.now())));
  });
}

/** @param {import('@playwright/test').BrowserContext} context @param {number} [slowdown] of the CPU */
export async function tab(context, slowdown = 1) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await page.addInitScript(installProbe);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return { page, devtools };
}

/** The time from the navigation to the frame that shows the board. @param {Page} page @param {string} route @param {string} origin */
export async function timeToBoard(page, route, origin) {
  await page.goto('about:blank');
  // Asking the page would run Playwright's own script on the thread that is being timed.
  const playable = page.waitForEvent('console', (message) => message.text().startsWith('playable'));
  await page.goto(`${origin}/#/${route}`, { waitUntil: 'commit' });
  return Number((await playable).text().split(' ')[1]);
}

/** A slow phone on a slow network. @param {import('@playwright/test').BrowserContext} context */
async function slowTab(context) {
  const { page, devtools } = await tab(context, 4);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  return page;
}

/** A first visit, to a board. @param {import('@playwright/test').BrowserContext} context @param {string} origin */
export async function coldLoad(context, origin) {
  const page = await slowTab(context);
  return { page, ms: await timeToBoard(page, 'reversi', origin) };
}

/** Runs in the page. */
function watchForCards() {
  if (document.querySelector('.card')?.checkVisibility()) setTimeout(() => console.log('cards', performance.now()));
  else requestAnimationFrame(watchForCards);
}

/** A first visit: the time to the frame that shows Home's cards. @param {import('@playwright/test').BrowserContext} context @param {string} origin */
export async function coldHome(context, origin) {
  const page = await slowTab(context);
  await page.addInitScript(`requestAnimationFrame(${watchForCards})`);
  const shown = page.waitForEvent('console', (message) => message.text().startsWith('cards'));
  await page.goto(origin, { waitUntil: 'commit' });
  return Number((await shown).text().split(' ')[1]);
}
