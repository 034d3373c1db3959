/** @import { Child } from "../../shared/dom.js" */
/** @import { Pace } from "../../shared/pace.js" */
/** @import { Part } from "../../shared/sound.js" */
/** @import { Moment } from "../../table/screen.js" */
/** @import { Side } from "../../types/army.js" */
import { Board } from "../../shared/board.js";
import { el } from "../../shared/dom.js";
import { enemyOf } from "../../shared/sides.js";
import { blast, lengthOf, play, roll, tune } from "../../shared/sound.js";
import { layOut } from "../../shared/squares.js";
import { capital } from "../../shared/text.js";
import { Display, playerNames } from "../army/display.js";
import { emblem } from "../army/emblems.js";
import { frameField, homeRows } from "../army/field.js";
import { read } from "./reading.js";

const FIELD = { files: 10, rows: 10, homeRows: 4 };
const LAKES = ["c5", "d5", "c6", "d6", "g5", "h5", "g6", "h6"];

/** @satisfies {Record<string, Part[]>} */
const SOUNDS = {
  began: [roll(0.4), tune("G3 C4 E4 G4:3", 0.09)],
  step: [roll(0.04)],
  charge: [roll(0.32)],
  won: [tune("G4 C5 E5:3", 0.08)],
  lost: [tune("E4 C4 A3:3", 0.09)],
  tie: [tune("D4:2 D4:3", 0.09)],
  bomb: [blast(0.7)],
  ended: [tune("C4 E4 G4 C5:2 G4 C5 E5:4", 0.1)],
  refusal: [tune("A2:2", 0.08)],
  reminder: [tune("E4 G4", 0.09)],
};

/** However fast the animation, a sound is squeezed no further than this. */
const BRISKEST_SOUND = 0.6;

/** @param {string} square */
export const bareSquare = (square) => (LAKES.includes(square) ? "lake" : "empty");

/** The table on which the map lies, with a place for each player. */
export class Desk extends Display {
  #pace;

  /**
   * @param {Moment} first
   * @param {Pace} pace
   */
  constructor(first, pace) {
    super();
    const { view } = read(first);
    const [near, playerOf] = [view.side ?? "red", playerNames(first, view)];
    /** @type {(side: Side, place: string) => HTMLElement} */
    const station = (side, place) =>
      el(
        "p",
        { class: `standard ${place} ${side}`, "data-side": side },
        emblem(side),
        el("b", {}, capital(side)),
        el("span", {}, playerOf(side)),
      );
    this.#pace = pace;
    this.near = near;
    this.home = homeRows(FIELD, near);
    this.board = new Board(layOut({ ...FIELD, flipped: near === "blue" }), "The map");
    this.stations = [station(enemyOf(near), "far"), station(near, "near")];
  }

  /**
   * On a narrow screen the two sides go under the map.
   * @param {string} style
   * @param {Child[]} right
   * @param {Child[]} left
   */
  assemble(style, right, left) {
    return el(
      "div",
      { class: `campaign ${style}` },
      frameField(this.board),
      el("div", { class: "flank right" }, ...right),
      el("div", { class: "flank left" }, ...left),
    );
  }

  /** Returns its length in milliseconds, at normal speed. @param {keyof typeof SOUNDS} name */
  sound(name) {
    play(SOUNDS[name], Math.max(this.#pace.scale, BRISKEST_SOUND));
    return lengthOf(SOUNDS[name]);
  }

  /** @override @type {Display["refuse"]} */
  refuse(reason, ...remedies) {
    super.refuse(reason, ...remedies);
    this.sound("refusal");
  }

  /** @override */
  remind() {
    super.remind();
    this.sound("reminder");
  }
}
