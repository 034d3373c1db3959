// Gives the table's untyped news this game's types, and reads the plain facts in it.

/** @import { Update } from "../../types/api.js" */
/** @import { Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
/** @import { Event, Minefield, View } from "../../types/electronic.js" */
import { remembers } from "../../shared/settings.js";
import { ARMY } from "./army.js";

/**
 * @typedef {Extract<Event, { kind: "moved" }>} Moved
 * @typedef {Extract<Event, { kind: "struck" }>} Struck
 * @typedef {Extract<Event, { kind: "probed" }>} Probed
 * @typedef {Moved | Struck | Probed} TurnEvent
 */

/** @param {Update} update */
export function read({ view, events }) {
  return { view: /** @type {View} */ (view), events: /** @type {Event[]} */ (events) };
}

/**
 * @param {Event} event
 * @returns {event is TurnEvent}
 */
export function isTurn(event) {
  return event.kind === "moved" || event.kind === "struck" || event.kind === "probed";
}

/**
 * The squares that a turn touched, in order.
 * @param {TurnEvent} event
 * @returns {Square[]}
 */
export function pathOf(event) {
  if (event.kind === "probed") return [event.square];
  return event.kind === "struck" && event.via
    ? [event.from, event.via, event.to]
    : [event.from, event.to];
}

/**
 * The view as it looked before its latest events.
 * @param {View} view
 * @param {Event[]} latest
 * @returns {View}
 */
export function rewind(view, latest) {
  /** @type {(turn: TurnEvent) => [Square, Square][]} */
  const placesBefore = (turn) => {
    if (turn.kind === "probed") return [[turn.target, turn.square]];
    return turn.kind === "moved"
      ? [[turn.piece, turn.from]]
      : [
          [turn.piece, turn.from],
          [turn.target, turn.to],
        ];
  };
  return {
    ...view,
    pieces: ARMY.putBack(view, latest.filter(isTurn).reverse().flatMap(placesBefore)),
  };
}

/**
 * The view without what the memory aid may not keep.
 * @param {View} view
 * @returns {View}
 */
export function forget(view) {
  /** @type {(side: Side) => Minefield} */
  const forgetBombs = (side) => {
    if (view.phase === "over" || remembers(side)) return view.minefields[side];
    const { live = [], defused = [] } = side === view.side ? view.minefields[side] : {};
    return { live, defused, found: [], clear: [] };
  };
  const minefields = { red: forgetBombs("red"), blue: forgetBombs("blue") };
  return { ...view, minefields, pieces: ARMY.forget(view) };
}
