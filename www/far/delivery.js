// Sees a room's latest text onto one relay. Times are kept for each relay apart: one that took an
// event from a clock a day fast needs a later one still, which a stricter relay would refuse.
import { Timer, backOff } from './timer.js';

/** @typedef {import('./envelope.js').Opened} Opened */
/** @typedef {import('./outbox.js').Post} Post */

/** A relay may drop an event without a word. */
const UNANSWERED_MS = 5000;
/** Time for the page to read what another tab wrote, and to publish something better than its old text. */
const BEFORE_OUTBIDDING_MS = 1000;

/** Whether a relay would keep it in place of the event, by NIP-01. @param {Opened} letter @param {import('./envelope.js').NostrEvent} event */
function displaces(letter, event) {
  return letter.time > event.created_at || (letter.time === event.created_at && letter.id < event.id);
}

export class Delivery {
  /** @type {'waiting' | 'accepted' | 'refused'} */
  #state = 'waiting';
  #relay;
  #clock;
  #onChange;
  #retry;
  /** @type {Post | undefined} */
  #post;
  /** @type {import('./envelope.js').NostrEvent | undefined} */
  #event;
  /** The time of the latest event that the relay is known to have, by author. @type {Map<string, number>} */
  #held = new Map();
  /** The time of the last event sent, unless it was refused. */
  #sent = 0;
  #attempts = 0;
  /** The id of an event of the same key that has displaced this one, if any has. */
  #rival = '';
  #mayOutbid = true;
  #isPaused = false;

  /**
   * @param {import('./relay.js').Relay} relay
   * @param {import('./room.js').Surroundings} surroundings
   * @param {() => void} onChange
   */
  constructor(relay, { device, clock }, onChange) {
    this.#relay = relay;
    this.#clock = clock;
    this.#onChange = onChange;
    this.#retry = new Timer(device);
  }

  get isAccepted() {
    return this.#state === 'accepted';
  }

  get hasFailed() {
    return this.#state === 'refused' || (this.#relay.state === 'failed' && !this.#relay.isOpen);
  }

  /** @param {Post} post */
  begin(post) {
    this.#post = post;
    this.#event = undefined;
    this.#state = 'waiting';
    this.#attempts = 0;
    this.#mayOutbid = true;
    this.send();
  }

  send() {
    this.#isPaused = false;
    this.#retry.stop();
    if (!this.#post || !this.#relay.isOpen) return;
    if (!this.#event) {
      this.#rival = '';
      const latest = Math.max(this.#sent, this.#held.get(this.#post.author) ?? 0);
      this.#event = this.#post.eventAt(Math.max(this.#post.time, latest + 1));
    }
    this.#sent = this.#event.created_at;
    this.#relay.publish(this.#event);
    this.#retry.start(UNANSWERED_MS + backOff(++this.#attempts), () => this.#sendAfresh());
  }

  pause() {
    this.#isPaused = this.#retry.isRunning;
    this.#retry.stop();
  }

  resume() {
    if (this.#isPaused) this.#sendAfresh();
  }

  /** The clock has been put right. */
  retryIfRefused() {
    if (this.#state === 'refused') this.#sendAfresh();
  }

  /** @param {unknown} id @param {boolean} isAccepted @param {string} reason */
  answered(id, isAccepted, reason) {
    if (!this.#event || id !== this.#event.id) return;
    if (reason.startsWith('duplicate:')) {
      // Relays also say this of an event that lost to a later one. The subscription shows which it is.
      if (this.isAccepted && this.#rival === '') this.#accept();
    } else if (isAccepted) {
      this.#hold(this.#event.pubkey, this.#event.created_at);
      if (this.#rival === '') this.#accept();
    } else {
      this.#state = 'refused';
      this.#sent = 0;
      this.#retry.start(backOff(this.#attempts), () => this.#sendAfresh());
      this.#clock.check();
      this.#onChange();
    }
  }

  /** The relay has shown that it holds this. @param {Opened} letter */
  saw(letter) {
    this.#hold(letter.author, letter.time);
    if (!this.#post || !this.#event || letter.author !== this.#post.author) return;
    if (letter.id !== this.#event.id && !displaces(letter, this.#event)) return;
    if (letter.text === this.#post.text) this.#accept();
    else if (letter.id !== this.#rival) this.#outbid(letter, this.#post);
  }

  /** A tab that is open now would answer in kind, so it is outbid only once for each post. @param {Opened} rival @param {Post} post */
  #outbid(rival, post) {
    this.#rival = rival.id;
    if (!post.isStored) {
      this.#sendAfresh();
    } else if (this.#mayOutbid || !this.#relay.isLive) {
      this.#mayOutbid = false;
      this.#retry.start(BEFORE_OUTBIDDING_MS, () => this.#sendAfresh());
    }
  }

  #sendAfresh() {
    if (this.#post) this.#post.time = this.#clock.seconds();
    this.#event = undefined;
    this.send();
  }

  /** @param {string} author @param {number} time */
  #hold(author, time) {
    this.#held.set(author, Math.max(time, this.#held.get(author) ?? 0));
  }

  #accept() {
    this.#state = 'accepted';
    this.#attempts = 0;
    this.#retry.stop();
    this.#onChange();
  }
}
