/** @import { Place, Update } from "../types/api.js" */
/** @import { Outcome } from "../types/core.js" */
import { capital } from "../shared/text.js";

/** @param {Place[]} places */
export function peopleAt(places) {
  return places.filter(({ occupant }) => occupant.kind === "person").map(({ seat }) => seat);
}

/** @type {(places: Place[], seat: string) => boolean} */
export function isComputer(places, seat) {
  const kind = places.find((place) => place.seat === seat)?.occupant.kind;
  return kind === "computer" || kind === "bot";
}

/** Whether one person here plays the computer or a bot. @param {Place[]} places */
export function isAgainstComputer(places) {
  return peopleAt(places).length === 1 && places.some(({ seat }) => isComputer(places, seat));
}

/** Whether a person at another device has the other seat. @param {Update} update */
export function isWithFriend({ company, places }) {
  return company !== null && !places.some(({ seat }) => isComputer(places, seat));
}

/** What to call whoever plays a seat. @type {(places: Place[], seat: string) => string} */
export function nameAt(places, seat) {
  return places.find((place) => place.seat === seat)?.name ?? capital(seat);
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
  if (people.length === 1 && people.includes(winner)) return "You won";
  const kind = places.find(({ seat }) => seat === winner)?.occupant.kind;
  return kind === "computer" ? "The computer won" : `${nameAt(places, winner)} won`;
}

/**
 * Why a game ended, if that was not by its own rules.
 * @param {Outcome<string>} result
 * @param {Place[]} places
 */
export function imposedEnding(result, places) {
  const loser = places.find(({ seat }) => seat !== result.winner)?.seat ?? "";
  return tellImposed(result, nameAt(places, loser));
}

/**
 * {@link imposedEnding}, given what to call the loser.
 * @param {Outcome<string>} result
 * @param {string} loser
 */
export function tellImposed({ winner, reason }, loser) {
  /** @type {Partial<Record<typeof reason, string>>} */
  const sentences = {
    resigned: `${loser} has resigned.`,
    forfeit: winner ? `${loser} has forfeited.` : "Both have forfeited.",
    abandoned: winner ? `${loser} has left the game.` : "Both have left the game.",
    timeout: winner ? `${loser} ran out of time.` : "Both clocks ran out.",
    agreed: "A draw was agreed.",
    round_limit: "The game reached its longest allowed length.",
  };
  return sentences[reason];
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
