/** @import { Moment } from "../../table/screen.js" */
/** @import { View } from "../../types/electronic.js" */
/** @import { Unit } from "./unit.js" */
import { capital, counted } from "../../shared/text.js";
import { turnsToQuietDraw, verdict } from "../../table/verdict.js";
import { read } from "./reading.js";
import { tellEvent } from "./words.js";

/**
 * Puts on the display whose turn it is, the count of turns and the last event.
 * Returns the first two as a sentence, for a screen reader.
 * @param {Unit} unit
 * @param {Moment} moment
 */
export function showStatus(unit, moment) {
  const { view, events } = read(moment);
  const isBattle = view.phase === "battle";
  const status = statusOf(moment, view);
  unit.setStatus(status, isBattle ? view.mover : undefined);
  const last = events.at(-1);
  if (last) unit.setMessage(tellEvent(last, view));

  const left = isBattle && turnsToQuietDraw(view);
  const countdown = left && `Draw in ${counted(left, "quiet turn")}`;
  const count = moment.result ? counted(view.turns, "turn") : `Turn ${view.turns + 1}`;
  unit.setCounter(countdown || count, Boolean(countdown));
  return countdown ? `${status}. ${countdown}.` : `${status}.`;
}

/**
 * @param {Moment} moment
 * @param {View} view
 */
function statusOf({ result, places, to_act, legal }, view) {
  if (result) return verdict(result, places);
  if (legal.length > 0) return "Your turn";
  if (to_act.length === 0) return "Read only";
  if (view.phase !== "setup") return `${capital(view.mover)}'s turn`;
  return view.side ? "Waiting for the other army" : "Setting up";
}
