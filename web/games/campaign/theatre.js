/** @import { Event, View } from "../../types/classic.js" */
/** @import { Motion } from "../army/motion.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Struck } from "./reading.js" */
import { announce } from "../../shared/announce.js";
import { t } from "../../shared/catalogue.js";
import { enemyOf } from "../../shared/sides.js";
import { isOwn } from "../army/army.js";
import { callRanks } from "../army/calling.js";
import { BEATS } from "../army/motion.js";
import { survivors } from "../army/ranks.js";

/** How long both ranks stay in sight, in milliseconds at normal speed. */
const REVEAL = 850;

/**
 * Acts an event out on the map. The `words` for it come only with its result.
 * @param {{ motion: Motion, desk: Desk }} theatre
 * @param {Event} event
 * @param {View} view
 * @param {string} words
 */
export async function actOut({ motion, desk }, event, view, words) {
  const tell = () => {
    desk.setMessage(words);
    announce(words);
  };
  if ("piece" in event && event.side !== view.side) await motion.wait(BEATS.breath);
  if (event.kind === "struck") return attack({ motion, desk }, event, view, tell);
  if (event.kind !== "set_up") tell();
  if (event.kind === "moved") {
    motion.walk(event.piece, event.to);
    desk.sound("step");
    await motion.wait(BEATS.glide);
  } else if (event.kind !== "set_up") desk.sound(event.kind);
}

/**
 * @param {{ motion: Motion, desk: Desk }} theatre
 * @param {Struck} strike
 * @param {View} view
 * @param {() => void} tell
 */
async function attack({ motion, desk }, strike, view, tell) {
  const { side, piece, target, from, to } = strike;
  desk.setMessage(isOwn(side, view) ? t.youAttack({ to }) : t.anAttack({ to }));
  const sparks = motion.effect(to, "clash");
  motion.lunge(piece, from, to);
  desk.sound("charge");
  await motion.tremble([piece, target]);
  sparks.remove();

  motion.turnOver(target, to, enemyOf(side), strike.defender);
  motion.turnOver(piece, from, side, strike.attacker);
  motion.lunge(piece, from, to);
  tell();
  callRanks(motion.army, [
    [side, strike.attacker],
    [enemyOf(side), strike.defender],
  ]);
  const { attacker, defender } = survivors(strike.clash);
  const isBlast = defender && strike.defender === "B";
  const isGood = attacker === (side === (view.side ?? side));
  desk.sound(isBlast ? "bomb" : attacker === defender ? "tie" : isGood ? "won" : "lost");
  await motion.wait(REVEAL);
  const blast = isBlast ? motion.effect(to, "exploded") : undefined;
  await motion.fell([...(attacker ? [] : [piece]), ...(defender ? [] : [target])]);
  if (attacker) motion.walk(piece, to);
  await motion.wait(BEATS.glide);
  blast?.remove();
}
