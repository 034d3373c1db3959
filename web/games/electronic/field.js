/** @import { Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
import { Board } from "../../shared/board.js";
import { el } from "../../shared/dom.js";
import { SIDES } from "../../shared/sides.js";
import { layOut } from "../../shared/squares.js";
import { emblem } from "../army/emblems.js";
import { frameField } from "../army/field.js";
import { FIELD, ISLANDS } from "./army.js";

/** @param {Square} square */
export function isIsland(square) {
  return SIDES.some((side) => ISLANDS[side].includes(square));
}

/**
 * The playing field as `near` sees it, with its islands.
 * @param {Side} near
 */
export function createField(near) {
  const board = new Board(layOut({ ...FIELD, flipped: near === "blue" }), "The field");
  for (const side of SIDES) {
    const top = board.layout.flat().find((square) => ISLANDS[side].includes(square));
    if (top) board.addEffect(top, el("div", { class: `island ${side}` }, emblem(side)));
  }
  return { board, element: frameField(board) };
}
