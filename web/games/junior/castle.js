/** @import { Token } from "../../shared/board.js" */
/** @import { Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
/** @import { Part } from "./cast.js" */
import { el, svg } from "../../shared/dom.js";
import { portrait } from "./cast.js";

/**
 * @typedef {object} Look
 * @property {Side} side
 * @property {Part | null | undefined} [part] Who shows in the window; none is the castle's back.
 * @property {"shown" | "hidden" | "remembered" | undefined} [manner]
 *   Just turned round, just turned back, or only remembered.
 * @property {boolean} [valued] Whether its battle value is printed.
 */

/** The sides differ in outline and badge as well as colour: round turrets and a heart, spikes and a bolt. */
const SHAPES = {
  blue: {
    walls: "M7 94V25H4L18 3l14 22h-3v-2h9v-8h9v6h6v-6h9v8h9v2h-3L82 3l14 22h-3v69z",
    badge: "M50 55C30 42 38 28 50 37c12-9 20 5 0 18z",
  },
  red: {
    walls: "M7 94V6l13 13L30 5l10 14L50 3l10 16L70 5l10 14L93 6v88z",
    badge: "M54 27 39 46h9l-4 13 17-20h-9z",
  },
};

const DOOR = "M36 94V77a14 14 0 0 1 28 0v17zM50 63v31";
const STONES = "M14 44h11M19 52h10M73 48h12M76 72h10M13 76h12";

/** @param {Look} look */
export function drawCastle({ side, part, manner, valued = false }) {
  const { walls, badge } = SHAPES[side];
  const back = [
    svg("path", { class: "stones", d: STONES }),
    svg("path", { class: "gate", d: DOOR }),
    svg("path", { class: "crest", d: badge }),
  ];
  const front = [svg("rect", { class: "window", x: 12, y: 24, width: 76, height: 66, rx: 14 })];
  return el(
    "span",
    { class: `castle of-${side} ${manner ?? ""}`, "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: "0 0 100 100" },
      svg("path", { class: "walls", d: walls }),
      ...(part ? front : back),
    ),
    part && portrait(side, part),
    valued && Number(part) > 0 && el("b", {}, part),
  );
}

/**
 * @param {string} id
 * @param {Square} square
 * @param {Look} look
 * @returns {Token}
 */
export function castleToken(id, square, look) {
  return { id, square, look: JSON.stringify(look), draw: () => drawCastle(look) };
}
