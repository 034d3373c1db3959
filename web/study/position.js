// A made-up position of an army game, and its text. Only the referee reads that, and knows if it is legal.

/** @import { Unveiled } from "../games/army/module.js" */
/** @import { Field } from "../games/army/field.js" */
/** @import { Rank, RankSet, Side } from "../types/army.js" */
/** @import { Square } from "../types/core.js" */
import { homeRows } from "../games/army/field.js";
import { canMove, ranksIn } from "../games/army/ranks.js";
import { SIDES } from "../shared/sides.js";

/**
 * @typedef {object} Placed
 * @property {Side} side
 * @property {Rank} rank
 * @property {boolean} moved
 * @property {RankSet} shown What its enemy knows it to be one of. Empty if that is nothing.
 *
 * @typedef {"hidden" | "found" | "defused" | "clear"} Ground What is under a square, and known of it.
 *
 * @typedef {object} Position
 * @property {Side} mover
 * @property {Record<Square, Placed>} pieces
 * @property {Record<Square, { side: Side, ground: Ground }>} bombs
 */

/** What goes before a square, and after it. @type {Record<Ground, string[]>} */
const SIGNS = { hidden: ["*"], found: ["*", "!"], defused: ["+"], clear: ["-"] };

/** @param {Position} position */
export function textOf({ mover, pieces, bombs }) {
  const armyOf = (/** @type {Side} */ owner) => {
    const standing = Object.entries(pieces).filter(([, { side }]) => side === owner);
    const buried = Object.entries(bombs).filter(([, { side }]) => side === owner);
    const bombWords = buried.map(([square, { ground }]) =>
      SIGNS[ground].toSpliced(1, 0, square).join(""),
    );
    return [...standing.map(([square, piece]) => wordOf(square, piece)), ...bombWords].join(" ");
  };
  return [...SIDES.map(armyOf), mover].join("/");
}

/** @type {(square: Square, piece: Placed) => string} */
function wordOf(square, { rank, moved, shown }) {
  const knowledge = shown === rank ? "!" : shown && `(${shown})`;
  return `${rank}${square}${moved ? "~" : ""}${knowledge}`;
}

/** The position in a view that has both sides' secrets. @param {unknown} unveiled */
export function positionIn(unveiled) {
  const view = /** @type {Unveiled & { mover: Side }} */ (unveiled);
  /** @type {Position} */
  const position = { mover: view.mover, pieces: {}, bombs: {} };
  for (const { side, square, ranks, moved, public_ranks } of view.pieces) {
    const [rank] = ranksIn(ranks);
    const others = view.pieces.filter((it) => it.side === side && it.public_ranks.length > 1);
    // What the counts and its moving tell, the referee works out again.
    const rest = others.map((it) => it.ranks).filter((it) => !moved || canMove(it));
    const isPlain = public_ranks.length > 1 && rest.every((it) => public_ranks.includes(it));
    if (square && rank)
      position.pieces[square] = { side, rank, moved, shown: isPlain ? "" : public_ranks };
  }
  for (const side of SIDES) {
    const { live = [], found = [], defused = [], clear = [] } = view.minefields?.[side] ?? {};
    /** @type {[Ground, Square[]][]} */
    const grounds = [
      ["hidden", live],
      ["found", found],
      ["defused", defused],
      ["clear", clear],
    ];
    for (const [ground, squares] of grounds)
      for (const square of squares) position.bombs[square] = { side, ground };
  }
  return position;
}

/** The position before the first turn. @type {(field: Field, setups: string[]) => Position} */
export function opening(field, setups) {
  /** @type {Position} */
  const position = { mover: "red", pieces: {}, bombs: {} };
  for (const [n, side] of SIDES.entries()) {
    const [letters = "", pegs = ""] = setups[n]?.replaceAll("/", "").split(" ") ?? [];
    for (const [cell, square] of homeRows(field, side).toReversed().flat().entries()) {
      const [rank] = ranksIn(letters.charAt(cell).replace(".", ""));
      if (rank) position.pieces[square] = { side, rank, moved: false, shown: "" };
      if (pegs[cell] === "*") position.bombs[square] = { side, ground: "hidden" };
    }
  }
  return position;
}

/** The address of the analysis board, which is also the link that shares it. @type {(game: string, study: { options: object, position: string, line?: string[] }) => string} */
export function analysisUrl(game, { options, position, line = [] }) {
  const query = new URLSearchParams({ position, options: JSON.stringify(options) });
  if (line.length > 0) query.set("line", line.join(","));
  return `#/analysis/${game}?${query}`;
}
