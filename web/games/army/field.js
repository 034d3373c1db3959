/** @import { Board } from "../../shared/board.js" */
/** @import { Side } from "../../types/army.js" */
import { el } from "../../shared/dom.js";
import { layOut } from "../../shared/squares.js";

/**
 * A side's own rows as its player sees them, the front row first.
 * @param {{ files: number, rows: number, homeRows: number }} field
 * @param {Side} side
 */
export function homeRows({ files, rows, homeRows }, side) {
  const flipped = side === "blue";
  return layOut({ files, rows: homeRows, firstRow: flipped ? rows - homeRows : 0, flipped });
}

/** A board with its lettering, and the fog over its far side. @param {Board} board */
export function frameField(board) {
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
  return el("div", { class: "field-frame" }, rows, board.element, files);
}
