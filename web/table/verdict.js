/** @import { Place, Update } from "../types/api.js" */
/** @import { Outcome } from "../types/core.js" */
import { capital } from "../shared/text.js";

/** @param {Place[]} places */
export function peopleAt(places) {
  return places.filter(({ occupant }) => occupant.kind === "person").map(({ seat }) => seat);
}

/**
 * Whether two people share the screen, and one of them is to act.
 * @param {Update} update
 */
export function isBetweenPeople({ places, to_act }) {
  return peopleAt(places).length > 1 && to_act.length > 0;
}

/**
 * "You won", "Blue won" or "A draw".
 * @param {Outcome<string>} result
 * @param {Place[]} places
 */
export function verdict({ winner }, places) {
  if (!winner) return "A draw";
  const people = peopleAt(places);
  if (people.length !== 1) return `${capital(winner)} won`;
  return people.includes(winner) ? "You won" : "The computer won";
}

/**
 * One word for how the game stands, for a screen's `data-state`.
 * @param {Update} update
 */
export function stateOf({ result, legal }) {
  if (result) return "over";
  return legal.length > 0 ? "your-turn" : "waiting";
}

/** The turns before a quiet draw that are counted down. */
const COUNTDOWN = 20;

/**
 * The turns left before a quiet draw, once it is near.
 * @param {{ options: { quiet_limit: number }, quiet_turns: number }} view
 */
export function turnsToQuietDraw({ options, quiet_turns }) {
  const left = options.quiet_limit - quiet_turns;
  return left > 0 && left <= COUNTDOWN ? left : undefined;
}
