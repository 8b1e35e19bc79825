import { Timer } from './timer.js';

const BETWEEN_CHECKS_MS = 10_000;
/** A host gives whole seconds, and its answer takes time to come. */
const TOLERANCE_MS = 10_000;

/** The time to put on events. Relays refuse one that is far from their own, and a device's clock may be wrong. */
export class Clock {
  #device;
  #onCorrected;
  #rest;
  #errorMs = 0;

  /** @param {import('./device.js').Device} device @param {() => void} onCorrected */
  constructor(device, onCorrected) {
    this.#device = device;
    this.#onCorrected = onCorrected;
    this.#rest = new Timer(device);
  }

  seconds() {
    return Math.floor((this.#device.now() - this.#errorMs) / 1000);
  }

  /** Compares it with the site's. Relays word their refusals freely, so any refusal is a reason to. */
  async check() {
    if (this.#rest.isRunning) return;
    this.#rest.start(BETWEEN_CHECKS_MS, () => {});
    const siteTime = await this.#device.siteTime().catch(() => NaN);
    const errorMs = this.#device.now() - siteTime;
    if (Math.abs(errorMs - this.#errorMs) > TOLERANCE_MS) {
      this.#errorMs = errorMs;
      this.#onCorrected();
    }
  }
}
