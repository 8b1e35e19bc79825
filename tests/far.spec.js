// Far play between browser profiles, through a real relay.
import { startFaultyRelay } from '../scripts/faulty-relay.mjs';
import { startRelay } from '../scripts/local-relay.mjs';
import { PHONE, Site, expect, serveSite, test as base } from './fixtures.js';

const HOUR_MS = 3_600_000;

const test = base.extend({
  /** Starts relays and a site that has them, and makes players. It ends them all with the test. */
  world: async ({ browser }, use) => {
    const [ends, errors, sockets] = [[], [], []];
    let origin;
    await use({
      sockets,
      /** Each of `faults` is a relay; one that has some is behind a front. */
      async start(...faults) {
        const relays = [];
        for (const each of faults) {
          const relay = await startRelay();
          const front = Object.keys(each).length ? await startFaultyRelay(relay, each) : undefined;
          ends.push(relay.kill, () => front?.kill());
          relays.push(front ?? relay);
        }
        const server = await serveSite({ relays: relays.map(({ url }) => url) });
        ends.push(server.close);
        origin = server.origin;
        return relays;
      },
      async player({ clockAheadMs, ...options } = {}) {
        const context = await browser.newContext({ baseURL: `${origin}/`, reducedMotion: 'reduce', ...options });
        ends.unshift(() => context.close());
        context.on('weberror', (error) => errors.push(String(error.error())));
        context.on('console', (it) => it.type() === 'error' && !it.text().startsWith('WebSocket connection') && errors.push(it.text()));
        context.on('page', (page) => page.on('websocket', (socket) => sockets.push(socket.url())));
        if (clockAheadMs) await context.clock.setSystemTime(Date.now() + clockAheadMs);
        return new Player(await context.newPage());
      },
    });
    for (const end of ends) await end();
    expect(errors).toEqual([]);
  },
});

class Player extends Site {
  link() {
    return this.page.locator('[data-link]').getAttribute('data-link');
  }

  /** Keys make no second taps, so they need no pause. */
  async press(action) {
    await this.button(action).last().press('Enter');
  }

  async invite(route) {
    await this.page.goto(`./#/${route}`);
    await this.press('connect');
    return this.link();
  }

  async join(link) {
    await this.page.goto(link);
    await this.press('connect');
    await expect(this.sheet).toBeHidden();
  }

  expectDelivery(state) {
    return expect(this.page.locator('[data-delivery]')).toHaveAttribute('data-delivery', state);
  }

  /** Plays a point once the other's is there. */
  async answer(theirs, own) {
    await expect(this.cell(theirs)).toHaveAttribute('data-state', /black|white/);
    await this.click(own);
  }
}

async function pair(world, route, guestOptions) {
  const [host, guest] = [await world.player(), await world.player(guestOptions)];
  const link = await host.invite(route);
  await guest.join(link);
  await expect(host.sheet).toBeHidden();
  return { host, guest, link };
}

