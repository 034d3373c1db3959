// Ready-made orders for the Barracks.

/** @import { Card } from "../../types/sneak.js" */
import { shuffled } from "../../shared/shuffled.js";
import { readSetup, VALUES } from "./deck.js";

const RISING = VALUES.slice(1);
const FALLING = [...RISING].reverse().join("");
/** Below the first three cards that are trained, and within reach of one raid's flips after that. */
const BURIED = 4;

/**
 * Every Barracks in one order, with a Joker at `depth` in two of them, chosen by chance.
 * @param {string} values
 * @param {number} depth
 */
function uniform(values, depth) {
  const guarded = `${values.slice(0, depth)}X${values.slice(depth)}`;
  return readSetup(shuffled([values, values, guarded, guarded]).join("/"));
}

export const strongestFirst = () => uniform(FALLING, BURIED);

/** @type {Record<string, () => Card[][]>} */
export const PRESETS = {
  "Strongest first": strongestFirst,
  "Weakest first": () => uniform(RISING, BURIED),
  "Jokers on top": () => uniform(FALLING, 0),
  Shuffled: () => uniform(RISING, 0).map(shuffled),
};
