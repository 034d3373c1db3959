/** @import { Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
import { Board } from "../../shared/board.js";
import { el } from "../../shared/dom.js";
import { layOut } from "../../shared/squares.js";
import { FIELD, ISLANDS, SIDES } from "./army.js";
import { emblem } from "./emblems.js";

/** @param {Square} square */
export function isIsland(square) {
  return SIDES.some((side) => ISLANDS[side].includes(square));
}

/**
 * The playing field as `near` sees it, with its islands, its lettering and the fog over the far side.
 * @param {Side} near
 */
export function createField(near) {
  const board = new Board(layOut({ ...FIELD, flipped: near === "blue" }), "The field");
  for (const side of SIDES) {
    const top = board.layout.flat().find((square) => ISLANDS[side].includes(square));
    if (top) board.addEffect(top, el("div", { class: `island ${side}` }, emblem(side)));
  }
  board.element.append(el("div", { class: "fog" }));

  /** @type {(style: string, letters: string[]) => HTMLElement} */
  const lettering = (style, letters) =>
    el(
      "div",
      { class: style, "aria-hidden": "true" },
      ...letters.map((letter) => el("span", {}, letter)),
    );
  const rows = lettering(
    "row-numbers",
    board.layout.map(([square = ""]) => square.slice(1)),
  );
  const files = lettering("file-letters", board.layout[0]?.map((square) => square.charAt(0)) ?? []);
  return { board, element: el("div", { class: "field-frame" }, rows, board.element, files) };
}
