// Seeded nonsense through real input, and what must hold however silly it gets.
import assert from 'node:assert/strict';
import { expect } from './fixtures.js';
import { possibleStates, savedAndShown } from './model.js';

const GAMES = ['reversi', 'omok', 'mines', 'slide'];
const ROUTES = [
  ...['', 'history', 'practice', 'progress', 'learn', ...GAMES, 'nowhere', 'omok?moves=h8h8'],
  ...['reversi?vs=1', 'reversi?vs=9&as=white', 'reversi?vs=human&handicap=2', 'reversi?moves=e6f4e3f6g5d6e7f5', 'reversi?vs=3&opening=balanced'],
  ...['omok?vs=2', 'omok?vs=9&rule=renju', 'omok?rule=korean&moves=h8a1i8a3j9a5j10a7', 'omok?moves=h8h9i8i9j8j9k8k9'],
  ...['reversi?vs=far&handicap=1&gives=1', 'omok?vs=far&opening=swap2', 'reversi?vs=4&clock=5+1', 'omok?clock=3', 'omok?opening=swap2', 'omok?vs=3&opening=taraguchi'],
  ...['mines?size=5x5&mines=3', 'mines?mode=cave', 'mines?size=30x16', 'mines?size=8x8&mines=50', 'mines?logic=3'],
  ...['slide?size=2x2', 'slide?size=3x3&shuffle=easy&picture=cat', 'slide?size=7x4'],
  ...['analysis?game=reversi', 'analysis?game=reversi&moves=f5d6c3d3c4', 'analysis?game=omok', 'analysis?game=omok&rule=renju&moves=h8h9i8i9j8'],
  ...GAMES.flatMap((game) => [`${game}?daily=2027-01-05`, `${game}?daily=2027-01-05&easy=1`, `practice?lesson=${game}`, `progress?game=${game}`]),
  ...GAMES.flatMap((game) => [`learn?game=${game}`, `learn?game=${game}&stage=2`, `problems?game=${game}`]),
];
const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Space', 'Escape', 'Tab', 'Home', 'End', ...'zzzyyhhhfpnlsrda?'];
const SIZES = [[390, 780], [320, 568], [740, 360], [1024, 700], [200, 200]];
/** They leave the page, which is not the monkey's to do. */
const SPARED = '[data-action=download], [data-action=backup], [data-action=send], [type=file], [aria-disabled]';
const TOOLS = '.tools button, .strip button, [type=range]';

export class Monkey {
  trail = [];
  comparisons = 0;

  constructor(site, devtools, seed) {
    Object.assign(this, { site, page: site.page, devtools, state: seed * 7919 });
  }

