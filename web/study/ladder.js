// A solver's rating in one game, and which puzzle comes next. Both stay in this browser.

/** @import { Box } from "../games/index.js" */
import { BOXES } from "../games/index.js";
import { recall, store } from "../shared/storage.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number} rating
 * @property {number} turns In how many of its own the solver wins.
 * @property {string[]} themes
 * @property {string} seat The solver's.
 * @property {string} [position]
 * @property {string[]} before The plays that lead up to it.
 */

const FIRST_RATING = 1000;
/** Elo's K: how far one puzzle moves a rating, at first and once it has settled. */
const STEP = { first: 120, settled: 32 };
const DAY_MILLISECONDS = 86_400_000;
/** A prime, so that the days' puzzles are neither in order of their ratings nor repeated early. */
const DAILY_STRIDE = 47;

export class Ladder {
  #key;

  /** @param {Box} box */
  constructor({ id }) {
    this.#key = `puzzles.${id}`;
  }

  get rating() {
    return Math.round(this.#saved.rating);
  }

  /** The ids of the puzzles that have been tried, oldest first. */
  get #tried() {
    return this.#saved.tried.split(" ").filter(Boolean);
  }

  get #saved() {
    return recall(this.#key, { rating: FIRST_RATING, tried: "" });
  }

  /** Only a first try is rated. Returns the change. @type {(puzzle: Puzzle, isSolved: boolean) => number} */
  record({ id, rating }, isSolved) {
    const before = this.rating;
    const tried = this.#tried;
    const expected = 1 / (1 + 10 ** ((rating - before) / 400));
    const step = tried.includes(id) ? 0 : Math.max(STEP.first - 8 * tried.length, STEP.settled);
    const after = before + step * (Number(isSolved) - expected);
    const latestLast = [...tried.filter((other) => other !== id), id];
    store(this.#key, { rating: after, tried: latestLast.join(" ") });
    return Math.round(after) - before;
  }

  /** The new puzzle nearest to the rating, or else the one that was tried longest ago. @param {Puzzle[]} puzzles */
  next(puzzles) {
    const { rating } = this;
    const tried = this.#tried;
    const lastTry = (/** @type {Puzzle} */ { id }) => tried.indexOf(id);
    const gap = (/** @type {Puzzle} */ puzzle) => Math.abs(puzzle.rating - rating);
    return puzzles.toSorted((a, b) => lastTry(a) - lastTry(b) || gap(a) - gap(b))[0];
  }
}

/** Today's game, and a number that picks its puzzle. They go by the date on this device alone. */
export function daily(now = new Date()) {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLISECONDS;
  const boxes = BOXES.filter((box) => box.hasPuzzles);
  return { box: boxes[day % boxes.length], number: Math.floor(day / boxes.length) * DAILY_STRIDE };
}
