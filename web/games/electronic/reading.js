// Gives the table's untyped news this game's types, and reads the plain facts in it.

/** @import { Update } from "../../types/api.js" */
/** @import { Clash, Piece, Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
/** @import { Event, Minefield, View } from "../../types/electronic.js" */
import { EVERY_RANK } from "./army.js";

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

/** @param {Clash} clash */
export function survivors(clash) {
  return {
    attacker: clash !== "defender_wins" && clash !== "tie",
    defender: clash === "defender_wins",
  };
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
 * The view as it looked before its latest events, so that they can be acted out. What they taught
 * is left out too, or it would spoil them.
 * @param {View} view
 * @param {Event[]} latest
 * @returns {View}
 */
export function rewind(view, latest) {
  const pieces = new Map(view.pieces.map((piece) => [piece.id, piece]));
  /** @type {(id: Square, square: Square) => void} */
  const putBack = (id, square) => {
    const piece = pieces.get(id);
    if (piece)
      pieces.set(id, {
        ...piece,
        square,
        ranks: piece.side === view.side ? piece.ranks : EVERY_RANK,
      });
  };
  for (const event of latest.filter(isTurn).reverse()) {
    if (event.kind === "probed") putBack(event.target, event.square);
    else if (event.kind === "struck") putBack(event.target, event.to);
    if (event.kind !== "probed") putBack(event.piece, event.from);
  }
  return { ...view, pieces: [...pieces.values()] };
}

/**
 * The view of a player who has chosen to play from memory: the board, and their own secrets.
 * @param {View} view
 * @returns {View}
 */
export function forget(view) {
  /** @type {(piece: Piece) => Piece} */
  const forgetPiece = (piece) => {
    const ranks = piece.side === view.side ? piece.ranks : EVERY_RANK;
    return { ...piece, ranks, public_ranks: EVERY_RANK, moved: false };
  };
  /** @type {(side: Side) => Minefield} */
  const forgetBombs = (side) => {
    const { live = [], defused = [] } = side === view.side ? view.minefields[side] : {};
    return { live, defused, found: [], clear: [] };
  };
  const minefields = { red: forgetBombs("red"), blue: forgetBombs("blue") };
  return { ...view, minefields, pieces: view.pieces.map(forgetPiece) };
}