test('a game is played, watched and played again on one link, and the relay can read none of it', async ({ world }) => {
  const [relay] = await world.start({});
  const [host, guest] = [await world.player(PHONE), await world.player()];
  const requests = [];
  host.page.on('request', (request) => requests.push(request.url()));
  await host.open('omok');
  await host.page.getByRole('button', { name: 'Far away' }).tap();
  await host.expectAccessible();
  expect([world.sockets, requests.filter((url) => url.includes('/far.'))]).toEqual([[], []]);
  await host.press('connect');
  await expect(host.sheet.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await host.link();

  await guest.page.goto(link);
  await expect(guest.button('connect')).toHaveText('Join the game');
  await expect.poll(() => world.sockets).toHaveLength(1);
  await guest.press('connect');
  await expect(host.sheet).toBeHidden();
  await host.click('h8');
  await host.expectDelivery('delivered');
  await host.expectAccessible();
  await guest.answer('h8', 'j10');

  const visitor = await world.player();
  await visitor.join(link);
  await expect(visitor.cell('j10')).toHaveAttribute('data-state', 'white');
  await visitor.expectDelivery('watching');
  const stored = JSON.stringify(await relay.events());
  expect(stored).toContain('30078');
  expect(stored).not.toMatch(new RegExp(`h8,j10|omok\\?|${/invite=(.{64})/.exec(link)[1]}`));

  await guest.press('resign');
  await guest.press('resign-confirm');
  await host.press('again');
  await guest.press('again');
  await guest.expectStatus('playing');
  await guest.click('a1');
  for (const each of [host, visitor]) await expect(each.cell('a1')).toHaveAttribute('data-state', 'black');
});

test('a relay is killed and comes back empty, and meanwhile a move goes by link', async ({ world }) => {
  const [relay] = await world.start({});
  const { host, guest } = await pair(world, 'omok?vs=far');
  await host.click('h8');
  await host.expectDelivery('delivered');
  await relay.kill();
  await guest.click('h9');
  await guest.expectDelivery('not-connected');
  await host.page.goto(await guest.link());
  await host.answer('h9', 'h10');
  await relay.restart({ forget: true });
  await guest.answer('h10', 'h11');
  await guest.expectDelivery('delivered');
  await host.expectStates(await guest.states());
});

test('one relay that is slow is enough beside one that refuses and one that hangs', async ({ world }) => {
  await world.start({ refuse: 'blocked: members only' }, { hang: true }, { delayMs: 300 });
  const { host, guest } = await pair(world, 'reversi?vs=far&handicap=2');
  await host.click('f5');
  await guest.answer('f5', 'd6');
  await guest.expectDelivery('delivered');
  await expect(host.cell('d6')).toHaveAttribute('data-state', 'white');
  await expect(guest.cell('h8')).toHaveAttribute('data-state', 'black');
});

test('with only a relay that refuses, the page says so and offers the link', async ({ world }) => {
  await world.start({ refuse: 'blocked: members only' });
  const [host, guest] = [await world.player(), await world.player()];
  await guest.join(await host.invite('omok?vs=far&as=white'));
  await guest.click('h8');
  await guest.expectDelivery('not-connected');
  await host.page.goto(await guest.link());
  await host.answer('h8', 'h9');
  await host.expectDelivery('not-connected');
});

test('a move waits for a side that is away, Home shows it, and a second tab has the seat', async ({ world }) => {
  await world.start({});
  const { host, guest, link } = await pair(world, 'omok?vs=far');
  const context = guest.page.context();
  await guest.page.close();
  await host.click('h8');
  await host.expectDelivery('sent');
  await host.press('offer-draw');
  await expect(host.page.locator('[data-delivery=sent]')).toContainText('You offered a draw');
  await host.page.goto('about:blank');

  const [home, tab] = [new Player(await context.newPage()), new Player(await context.newPage())];
  await home.open('');
  await home.page.getByRole('link', { name: /Your turn/ }).click();
  await home.press('decline');
  await home.answer('h8', 'h9');
  await host.page.goto(link);
  await host.answer('h9', 'h10');
  await tab.page.goto(home.page.url());
  await tab.answer('h10', 'h11');
  await expect(host.cell('h11')).toHaveAttribute('data-state', 'white');
  await home.expectStates(await tab.states());
});

test('clocks that are an hour apart cost neither side time, and get past a strict relay', async ({ world }) => {
  await world.start({ maxSkewSeconds: 600 });
  const { host, guest } = await pair(world, 'omok?vs=far&clock=1800+3', { clockAheadMs: HOUR_MS });
  await host.click('h8');
  await guest.answer('h8', 'h9');
  await host.answer('h9', 'h10');
  await host.expectDelivery('delivered');
  for (const each of [host, guest]) await expect(each.page.getByRole('timer')).toHaveText([/^(29|30):/, /^(29|30):/]);
});

test('of two guests who join at once, one plays and the other watches', async ({ world }) => {
  await world.start({ delayMs: 200 });
  const [host, ...guests] = [await world.player(), await world.player(), await world.player()];
  const link = await host.invite('omok?vs=far');
  for (const guest of guests) await guest.page.goto(link);
  await Promise.all(guests.map((guest) => guest.press('connect')));
  await expect(host.sheet).toBeHidden();
  await host.click('h8');
  const states = () => Promise.all(guests.map((guest) => guest.page.locator('[data-delivery]').getAttribute('data-delivery')));
  await expect.poll(async () => (await states()).toSorted()).toEqual(['own-turn', 'watching']);
  const [player, watcher] = (await states())[0] === 'own-turn' ? guests : guests.toReversed();
  await watcher.answer('h8', 'a1');
  await player.answer('h8', 'h9');
  await player.expectDelivery('delivered');
  for (const each of [host, watcher]) await each.expectStates(await player.states());
});

test('a site without relays plays by link on a small phone, and refuses a link that was altered', async ({ world }) => {
  await world.start();
  const small = { ...PHONE, viewport: { width: 320, height: 568 }, permissions: ['clipboard-read', 'clipboard-write'] };
  const [host, guest] = [await world.player(), await world.player(small)];
  await host.page.goto('./#/reversi?vs=far&as=white&clock=300+3');
  await guest.join(await host.link());
  await guest.click('f5');
  await guest.expectLegible();
  await guest.press('send-link');
  const link = await guest.page.evaluate(() => navigator.clipboard.readText());
  await host.page.goto(link.replace('.f5.', '.d3.'));
  await expect(host.notices).toContainText('cut short or changed');
  await expect(host.grid).toHaveAttribute('data-turn', 'black');
  await host.page.goto(link);
  await expect(host.cell('f5')).toHaveAttribute('data-state', 'black');
  expect(world.sockets).toEqual([]);
});

test('on a small phone held sideways, the notice about relays and the link are in plain sight', async ({ world }) => {
  await world.start({});
  const sideways = { viewport: { width: 568, height: 320 }, locale: 'ja' };
  const [host, guest] = [await world.player(sideways), await world.player(sideways)];
  const expectNoticeInSight = async ({ sheet }) => {
    await expect(sheet.locator('.privacy')).toBeInViewport({ ratio: 1 });
    const [notice, buttons] = await Promise.all(['.privacy', '.far-buttons'].map((it) => sheet.locator(it).boundingBox()));
    expect(notice.y + notice.height).toBeLessThanOrEqual(buttons.y);
  };
  await host.page.goto('./#/reversi?vs=far&clock=600+5');
  await expectNoticeInSight(host);
  await host.press('connect');
  await expect(host.sheet.locator('.qr svg')).toBeInViewport({ ratio: 1 });
  await expect(host.sheet.locator('[data-action=copy]')).toBeInViewport({ ratio: 1 });
  await guest.page.goto(await host.link());
  await expectNoticeInSight(guest);
});
