// A battle in pictures: both castles, a star for each point of value, and a sign for why one won.

/** @import { Clash, Side } from "../../types/army.js" */
/** @import { Role } from "../../types/junior.js" */
/** @import { SignName } from "../junior/pictures.js" */
import { el } from "../../shared/dom.js";
import { enemyOf } from "../../shared/sides.js";
import { CAST } from "../junior/cast.js";
import { drawCastle } from "../junior/castle.js";
import { sign } from "../junior/pictures.js";

/** @typedef {{ side: Side, attacker: Role, defender: Role, clash: Clash }} Battle */

/**
 * The two in a battle, the winner first, and why it won.
 * @param {Battle} battle
 */
export function verdictOf({ side, attacker, defender, clash }) {
  const [first, second] = [
    { side, role: attacker },
    { side: enemyOf(side), role: defender },
  ];
  const [winner, loser] = clash === "defender_wins" ? [second, first] : [first, second];
  const [won, lost] = [CAST[winner.role][winner.side], CAST[loser.role][loser.side]];
  /** @type {(reason: SignName, words: string) => { winner: typeof winner, loser: typeof loser, reason: SignName, words: string }} */
  const because = (reason, words) => ({ winner, loser, reason, words });
  if (clash === "tie")
    return because("equal", `The ${won} and the ${lost} are just as strong. Both go!`);
  if (winner.role === "G")
    return because("shield", `The ${won} stands firm, and the ${lost} goes.`);
  if (loser.role === "G") return because("wand", `The ${won}'s magic beats the ${lost}!`);
  if (winner.role < loser.role) return because("trick", `The ${won} tricks the ${lost}!`);
  return because(
    "greater",
    `The ${won} beats the ${lost}: ${winner.role} is more than ${loser.role}.`,
  );
}

/** @param {Battle} battle */
export function drawDuel(battle) {
  const { winner, loser, reason } = verdictOf(battle);
  /** @type {(fighter: typeof winner, fate: string) => HTMLElement} */
  const corner = ({ side, role }, fate) => {
    const stars = Array.from({ length: Number(role) || 0 }, () => sign("star"));
    return el(
      "div",
      { class: fate },
      drawCastle({ side, part: role, valued: true }),
      el("span", { class: "stars" }, ...stars),
    );
  };
  const why = el("div", { class: "why" }, sign(reason));
  return el(
    "div",
    { class: "duel", "aria-hidden": "true" },
    corner(winner, reason === "equal" ? "loses" : "wins"),
    why,
    corner(loser, "loses"),
  );
}
