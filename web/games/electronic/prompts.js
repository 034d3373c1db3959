// What the display and a screen reader say that the player can do.

/** @import { Intent, Offer, Turn } from "./intent.js" */
import { coordinates } from "../../shared/squares.js";

/** @type {Record<Offer, string>} */
export const OFFER_WORDS = {
  move: "move here",
  stop: "move here, and strike if you wish",
  strike: "strike",
  reach: "run up and strike",
  probe: "probe",
  striker: "can strike",
};

/**
 * @param {Intent} intent
 * @param {Offer[]} offered
 */
export function promptFor({ armed, from, via, target }, offered) {
  if (armed === "probe") return "Press any enemy piece to learn its class.";
  if (!from)
    return armed ? "Press the piece that is to strike." : "Choose a piece to move or strike with.";
  if (via)
    return armed
      ? "Now press the enemy to strike."
      : `Strike a ringed enemy from ${via}, or stop there.`;
  if (target) return `Choose the square from which to strike ${target}.`;
  if (offered.length === 0)
    return `This piece cannot ${armed ? "strike" : "go anywhere"} now. Choose another.`;
  if (armed) return "Now press the enemy to strike.";
  if (offered.includes("reach"))
    return "A dot moves, a solid ring strikes from here, a dashed ring needs a run first.";
  return offered.includes("strike") ? "Move to a dot, or strike a ringed enemy." : "Move to a dot.";
}

/**
 * Names the turn under the pointer, so that a run and a strike from afar are never confused.
 * @param {Turn} turn
 */
export function previewOf({ kind, from, via, to }) {
  if (kind === "probe") return `Probe ${to}.`;
  if (kind === "move") return `Move to ${to}.`;
  if (via) return `Run to ${via}, then strike ${to}.`;
  const [start, end] = [coordinates(from ?? to), coordinates(to)];
  const isFar = Math.max(Math.abs(start.file - end.file), Math.abs(start.row - end.row)) > 1;
  return isFar ? `Strike ${to} from afar, without leaving ${from}.` : `Strike ${to}.`;
}
