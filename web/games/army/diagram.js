/** @import { Token } from "../../shared/board.js" */
/** @import { Square } from "../../types/core.js" */
/** @import { Army } from "./army.js" */
import { Board } from "../../shared/board.js";
import { el } from "../../shared/dom.js";
import { layOut } from "../../shared/squares.js";

/** @type {Record<string, string>} */
const MARKS = {
  o: "move",
  "*": "bomb",
  "!": "bomb fault",
  x: "strike",
  "+": "stop",
  "#": "barred",
};

/**
 * A small picture of part of the field.
 *
 * Each row is words: `.` is empty, `r5` is Red's 5, `b?` a hidden Blue piece, and a sign of
 * {@link MARKS} may follow or stand alone. Arrows name squares of the picture, `a1` at its lower left.
 * @param {Army} army
 * @param {string} caption
 * @param {string[]} rows
 * @param {Record<string, Square[]>} [arrows] By style.
 */
export function drawDiagram(army, caption, rows, arrows = {}) {
  const words = rows.map((row) => row.split(/ +/));
  const board = new Board(layOut({ files: words[0]?.length ?? 0, rows: rows.length }), caption);
  const wordAt = (/** @type {Square} */ square) =>
    words[board.cell(square).y]?.[board.cell(square).x] ?? "";
  /** @type {(square: Square) => Token[]} */
  const tokenAt = (square) => {
    const [, colour, rank = ""] = /^([rb])(.)/.exec(wordAt(square)) ?? [];
    const look = { ranks: rank === "?" ? "" : rank, faceUp: rank !== "?" };
    return colour
      ? [army.token(square, square, { side: colour === "r" ? "red" : "blue", ...look })]
      : [];
  };
  board.setTokens(board.layout.flat().flatMap(tokenAt));
  board.paint((square) => ({
    label: square,
    marks: [MARKS[wordAt(square).slice(-1)], tokenAt(square).length > 0 && "occupied"],
  }));
  board.setArrows(
    Object.entries(arrows).map(([style, squares]) => ({ squares, style: `${style}-arrow` })),
  );
  board.element.setAttribute("aria-hidden", "true");
  return el("figure", { class: "diagram" }, board.element, el("figcaption", {}, caption));
}
