// What is printed on the unit: the Troop Check List and the shape of the field.

/** @import { Rank, RankSet, Side } from "../../types/army.js" */
import { layOut } from "../../shared/squares.js";

/** @type {Record<Rank, { name: string, count: number, class: number, note?: string }>} */
export const TROOPS = {
  1: {
    name: "Commanding General",
    count: 1,
    class: 1,
    note: "The strongest, but a Spy who strikes first wins.",
  },
  2: { name: "General", count: 1, class: 1 },
  3: { name: "Colonel", count: 2, class: 1 },
  4: { name: "Major", count: 2, class: 1 },
  5: { name: "Captain", count: 2, class: 2 },
  6: { name: "Lieutenant", count: 2, class: 2 },
  7: { name: "Sergeant", count: 2, class: 2 },
  8: { name: "Miner", count: 5, class: 3, note: "Survives a bomb, and removes it." },
  9: { name: "Scout", count: 5, class: 3, note: "Runs and strikes along any line, diagonals too." },
  S: { name: "Spy", count: 1, class: 1, note: "The weakest, but beats the 1 by striking first." },
  F: { name: "Flag", count: 1, class: 1, note: "Never moves. Whoever strikes it wins." },
};

export const EVERY_RANK = "123456789SF";
export const BOMBS = 6;
export const FIELD = { files: 8, rows: 10 };
/** @type {Side[]} */
export const SIDES = ["red", "blue"];
/** Each side's crest is on one island. */
export const ISLANDS = { red: ["c5", "c6"], blue: ["f5", "f6"] };

const HOME_ROWS = 3;

/** @param {RankSet} ranks */
export function ranksIn(ranks) {
  return /** @type {Rank[]} */ ([...ranks]);
}

/**
 * The rank, if only one is possible.
 * @param {RankSet} ranks
 */
export function onlyRank(ranks) {
  return ranks.length === 1 ? ranksIn(ranks)[0] : undefined;
}

/**
 * @param {Side} side
 * @returns {Side}
 */
export function enemyOf(side) {
  return side === "red" ? "blue" : "red";
}

/**
 * A side's three rows as its player sees them, the front row first.
 * @param {Side} side
 */
export function homeLayout(side) {
  const flipped = side === "blue";
  return layOut({
    files: FIELD.files,
    rows: HOME_ROWS,
    firstRow: flipped ? FIELD.rows - HOME_ROWS : 0,
    flipped,
  });
}
