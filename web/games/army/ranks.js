/** @import { Clash, Rank, RankSet } from "../../types/army.js" */

/** @param {RankSet} ranks */
export function ranksIn(ranks) {
  return /** @type {Rank[]} */ ([...ranks]);
}

/**
 * The rank, if only one is possible.
 * @param {RankSet} ranks
 */
export function onlyRank(ranks) {
  return ranks.length === 1 ? ranksIn(ranks)[0] : undefined;
}

/** @param {string} rank */
export const canMove = (rank) => rank !== "F" && rank !== "B";

/** @param {Clash} clash */
export function survivors(clash) {
  return {
    attacker: clash !== "defender_wins" && clash !== "tie",
    defender: clash === "defender_wins",
  };
}
