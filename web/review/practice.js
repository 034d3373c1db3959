/** @import { TableApi } from "../shared/api.js" */
/** @import { Frame } from "../table/frame.js" */
/** @import { GameModule, Moment, Screen } from "../table/screen.js" */
/** @import { Review } from "../types/api.js" */
/** @import { Analysis } from "./analysis.js" */
import { patiently } from "../line/line.js";
import { announce } from "../shared/announce.js";
import { Refused, refusalIn } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { button, el, fill } from "../shared/dom.js";
import { playButton, tool } from "../shared/icons.js";
import { absorbSecondTap } from "../shared/taps.js";
import { pointAt, spoken } from "../table/pointing.js";
import { stagedControls } from "../table/staged.js";

/** Goes back to each of one seat's mistakes, from that seat's own view, for another try. */
export class Practice {
  #parts;
  #seat;
  #onEnd;
  #leaving;
  /** The position that the mistake in hand led to. */
  #plays = 0;
  #showing = new AbortController();
  /** @type {{ screen: Screen, moment: Moment } | undefined} */
  #shown;
  #card = el("div", { class: "advice lesson practice" });

  /**
   * @param {{ api: TableApi, frame: Frame, game: GameModule, review: Review, analysis: Analysis }} parts
   * @param {string} seat
   * @param {(plays: number) => void} onEnd
   * @param {AbortSignal} leaving
   */
  constructor(parts, seat, onEnd, leaving) {
    this.#parts = parts;
    this.#seat = seat;
    this.#onEnd = onEnd;
    this.#leaving = leaving;
    leaving.addEventListener("abort", () => this.#showing.abort());
    this.#goOn();
  }

  get #mistakes() {
    return this.#parts.analysis.mistakesOf(this.#seat);
  }

  get #next() {
    return this.#mistakes.find((plays) => plays > this.#plays);
  }

  async #goOn() {
    const { api, frame, game, review } = this.#parts;
    const plays = this.#next;
    if (plays === undefined) return this.#end();
    this.#showing.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    try {
      const update = await patiently(() => api.playablePosition(plays - 1, this.#seat), signal);
      if (signal.aborted) return;
      /** @type {Moment["places"]} */
      const places = update.places.map((it) => ({
        ...it,
        occupant: it.seat === this.#seat ? { kind: "person" } : { kind: "friend" },
      }));
      const moment = { ...update, places, isStaged: true };
      const act = (/** @type {string} */ action) => this.#try(action);
      const screen = game.mount(moment, { ...stagedControls(frame, t.notHere(), signal), act });
      this.#plays = plays;
      this.#shown = { screen, moment };
      screen.show(moment);
      const action = spoken(game, review.plays[plays - 1]?.action ?? "");
      this.#say(
        t.practiceTask({ action }),
        button(t.solution(), () => this.#showSolution()),
      );
      screen.focus();
    } catch (error) {
      frame.notify(refusalIn(error).message);
    }
  }

  /** @param {string} action */
  async #try(action) {
    absorbSecondTap();
    const plays = this.#plays;
    const judge = () => this.#parts.api.attempt(plays - 1, action);
    const [judged] = await patiently(judge, this.#showing.signal);
    if (plays !== this.#plays || this.#showing.signal.aborted) return;
    if (judged?.flaw)
      throw new Refused({ code: "still_wrong", message: judged.fault ?? t.practiceWrong() });
    const { flaw, remedy } = this.#parts.analysis.at(plays - 1) ?? {};
    const isBest = flaw?.better.replaceAll("x", "-") === action.replaceAll("x", "-");
    this.#settle(isBest ? t.practiceBest({ reason: remedy ?? "" }) : t.practiceGood(), [action]);
  }

  #showSolution() {
    const { flaw, remedy, line = [] } = this.#parts.analysis.at(this.#plays - 1) ?? {};
    const action = spoken(this.#parts.game, flaw?.better ?? "");
    this.#settle(t.better({ action, reason: remedy ?? "" }), line);
  }

  /** @type {(words: string, line: string[]) => void} */
  #settle(words, line) {
    const { frame, game } = this.#parts;
    if (!this.#shown) return;
    const { screen, moment } = this.#shown;
    screen.show({ ...moment, legal: [] });
    pointAt({ stage: frame.stage, game }, { line, moment });
    const next = playButton(this.#next ? t.nextMistake() : t.practiceDone(), () => this.#goOn());
    this.#say(words, next);
    next.focus({ preventScroll: true });
  }

  /** @type {(words: string, key: HTMLElement) => void} */
  #say(words, key) {
    const mistakes = this.#mistakes;
    const heading = t.practiceCount({
      number: mistakes.indexOf(this.#plays) + 1,
      count: mistakes.length,
    });
    const close = tool("close", t.backToReview(), () => this.#end());
    const keys = el("span", { class: "advice-keys" }, key, close);
    fill(this.#card, el("div", {}, el("h2", {}, heading), el("p", {}, words)), keys);
    this.#parts.frame.stage.host({ prompt: [this.#card] });
    announce(`${heading}. ${words}`);
  }

  #end() {
    this.#showing.abort();
    if (!this.#leaving.aborted) this.#onEnd(this.#plays);
  }
}
