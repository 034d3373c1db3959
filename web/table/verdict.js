/** @import { Place } from "../types/api.js" */
/** @import { Outcome } from "../types/core.js" */
import { capital } from "../shared/text.js";

/** @param {Place[]} places */
export function peopleAt(places) {
  return places.filter(({ occupant }) => occupant.kind === "person").map(({ seat }) => seat);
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
