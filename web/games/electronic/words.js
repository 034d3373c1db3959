// The game in sentences, for the display, the log and screen readers.

import { enemyOf } from "../../shared/sides.js";
/** @import { Rank } from "../../types/army.js" */
/** @import { Blast, Event, View } from "../../types/electronic.js" */
/** @import { Struck } from "./reading.js" */
import { capital } from "../../shared/text.js";
import { tellClash, tellClashVaguely, tellOccasion } from "../army/words.js";
import { ARMY } from "./army.js";

/** @type {Record<number, string>} */
export const CLASSES = { 1: "1 to 4, Spy or Flag", 2: "5, 6 or 7", 3: "Miner or Scout" };

/**
 * @param {Event} event
 * @param {View} view
 */
export function tellEvent(event, view) {
  switch (event.kind) {
    case "moved": {
      const mover = ARMY.tellActor(event.side, event.piece, blastRank(event.bomb), view);
      return `${capital(mover)} moves from ${event.from} to ${event.to}.${tellBlast(event.bomb)}`;
    }
    case "struck":
      return tellStrike(event, view);
    case "probed":
      return `${capital(event.side)} probes ${event.square}: class ${event.class} (${CLASSES[event.class]}).`;
    default:
      return tellOccasion(event, view);
  }
}

/**
 * An event as it is told to a player who is playing from memory: no rank, and no bomb's square.
 * @param {Event} event
 * @param {View} view
 */
export function tellVaguely(event, view) {
  if (event.kind === "probed") return `${capital(event.side)} probes ${event.square}.`;
  if (event.kind !== "moved" && event.kind !== "struck") return tellEvent(event, view);
  const side = capital(event.side);
  if (event.bomb?.kind === "exploded") {
    return event.kind === "moved"
      ? `${side} loses a piece.`
      : `${side} strikes, and each side loses a piece.`;
  }
  if (event.kind === "moved") return `${side} moves from ${event.from} to ${event.to}.`;
  return `${side} strikes ${event.to} and ${tellClashVaguely(event.clash)}.`;
}

/**
 * @param {Struck} strike
 * @param {View} view
 */
function tellStrike({ side, piece, target, via, to, clash, attacker, defender, bomb }, view) {
  const spy = clash === "spy_wins";
  const striker = ARMY.tellActor(side, piece, spy ? "S" : (attacker ?? blastRank(bomb)), view);
  const struck = ARMY.tellActor(
    enemyOf(side),
    target,
    spy ? "1" : clash === "flag_taken" ? "F" : defender,
    view,
  );
  return `${capital(striker)} ${via ? `runs to ${via}, ` : ""}strikes ${to} and ${tellClash(clash, struck)}.${tellBlast(bomb)}`;
}

/** @param {Blast | null} bomb */
function tellBlast(bomb) {
  if (!bomb) return "";
  return bomb.kind === "defused" ? " It defuses a bomb there." : " A bomb there blows it up.";
}

/**
 * @param {Blast | null} bomb
 * @returns {Rank | null}
 */
export function blastRank(bomb) {
  return bomb && (bomb.kind === "defused" ? "8" : bomb.rank);
}
