/** @import { Clash, Side } from "../../types/army.js" */
/** @import { Outcome } from "../../types/core.js" */
/** @import { ArmyView } from "./army.js" */
import { enemyOf } from "../../shared/sides.js";
import { capital } from "../../shared/text.js";
import { tellImposed } from "../../table/verdict.js";
import { whose } from "./army.js";
import { survivors } from "./ranks.js";

/**
 * The events that are no turns.
 * @param {{ kind: "set_up", side: Side } | { kind: "began" } | { kind: "ended", outcome: Outcome<Side> }} event
 * @param {ArmyView} view
 */
export function tellOccasion(event, view) {
  if (event.kind === "ended") return tellEnding(event.outcome);
  if (event.kind === "began") return "The battle begins.";
  return `${capital(whose(event.side, view))} army is ready.`;
}

/** What an attacker does to `struck`. @type {(clash: Clash, struck: string) => string} */
export function tellClash(clash, struck) {
  return {
    attacker_wins: `beats ${struck}`,
    spy_wins: `takes ${struck}`,
    flag_taken: `captures ${struck}`,
    defender_wins: `loses to ${struck}`,
    tie: `ties with ${struck}: both fall`,
  }[clash];
}

/** The same with no rank in it. @param {Clash} clash */
export function tellClashVaguely(clash) {
  const { attacker, defender } = survivors(clash);
  return attacker ? "wins" : defender ? "loses" : "ties";
}

/** @param {Outcome<Side>} outcome */
function tellEnding({ winner, reason }) {
  const loser = winner ? capital(enemyOf(winner)) : "";
  const imposed = tellImposed({ winner, reason }, loser);
  if (imposed) return imposed;
  if (reason === "quiet") return "Too many turns passed with nothing removed.";
  if (!winner) return "Neither side has a piece left to move.";
  return reason === "flag"
    ? `${capital(winner)} has captured the Flag.`
    : `${loser} has no move left.`;
}