  below(limit) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % limit;
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** A point in one of the elements that match, in the sheet if that is open. */
  async pointIn(selector) {
    const chance = [this.below(1e6), this.below(100), this.below(100)];
    const point = await this.page.evaluate(([selector, spared, [which, across, down]]) => {
      const all = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector)].filter((it) => !it.matches(spared));
      const box = all[which % all.length]?.getBoundingClientRect();
      return box && { x: box.x + (box.width * across) / 100, y: box.y + (box.height * down) / 100 };
    }, [selector, SPARED, chance]);
    return point ?? { x: chance[1], y: chance[2] };
  }

  clickAt(point, button = 'left', clickCount = 1) {
    return Promise.all(['mousePressed', 'mouseReleased'].map((type) => this.devtools.send('Input.dispatchMouseEvent', { type, ...point, button, clickCount })));
  }

  async click(selector, button) {
    await this.clickAt(await this.pointIn(selector), button);
  }

  async touch() {
    const [at, shift] = [await this.pointIn('[role=gridcell]'), this.pick([0, 0, 0, 9, 60])];
    const fingers = this.below(8) ? [at] : [at, { x: at.x + 40, y: at.y + 40 }];
    const moved = fingers.map(({ x, y }, finger) => ({ x: x + shift * (1 + finger), y }));
    const end = this.below(20) ? 'touchEnd' : 'touchCancel';
    await this.site.touch(['touchStart', 0, ...fingers], ['touchMove', 10, ...moved], [end, this.pick([40, 40, 300, 500])]);
  }

  /** The second lands on whatever the first has put there. */
  async tapTwice() {
    const at = await this.pointIn(this.pick(['[role=gridcell]', TOOLS, 'button, a']));
    const [byTouch, start, gap] = [this.below(2), Date.now(), this.pick([80, 200, 380])];
    for (const count of [1, 2]) {
      if (byTouch) await this.site.touchFrom(start + (count - 1) * gap, ['touchStart', 0, at], ['touchEnd', 40]);
      else await this.clickAt(at, 'left', count);
    }
  }

  go(route) {
    return this.page.evaluate((route) => (location.hash = `#/${route}`), route);
  }

  async home() {
    await this.go('');
    await this.page.locator('.cards').waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator('h1').first().waitFor({ state: 'attached' });
  }

  /** Each with its weight. */
  deeds(mayReload) {
    const [width, height] = this.pick(SIZES);
    return {
      legal: [150, () => this.click('[data-state=legal], [role=gridcell][tabindex="0"]')],
      click: [230, () => this.click('[role=gridcell], button', this.pick(['left', 'left', 'left', 'right', 'middle']))],
      touch: [110, () => this.touch()],
      twice: [50, () => this.tapTwice()],
      key: [220, () => this.page.keyboard.press(this.pick(KEYS))],
      undo: [40, () => this.click('[data-action=undo], [data-action=redo]')],
      tool: [90, () => this.click(TOOLS)],
      button: [70, () => this.click('button, a, input, summary, textarea')],
      resize: [12, () => this.page.setViewportSize({ width, height })],
      route: [20, () => this.go(this.pick(ROUTES))],
      back: [mayReload ? 4 : 0, () => this.page.evaluate(() => navigation.canGoBack && history.back())],
      reload: [mayReload ? 4 : 0, () => this.reload()],
    };
  }

  async doOneOf(deeds) {
    const name = this.pick(Object.entries(deeds).flatMap(([name, [weight]]) => Array(weight).fill(name)));
    this.trail = [...this.trail.slice(-20), name];
    await deeds[name][1]();
  }

  where() {
    return `at ${this.page.url()} after ${this.trail}`;
  }

  async expectNoStuckTurn() {
    const waiting = () => this.page.evaluate(() => {
      const isWorking = document.querySelector('.thinking, [data-status=dealing]');
      return Boolean(isWorking) && !document.querySelector('[data-action=confirm], [data-action=edit-done]');
    });
    await expect.poll(waiting, { message: `a stuck turn ${this.where()}`, intervals: [50] }).toBe(false);
  }

  async expectBoardAsSaved() {
    // Playwright's own `expect` keeps a record of every call.
    assert.deepEqual(this.site.errors, [], `${this.site.errors} ${this.where()}`);
    const game = await this.page.evaluate(savedAndShown);
    if (!game) return;
    const unsure = (cell) => (/forbidden|legal/.test(game.states[cell]) ? game.states[cell] : 'empty');
    const possible = (await possibleStates(game.record, game.columns)).map((states) => states.map((state, cell) => state ?? unsure(cell)));
    if (possible.length === 0) return;
    if (!possible.some((states) => `${states}` === `${game.states}`)) expect(game.states, `${JSON.stringify(game.record)} ${this.where()}`).toEqual(possible[0]);
    this.comparisons++;
  }

  /** On the home screen, once garbage is collected. */
  async memory() {
    await this.home();
    await this.devtools.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes }] = await Promise.all(['Runtime.getHeapUsage', 'Memory.getDOMCounters'].map((it) => this.devtools.send(it)));
    return { heapKb: usedSize >> 10, wasmKb: await this.page.evaluate(() => window.wasm.buffer.byteLength >> 10), nodes };
  }
}
