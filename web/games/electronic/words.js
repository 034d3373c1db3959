// The game in sentences, for the display, the log and screen readers.

/** @import { Place } from "../../types/api.js" */
/** @import { Piece, Rank, RankSet, Side } from "../../types/army.js" */
/** @import { Outcome, Square } from "../../types/core.js" */
/** @import { Blast, Event, View } from "../../types/electronic.js" */
/** @import { Struck } from "./reading.js" */
import { capital, oneOf } from "../../shared/text.js";
import { tellImposed } from "../../table/verdict.js";
import { EVERY_RANK, enemyOf, onlyRank, ranksIn, TROOPS } from "./army.js";
import { survivors } from "./reading.js";

/** @type {Record<number, string>} */
const CLASSES = { 1: "1 to 4, Spy or Flag", 2: "5, 6 or 7", 3: "Miner or Scout" };

/**
 * "Captain (5)", "Spy".
 * @param {Rank} rank
 */
export function rankName(rank) {
  return Number(rank) ? `${TROOPS[rank].name}\u00a0(${rank})` : TROOPS[rank].name;
}

/**
 * "Captain (5)", "5, 6 or 7", "any rank but Flag".
 * @param {RankSet} ranks
 */
export function tellRanks(ranks) {
  const rank = onlyRank(ranks);
  if (rank) return rankName(rank);
  const short = (/** @type {Rank} */ rank) => (Number(rank) ? rank : TROOPS[rank].name);
  const ruledOut = ranksIn(EVERY_RANK).filter((rank) => !ranks.includes(rank));
  if (ruledOut.length === 0) return "any rank";
  return ruledOut.length <= 3
    ? `any rank but ${oneOf(ruledOut.map(short))}`
    : oneOf(ranksIn(ranks).map(short));
}

/**
 * @param {Piece} piece
 * @param {View} view
 */
export function tellPiece({ side, ranks }, view) {
  const rank = onlyRank(ranks);
  return rank
    ? `${whose(side, view)} ${rankName(rank)}`
    : `${whose(side, view)} piece, ${tellRanks(ranks)}`;
}

/**
 * @param {Event} event
 * @param {View} view
 */
export function tellEvent(event, view) {
  switch (event.kind) {
    case "set_up":
      return `${capital(whose(event.side, view))} army is ready.`;
    case "began":
      return "The battle begins.";
    case "moved": {
      const mover = pieceName(event.side, event.piece, blastRank(event.bomb), view);
      return `${capital(mover)} moves from ${event.from} to ${event.to}.${tellBlast(event.bomb)}`;
    }
    case "struck":
      return tellStrike(event, view);
    case "probed":
      return `${capital(event.side)} probes ${event.square}: class ${event.class} (${CLASSES[event.class]}).`;
    case "ended":
      return tellEnding(event.outcome);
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
  const { attacker, defender } = survivors(event.clash);
  return `${side} strikes ${event.to} and ${attacker ? "wins" : defender ? "loses" : "ties"}.`;
}

/**
 * @param {Struck} strike
 * @param {View} view
 */
function tellStrike({ side, piece, target, via, to, clash, attacker, defender, bomb }, view) {
  const spy = clash === "spy_wins";
  const striker = pieceName(side, piece, spy ? "S" : (attacker ?? blastRank(bomb)), view);
  const struck = pieceName(
    enemyOf(side),
    target,
    spy ? "1" : clash === "flag_taken" ? "F" : defender,
    view,
  );
  const result = {
    attacker_wins: `beats ${struck}`,
    spy_wins: `takes ${struck}`,
    flag_taken: `captures ${struck}`,
    defender_wins: `loses to ${struck}`,
    tie: `ties with ${struck}: both fall`,
  }[clash];
  return `${capital(striker)} ${via ? `runs to ${via}, ` : ""}strikes ${to} and ${result}.${tellBlast(bomb)}`;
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

/**
 * A piece by the rank that the event showed, or else by what its owner knows.
 * @param {Side} side
 * @param {Square} id
 * @param {Rank | null} shown
 * @param {View} view
 */
function pieceName(side, id, shown, view) {
  const own = side === view.side ? view.pieces.find((piece) => piece.id === id) : undefined;
  const rank = shown ?? onlyRank(own?.ranks ?? "");
  return `${whose(side, view)} ${rank ? rankName(rank) : "piece"}`;
}

/**
 * @param {Side} side
 * @param {View} view
 */
function whose(side, view) {
  return side === view.side ? "your" : `${capital(side)}'s`;
}

/**
 * Who plays a side, for its station.
 * @param {Place[]} places
 * @param {View} view
 * @returns {(side: Side) => string}
 */
export function playerNames(places, view) {
  return (side) => {
    const { occupant, name } = places.find(({ seat }) => seat === side) ?? {};
    if (occupant?.kind === "computer") return `Computer, strength ${occupant.strength}`;
    return side === view.side ? "You" : (name ?? (view.side ? "Your friend" : "Player"));
  };
}
