/** @import { Update } from "../../types/api.js" */
/** @import { Event, View } from "../../types/classic.js" */
/** @import { Square } from "../../types/core.js" */

/**
 * @typedef {Extract<Event, { kind: "struck" }>} Struck
 * @typedef {Extract<Event, { kind: "moved" }> | Struck} TurnEvent
 */

/** Gives the table's untyped news this game's types. @param {Update} update */
export const read = ({ view, events }) =>
  /** @type {{ view: View, events: Event[] }} */ ({ view, events });

/**
 * @param {Event} event
 * @returns {event is TurnEvent}
 */
export const isTurn = (event) => "piece" in event;

/** Where a turn's pieces stood before it. @type {(turn: TurnEvent) => [id: Square, square: Square][]} */
export function placesBefore(turn) {
  return turn.kind === "moved"
    ? [[turn.piece, turn.from]]
    : [
        [turn.piece, turn.from],
        [turn.target, turn.to],
      ];
}
