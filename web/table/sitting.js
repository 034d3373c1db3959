/** @import { TableApi } from "../shared/api.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Controls, GameModule, Moment, Screen } from "./screen.js" */
import { refusalIn, tableApi } from "../shared/api.js";
import { confirmed, tell } from "../shared/dialog.js";
import { button, el, fill } from "../shared/dom.js";
import { Pace } from "../shared/pace.js";
import { onSettingsChange } from "../shared/settings.js";
import { capital } from "../shared/text.js";
import { follow } from "./connection.js";
import { remindWhileIdle } from "./reminder.js";
import { peopleAt } from "./verdict.js";

/**
 * @typedef {object} Setting Where a sitting takes place.
 * @property {TableApi} api
 * @property {Frame} frame
 * @property {GameModule} game
 * @property {() => void} reopen Looks at the table afresh: for the next player, or to try again.
 */

/** How long a player sees their finished turn before the curtain falls. */
const LINGER_MILLISECONDS = 700;

/** One viewer's time at the screen. All of that viewer's secrets live here, and end with it. */
export class Sitting {
  #setting;
  #seat;
  #closed;
  #pace = new Pace();
  #restartReminder;
  /** @type {Screen | undefined} */
  #screen;
  /** News that has yet to be shown, oldest first. @type {Moment[]} */
  #waiting = [];
  /** What the screen shows, unless it is acting out an event. @type {Moment | undefined} */
  #showing;
  /** How many events the screen has shown. */
  #shown = 0;
  #isPerforming = false;
  /** Notes are sent one after another, so that the last one written is the one kept. */
  #notesSaved = Promise.resolve();

  /**
   * @param {Setting} setting
   * @param {string | null} seat
   * @param {boolean} recap Whether to begin by acting out the last event again.
   * @param {AbortSignal} closed
   */
  constructor(setting, seat, recap, closed) {
    this.#setting = setting;
    this.#seat = seat;
    this.#closed = closed;
    const { api, frame } = setting;
    follow(api.socketPath, seat, closed, {
      onMoment: (moment) => {
        this.#showTrouble(moment);
        this.#waiting.push(moment);
        this.#catchUp(this.#screen ?? this.#mount(moment, recap));
      },
      onLine: (isUp) =>
        isUp || frame.notify("The table is not answering. Your game is saved; trying again…"),
      onRefusal: ({ message }) => {
        frame.notify(message);
        frame.offerResigning(undefined);
        frame.stage.replaceChildren();
      },
    });
    this.#restartReminder = remindWhileIdle(() => {
      if (this.#showing?.legal.length) this.#screen?.remind();
    }, closed);
    onSettingsChange(() => this.#showing && this.#screen?.show(this.#showing), closed);
    closed.addEventListener("abort", () => this.#pace.skip());
  }

  /**
   * @param {Moment} moment
   * @param {boolean} recap
   */
  #mount(moment, recap) {
    this.#screen = this.#setting.game.mount(moment, this.#controls());
    this.#shown = moment.events.length - Number(recap);
    fill(this.#setting.frame.stage, this.#screen.element);
    return this.#screen;
  }

  /**
   * Shows each waiting moment in turn, including any that arrive meanwhile.
   * @param {Screen} screen
   */
  async #catchUp(screen) {
    if (this.#isPerforming) return;
    this.#isPerforming = true;
    for (let moment = this.#waiting.shift(); moment; moment = this.#waiting.shift()) {
      this.#showing = undefined;
      for (let index = this.#shown; index < moment.events.length; index++) {
        await screen.perform(moment, index);
        if (this.#closed.aborted) return;
      }
      this.#shown = moment.events.length;
      this.#showing = moment;
      screen.show(moment);
      if (moment.legal.length && document.activeElement === document.body) screen.focus();
      this.#restartReminder();
      if (this.#isAnotherPersonsTurn(moment)) return this.#handOver();
    }
    this.#isPerforming = false;
    this.#pace.resume();
  }

  async #handOver() {
    await this.#pace.wait(LINGER_MILLISECONDS);
    if (!this.#closed.aborted) this.#setting.reopen();
  }

  /** @param {Moment} moment */
  #isAnotherPersonsTurn({ to_act, places }) {
    const waitingPeople = peopleAt(places).filter((seat) => to_act.includes(seat));
    return waitingPeople.length > 0 && !waitingPeople.some((seat) => seat === this.#seat);
  }

  /** @param {Moment} moment */
  #showTrouble({ trouble, to_act }) {
    const { frame, reopen } = this.#setting;
    const goesOn = to_act.length > 0;
    frame.notify(trouble?.message, trouble && goesOn && button("Try again", reopen));
    frame.offerResigning(goesOn && this.#seat ? () => this.#resign() : undefined);
  }

  async #resign() {
    const seat = this.#seat ?? "";
    if (
      !(await confirmed(
        `Resign as ${capital(seat)}?`,
        "The other side wins, and the fog lifts.",
        "Resign",
      ))
    )
      return;
    await this.#setting.api.resign(seat).catch((error) => this.#screen?.refuse(refusalIn(error)));
  }

  /** @returns {Controls} */
  #controls() {
    const [{ api }, seat] = [this.#setting, this.#seat ?? ""];
    return {
      act: (action) => api.act(seat, this.#showing?.played ?? 0, action),
      check: async (action) => (await api.check(seat, action)).action,
      propose: async () => (await api.propose(seat)).action,
      keepNotes: (notes) => {
        this.#notesSaved = this.#notesSaved.catch(() => {}).then(() => api.keepNotes(seat, notes));
        return this.#notesSaved;
      },
      afterGame: () => afterGame(api),
      pace: this.#pace,
      closed: this.#closed,
    };
  }
}

/** @param {TableApi} api */
function afterGame(api) {
  const rematch = async () => {
    try {
      location.hash = tableApi((await api.rematch()).id).pageUrl;
    } catch (error) {
      tell("The rematch did not begin", refusalIn(error).message);
    }
  };
  return el(
    "div",
    { class: "buttons" },
    button("Rematch", rematch, "primary"),
    el("a", { class: "button", href: api.recordUrl, download: true }, "Download the record"),
  );
}
