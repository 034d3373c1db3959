// Why one friend beats another, in words and in pictures.

/** @import { Rank, Side } from "../../types/army.js" */
/** @import { Struck } from "../campaign/reading.js" */
/** @import { SignName } from "../junior/pictures.js" */
import { t } from "../../shared/catalogue.js";
import { enemyOf } from "../../shared/sides.js";
import { drawFight } from "../junior/fight.js";
import { drawFriend, FRIENDS } from "./cast.js";

/** @typedef {{ side: Side, rank: Rank | null }} Friend A defender that wins may stay secret. */

/** @param {Struck} strike */
export function explainFight({ side, attacker, defender, clash }) {
  /** @type {[Friend, Friend]} */
  const both = [
    { side, rank: attacker },
    { side: enemyOf(side), rank: defender },
  ];
  const [winner, loser] = clash === "defender_wins" ? [both[1], both[0]] : both;
  const { reason, words } = reasonFor(clash === "tie", winner.rank, loser.rank ?? attacker);
  const fighter = (/** @type {Friend} */ { side, rank }) => ({
    picture: drawFriend(side, rank),
    stars: rank ? Number(FRIENDS.number(rank)) : 0,
  });
  return { winner, reason, words, picture: drawFight(fighter(winner), fighter(loser), reason) };
}

/** @type {(isTie: boolean, winner: Rank | null, loser: Rank) => { reason: SignName, words: string }} */
function reasonFor(isTie, winner, loser) {
  const lost = FRIENDS.troop(loser).name;
  if (!winner) return { reason: "shield", words: t.duelSecretWins({ lost }) };
  const names = { won: FRIENDS.troop(winner).name, lost };
  if (isTie) return { reason: "equal", words: t.duelTie({ lost }) };
  if (loser === "F") return { reason: "cup", words: t.duelFlagFound({ won: names.won }) };
  if (loser === "B") return { reason: "wand", words: t.duelDefused() };
  if (winner === "B") return { reason: "shield", words: t.duelBoom({ lost }) };
  if (winner === loser) return { reason: "trick", words: t.duelFirstWins({ lost }) };
  if (winner === "S") return { reason: "trick", words: t.duelSpyTricks() };
  return {
    reason: "greater",
    words: t.duelBigger({ ...names, more: FRIENDS.number(winner), less: FRIENDS.number(loser) }),
  };
}
