/** @import { Box } from "../games/index.js" */
/** @import { Guest } from "../stage/stage.js" */
/** @import { Frame } from "../table/frame.js" */
/** @import { GameModule, Moment, Screen } from "../table/screen.js" */
/** @import { Played } from "../types/api.js" */
import { patiently } from "../line/line.js";
import { rehearse } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { absorbSecondTap } from "../shared/taps.js";
import { pointAt } from "../table/pointing.js";
import { stagedControls } from "../table/staged.js";
import { Typist } from "../table/typist.js";

/**
 * @typedef {{ frame: Frame, box: Box, game: GameModule }} Scene
 *
 * @typedef {object} Script A game that no table keeps.
 * @property {object} options
 * @property {string | undefined} [position] A made-up one, to begin at.
 * @property {string} seat Whose screen it is.
 * @property {Played[]} plays
 * @property {boolean} [isLesson]
 */

/** A lesson's, a puzzle's or an analysis's game, on that game's own screen. The referee judges it. */
export class Rehearsal {
  script;
  /** None while events are acted out. @type {Moment | undefined} */
  moment;
  #scene;
  #controls;
  #typist;
  #isTyping = false;
  /** @type {Screen | undefined} */
  #screen;
  /** @type {Guest} */
  #guest = {};

  /**
   * @param {Scene} scene
   * @param {Script} script
   * @param {(action: string) => Promise<void>} onAct
   * @param {AbortSignal} closed
   */
  constructor(scene, script, onAct, closed) {
    const { frame, game } = scene;
    this.script = script;
    this.#scene = scene;
    const act = (/** @type {string} */ action) => {
      absorbSecondTap();
      return onAct(action);
    };
    this.#controls = { ...stagedControls(frame, t.notHere(), closed), act };
    const onToggle = (/** @type {boolean} */ isOpen) => {
      this.#isTyping = isOpen;
      this.host(this.#guest);
      if (!isOpen) this.#screen?.focus();
    };
    /** @type {Typist} */
    this.#typist = new Typist({
      screen: frame.stage.screen,
      game,
      controls: this.#controls,
      moment: () => this.moment,
      deeds: {},
      onToggle,
    });
    frame.offerAids(this.#typist.tool);
  }

  get isClosed() {
    return this.#controls.closed.aborted;
  }

  /** What a seat would know after some more plays. @type {(more: Played[], seat?: string) => Promise<Moment>} */
  async after(more, seat = this.script.seat) {
    const plays = [...this.script.plays, ...more];
    const { isLesson = false, ...script } = this.script;
    const asked = { ...script, game: this.#scene.box.id, seat, plays };
    const update = await patiently(() => rehearse(asked), this.#controls.closed);
    return { ...update, isStaged: true, isLesson };
  }

  /**
   * The one of some legal actions that was `typed`, if any. An illegal one is refused as in a game.
   * @type {(typed: Played, actions: string[]) => Promise<string | undefined>}
   */
  async match(typed, actions) {
    const story = async (/** @type {string} */ action) =>
      JSON.stringify((await this.after([{ ...typed, action }])).events);
    const [tried, ...known] = await Promise.all([typed.action, ...actions].map(story));
    return actions[known.indexOf(tried ?? "")];
  }

  /** @param {Moment} moment */
  show(moment) {
    if (this.isClosed) return;
    const isFirst = !this.#screen;
    this.#screen ??= this.#scene.game.mount(moment, this.#controls);
    this.moment = moment;
    this.#screen.show(moment);
    if (isFirst) this.#screen.focus();
  }

  /** Adds plays to the script, and acts out the events that make `next` of them. @type {(plays: Played[], next: Moment) => Promise<void>} */
  async actOut(plays, next) {
    const shown = this.moment?.events.length ?? 0;
    this.moment = undefined;
    this.script.plays.push(...plays);
    this.point();
    for (let index = shown; index < next.events.length && !this.isClosed; index++)
      await this.#screen?.perform(next, index);
    this.#controls.pace.resume();
  }

  /** Draws an action on the board, or with none takes that away. @param {string} [action] */
  point(action) {
    const { frame, game } = this.#scene;
    const { moment } = this;
    pointAt(
      { stage: frame.stage, game },
      action && moment ? { line: [action], moment } : undefined,
    );
  }

  /** @param {Guest} guest */
  host(guest) {
    this.#guest = guest;
    const prompt = [...(guest.prompt ?? []), this.#isTyping && this.#typist.element];
    if (!this.isClosed) this.#scene.frame.stage.host({ ...guest, prompt });
  }
}

/** A line of a record. @type {(line: string) => Played} */
export function readPlay(line) {
  const [, seat = "", action = "", roll] = /^(\w+) (.+?)(?: \[(\d)\])?$/.exec(line) ?? [];
  return { seat, action, rolls: roll ? [Number(roll)] : [] };
}
