// The game in sentences, for the display, the log and screen readers.

/** @import { Event, View } from "../../types/classic.js" */
/** @import { Army } from "../army/army.js" */
/** @import { TurnEvent } from "./reading.js" */
import { enemyOf } from "../../shared/sides.js";
import { capital } from "../../shared/text.js";
import { tellClash, tellClashVaguely, tellOccasion } from "../army/words.js";
import { isTurn } from "./reading.js";

/** @type {(army: Army, event: Event, view: View) => string} */
export function tellEvent(army, event, view) {
  if (!isTurn(event)) return tellOccasion(event, view);
  const { side, piece, from, to } = event;
  if (event.kind === "moved")
    return `${capital(army.tellActor(side, piece, null, view))} moves from ${from} to ${to}.`;
  const attacker = capital(army.tellActor(side, piece, event.attacker, view));
  const defender = army.tellActor(enemyOf(side), event.target, event.defender, view);
  const isDefused = event.defender === "B" && event.clash === "attacker_wins";
  return `${attacker} attacks ${to} and ${isDefused ? `defuses ${defender}` : tellClash(event.clash, defender)}.`;
}

/** A turn as it is told to a player who is playing from memory. @param {TurnEvent} turn */
export function tellVaguely(turn) {
  return turn.kind === "moved"
    ? `${capital(turn.side)} moves from ${turn.from} to ${turn.to}.`
    : `${capital(turn.side)} attacks ${turn.to} and ${tellClashVaguely(turn.clash)}.`;
}

/** The rule that forbids a move, by its name. @param {View["forbidden"][number]} forbidden */
export const ruleAgainst = ({ reason }) => `the ${reason.code.replace("_", "-")} rule`;
