// The parts of a rule page that both games have.

/** @import { Program } from "./program.js" */
import { el } from "../../shared/dom.js";
import { points, rule, section } from "../../shared/rule-page.js";

/**
 * A corner of the board. A capital letter is a piece that is lit, and `*` a square to move to.
 * @param {Program} program
 * @param {Record<string, string>} seats By the letter that stands for each.
 * @param {string} rows From the top, with a blank between them.
 * @param {string} caption
 */
export function diagram(program, seats, rows, caption) {
  const lines = rows.split(" ");
  const squares = lines.flatMap((line, y) =>
    [...line].map((sign, x) => {
      const seat = seats[sign.toLowerCase()];
      const attributes = {
        class: "disc",
        "data-seat": seat,
        "data-decisive": sign !== sign.toLowerCase(),
      };
      const shade = (x + lines.length - y) % 2 ? "dark" : "light";
      const square = { class: shade, "data-target": sign === "*" };
      return el("div", square, seat && el("div", attributes, program.drawPiece(seat)));
    }),
  );
  const board = { class: "board-diagram", "--files": lines[0]?.length, "aria-hidden": "true" };
  return el("figure", {}, el("div", board, ...squares), el("figcaption", {}, caption));
}

/** @param {string} arrowsAndEnter What those keys do in this game. */
export function theKeys(arrowsAndEnter) {
  return section(
    "The keys",
    points(
      arrowsAndEnter,
      "Swap lets the computer begin, or changes sides with it on your turn. While it thinks, Swap makes it move now.",
      "Take back undoes your last move, and any reply. It works after the end too. Between two people, the other has to agree.",
      "Against the computer, Show me marks each of your moves with what it leads to if both sides then play perfectly. “Wins in 7” counts the winner's moves. Only what is proved is shown.",
      "Set up lets you arrange any playable position. Enter begins a new game from it, with you to move, and the old game stays on the shelf.",
    ),
    rule(
      "The board buzzes at an illegal move, and speaks each move if this device has an English voice. With a keyboard, the arrows go from square to square and Enter presses one.",
    ),
  );
}
