// Two monkeys in profiles of their own, who play far games with each other.
import { expect } from './fixtures.js';
import { savedAndShown } from './model.js';

const TERMS = [
  ...['reversi?vs=far', 'reversi?vs=far&as=white&handicap=1&gives=1', 'reversi?vs=far&opening=balanced', 'reversi?vs=far&clock=20+1'],
  ...['omok?vs=far', 'omok?vs=far&rule=renju&clock=300+3', 'omok?vs=far&opening=swap2', 'omok?vs=far&opening=taraguchi'],
];
const POINTS = '[data-state=legal], [role=grid]:not(:has([data-state=legal])) [data-state=empty]';

/** The far game on a monkey's board, if it plays there by relay. */
async function byRelay({ page }) {
  const game = await page.evaluate(savedAndShown);
  const usesRelays = await page.evaluate(() => localStorage.getItem('hanpan:setting:relays') === 'on');
  return usesRelays && game?.record.far?.keys ? game : undefined;
}

/** Only a host who has never chosen whether to use relays is asked first. */
async function invitationOf({ site }) {
  const [link, connect] = [site.sheet.locator('[data-link]'), site.sheet.locator('[data-action=connect]')];
  await link.or(connect).waitFor();
  if (await connect.count()) await connect.press('Enter');
  return link.getAttribute('data-link');
}

/** A monkey that has turned them off would seldom find the switch again. It is in a far game's options. */
async function turnRelaysOn(monkey) {
  const { page, site } = monkey;
  if ((await page.evaluate(() => localStorage.getItem('hanpan:setting:relays'))) !== 'off') return;
  await monkey.go('omok?vs=far');
  await invitationOf(monkey);
  await page.keyboard.press('Escape');
  await site.button('options').press('Enter');
  await site.sheet.locator('section:has(.privacy) button').press('Enter');
  await monkey.home();
}

export class Pair {
  /** How often both had the same board, with a statement of each behind it. */
  agreements = 0;

  constructor(monkey, friend) {
    Object.assign(this, { monkey, friend });
  }

  /** For the first monkey's list. */
  deeds() {
    return {
      invite: [2, () => this.invite(this.monkey.below(2)).then(() => this.play())],
      meet: [this.link ? 4 : 0, () => this.meet()],
    };
  }

  shuffled() {
    return this.monkey.below(2) ? [this.monkey, this.friend] : [this.friend, this.monkey];
  }

  async invite(isByRelay) {
    const [host, guest] = this.shuffled();
    await Promise.all([host.home(), guest.home()]);
    if (isByRelay) await Promise.all([host, guest].map(turnRelaysOn));
    await host.go(host.pick(TERMS));
    this.link = await invitationOf(host);
    await guest.page.goto(this.link);
    await guest.site.sheet.locator('[data-action=connect]').press('Enter');
  }

  /** However short the run, one game is seen to connect. */
  async begin() {
    await this.invite(true);
    await expect.poll(() => this.expectAgreement().then(() => this.agreements)).toBeGreaterThan(0);
    await this.play();
  }

  async meet() {
    for (const { page } of this.shuffled()) await page.goto(this.link);
    await this.play();
  }

  /** Neither waits for its turn, so moves, offers and answers cross. */
  async play() {
    for (let turns = this.monkey.below(24); turns > 0; turns--) {
      await Promise.all(this.shuffled().map((each, index, both) => this.act(each, both[1 - index])));
    }
    await this.friend.expectBoardAsSaved();
    await this.expectAgreement();
  }

  act(monkey, other) {
    return monkey.doOneOf({
      move: [30, () => monkey.click(POINTS)],
      answer: [6, () => monkey.click('.strip button, dialog[open] button')],
      say: [4, () => monkey.click('.tools button')],
      close: [4, () => monkey.page.keyboard.press('Escape')],
      follow: [2, () => this.followLink(other, monkey)],
    });
  }

  async followLink(sender, receiver) {
    const link = await sender.page.evaluate(() => document.querySelector('[data-link]')?.dataset.link);
    if (link) await receiver.page.goto(link);
  }

  async expectAgreement() {
    let differing = [];
    const differences = async () => {
      const [one, other] = await Promise.all([byRelay(this.monkey), byRelay(this.friend)]);
      // A board that is changing cannot be read, and that settles no difference.
      if (!one || !other || one.record.id !== other.record.id) return differing;
      // Only the player who is to move is shown where they may.
      const [own, theirs] = [one, other].map(({ states }) => `${states.map((state) => (/black|white/.test(state) ? state : '-'))}`);
      differing = own === theirs ? [] : [one.record, other.record];
      const authors = new Set(one.record.far.statements.map((statement) => statement.split('.')[0]));
      if (own === theirs && authors.size > 1) this.agreements++;
      return differing;
    };
    await expect.poll(differences, { message: `two boards ${this.monkey.where()}`, intervals: [50] }).toEqual([]);
  }
}
