import { settings } from "./settings.js";

/** @type {Record<string, number>} */
const TIME_SCALES = { normal: 1, fast: 0.4, instant: 0 };

/** Keeps time for animation, at the speed that the player has chosen. */
export class Pace {
  #skipping = false;
  #wake = () => {};

  /** What every duration is multiplied by. A hidden tab's timers crawl, so it does not wait. */
  get scale() {
    return this.#skipping || document.hidden ? 0 : (TIME_SCALES[settings.pace] ?? 1);
  }

  /**
   * @param {number} milliseconds At normal speed.
   * @returns {Promise<void>}
   */
  wait(milliseconds) {
    if (this.scale === 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds * this.scale);
    });
  }

  /** Ends this wait and every other, until {@link resume}. */
  skip() {
    this.#skipping = true;
    this.#wake();
  }

  resume() {
    this.#skipping = false;
  }
}

/** A wait that no setting shortens. @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
