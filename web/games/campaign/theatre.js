/** @import { Event, View } from "../../types/classic.js" */
/** @import { Stage } from "../army/stage.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Struck } from "./reading.js" */
import { announce } from "../../shared/announce.js";
import { enemyOf } from "../../shared/sides.js";
import { survivors } from "../army/ranks.js";
import { BEATS } from "../army/stage.js";

/** How long both ranks stay in sight, in milliseconds at normal speed. */
const REVEAL = 850;

/**
 * Acts an event out on the map. The `words` for it come only with its result.
 * @param {{ stage: Stage, desk: Desk }} theatre
 * @param {Event} event
 * @param {View} view
 * @param {string} words
 */
export async function actOut({ stage, desk }, event, view, words) {
  const tell = () => {
    desk.setMessage(words);
    announce(words);
  };
  if ("piece" in event && event.side !== view.side) await stage.wait(BEATS.breath);
  if (event.kind === "struck") return attack({ stage, desk }, event, view, tell);
  if (event.kind !== "set_up") tell();
  if (event.kind === "moved") {
    stage.walk(event.piece, event.to);
    desk.sound("step");
    await stage.wait(BEATS.glide);
  } else if (event.kind !== "set_up") desk.sound(event.kind);
}

/**
 * @param {{ stage: Stage, desk: Desk }} theatre
 * @param {Struck} strike
 * @param {View} view
 * @param {() => void} tell
 */
async function attack({ stage, desk }, strike, view, tell) {
  const { side, piece, target, from, to } = strike;
  desk.setMessage(`${side === view.side ? "You attack" : "An attack on"} ${to}…`);
  const sparks = stage.effect(to, "clash");
  stage.lunge(piece, from, to);
  desk.sound("charge");
  await stage.tremble([piece, target]);
  sparks.remove();

  stage.turnOver(target, to, enemyOf(side), strike.defender);
  stage.turnOver(piece, from, side, strike.attacker);
  stage.lunge(piece, from, to);
  tell();
  const { attacker, defender } = survivors(strike.clash);
  const isBlast = defender && strike.defender === "B";
  const isGood = attacker === (side === (view.side ?? side));
  desk.sound(isBlast ? "bomb" : attacker === defender ? "tie" : isGood ? "won" : "lost");
  await stage.wait(REVEAL);
  const blast = isBlast ? stage.effect(to, "exploded") : undefined;
  await stage.fell([...(attacker ? [] : [piece]), ...(defender ? [] : [target])]);
  if (attacker) stage.walk(piece, to);
  await stage.wait(BEATS.glide);
  blast?.remove();
}
