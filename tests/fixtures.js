import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { localPage } from '../scripts/local-page.mjs';
import { spiltTexts } from './spilt-text.js';

export { expect };
export const DIST = fileURLToPath(new URL('../dist', import.meta.url));
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** A game that Black wins in nine moves, and one in which Black must pass after the eighth. */
export const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';
export const BLACK_PASSES = 'd3c3b3b2f5a3a1c1';

export const names = (moves) => moves.match(/[a-o]\d+/g);

/** The `layout` of rows such as `*../...`. */
export function minefield(rows) {
  const cells = [...rows.replaceAll('/', '')];
  const bytes = Buffer.alloc(Math.ceil(cells.length / 8));
  cells.forEach((cell, index) => (bytes[index >> 3] |= Number(cell === '*') << index % 8));
  const lines = rows.split('/');
  return `size=${lines[0].length}x${lines.length}&layout=${bytes.toString('base64url')}`;
}

/** Plays the first legal move at each of a side's turns against the computer, to the end. */
export async function playOut(site, side) {
  for (;;) {
    await site.page.locator(`[role=grid]:is([data-turn=${side}], :not([data-turn]))`).waitFor();
    const legal = (await site.states()).indexOf('legal');
    if (legal < 0) return;
    await site.click(legal);
  }
}

export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** Answers requests for a build's files. Its page has only the given relays, and so by default none. */
export function siteFiles({ folder = DIST, relays = [], headers = {} } = {}) {
  // A copy's files may change under a test.
  const files = sirv(folder, { dev: folder !== DIST, setHeaders: (response) => response.setHeaders(new Headers(headers)) });
  const page = () => localPage(join(folder, 'index.html'), relays);
  const fixedPage = folder === DIST ? page() : undefined;
  return (request, response) => {
    if (/^\/(index(\.html)?\/?)?(\?|$)/.test(request.url)) response.writeHead(200, { 'content-type': 'text/html;charset=utf-8', ...headers }).end(fixedPage ?? page());
    else files(request, response);
  };
}

/** Serves the site on a port of its own, with relays on this machine. */
export function serveSite({ relays } = {}) {
  return listen(siteFiles({ relays }));
}

/** The site as a player meets it. */
export class Site {
  constructor(page) {
    this.page = page;
    this.grid = page.locator('[role=grid]');
    this.sheet = page.locator('#sheet');
    this.note = page.locator('.note');
    this.notices = page.locator('#notices');
    this.announcer = page.locator('#announcer');
  }

  /** Call it before opening the site: it jumps ahead, which would time out a database that is still opening. */
  async stopClock() {
    await this.page.clock.install();
    await this.page.clock.pauseAt(Date.now() + 60_000);
  }

  /** Follows a link, and waits until the page has taken it in. */
  async open(route) {
    await this.page.goto(`./#/${route}`);
    await this.page.waitForFunction(() => !/\?(?!(lang=\w+)?$)/.test(location.hash) && document.querySelector('h1'));
  }

  /** By number, or by a name such as `f5`. */
  cell(which) {
    return typeof which === 'number'
      ? this.grid.locator('[role=gridcell]').nth(which)
      : this.grid.locator(`[aria-label^="${which},"]`);
  }

  button(action) {
    return this.page.locator(`[data-action="${action}"]`);
  }

  /** Ends a gesture, so that the next tap in the same place is no second tap. */
  pause() {
    return this.page.waitForTimeout(450);
  }

  /** Presses a control in the options, and closes them. */
  async setOption(role, name) {
    await this.button('options').click();
    await this.sheet.getByRole(role, { name }).click();
    await this.page.keyboard.press('Escape');
  }

  /** Presses Hint so many times, each once the coach has answered. */
  async hint(times = 1) {
    for (let pressed = 0; pressed < times; pressed++) {
      await this.button('hint').click();
      await this.note.locator('b:not(:empty)').waitFor();
    }
  }

  /** Takes a hint to its last step, and gives the number of the cell that it points at. */
  async hinted() {
    await this.hint(3);
    return this.cursor();
  }

  cursor() {
    return this.grid.locator('[role=gridcell]').evaluateAll((cells) => cells.findIndex((cell) => cell.tabIndex === 0));
  }

  async centre(which) {
    const { x, y, width, height } = await this.cell(which).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(...cells) {
    for (const which of cells) {
      const { x, y } = await this.centre(which);
      await this.page.mouse.click(x, y);
    }
  }

  async tap(...cells) {
    for (const which of cells) {
      const at = await this.centre(which);
      await this.touch(['touchStart', 0, at], ['touchEnd', 40]);
    }
  }

  /** Sends touch events, each as [type, ms, ...points]. Their times are stated, so a slow machine cannot turn a tap into a hold. */
  touch(...events) {
    return this.touchFrom(Date.now(), ...events);
  }

  /** As `touch`, with the times counted from `start`. */
  async touchFrom(start, ...events) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const send = ([type, ms, ...points]) =>
      this.devtools.send('Input.dispatchTouchEvent', {
        type,
        timestamp: (start + ms) / 1000,
        touchPoints: points.map((point, id) => ({ id, ...point })),
      });
    await Promise.all(events.map(send));
  }

  async states() {
    await this.grid.waitFor({ state: 'attached' });
    return this.grid.locator('[role=gridcell]').evaluateAll((cells) => cells.map((cell) => cell.dataset.state));
  }

  async expectStates(states) {
    await expect.poll(() => this.states()).toEqual(typeof states === 'string' ? states.split(' ') : states);
  }

  async expectStatus(status) {
    await expect(this.grid).toHaveAttribute('data-status', status);
  }

  /** No text is under 12 px, and the page is no wider than its window. */
  async expectLegible() {
    const faults = await this.page.evaluate(() => {
      const hasText = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const shown = [...document.querySelectorAll('#app *')].filter((element) => element.checkVisibility() && hasText(element));
      const small = shown.filter((element) => parseFloat(getComputedStyle(element).fontSize) < 12);
      return { small: small.map((element) => element.textContent), isWider: document.documentElement.scrollWidth > innerWidth };
    });
    expect(faults).toEqual({ small: [], isWider: false });
    expect(await this.page.evaluate(spiltTexts), `at ${JSON.stringify(this.page.viewportSize())}`).toEqual([]);
  }

  async expectAccessible() {
    await this.page.waitForFunction(() => document.getAnimations().every((each) => each.effect.getTiming().iterations > 1));
    // The same rules either way. The other mode opens a second page to merge frames, and the site has none.
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  }
}

export function collectErrors(context, errors) {
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`));
}

export const test = base.extend({
  server: [
    async ({ browserName }, use) => {
      const server = await serveSite();
      await use({ ...server, browserName });
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(`${server.origin}/`),
  /** What the page logged as an error. A test that expects some empties the list. */
  errors: async ({ context }, use) => {
    const errors = [];
    collectErrors(context, errors);
    await use(errors);
    expect(errors).toEqual([]);
  },
  site: ({ page, errors }, use) => use(Object.assign(new Site(page), { errors })),
});
