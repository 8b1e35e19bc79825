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

export class Pair {
  /** How often both had the same board, with a statement of each behind it. */
  agreements = 0;

  constructor(monkey, friend) {
    Object.assign(this, { monkey, friend });
  }

  /** For the first monkey's list. */
  deeds() {
    return {
      invite: [2, () => this.invite()],
      meet: [this.link ? 4 : 0, () => this.meet()],
    };
  }

  shuffled() {
    return this.monkey.below(2) ? [this.monkey, this.friend] : [this.friend, this.monkey];
  }

  async invite() {
    const [host, guest] = this.shuffled();
    await Promise.all([host.home(), guest.home()]);
    await host.go(host.pick(TERMS));
    this.link = await invitationOf(host);
    await guest.page.goto(this.link);
    await guest.site.sheet.locator('[data-action=connect]').press('Enter');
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
    const differences = async () => {
      const [one, other] = await Promise.all([byRelay(this.monkey), byRelay(this.friend)]);
      if (!one || !other || one.record.id !== other.record.id) return [];
      // Only the player who is to move is shown where they may.
      const [own, theirs] = [one, other].map(({ states }) => `${states.map((state) => (/black|white/.test(state) ? state : '-'))}`);
      if (own !== theirs) return [one.record, other.record];
      if (one.record.far.statements.length > 1) this.agreements++;
      return [];
    };
    await expect.poll(differences, { message: `two boards ${this.monkey.where()}`, intervals: [50] }).toEqual([]);
  }
}
