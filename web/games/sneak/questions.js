// What the rules ask, and what each answer would lead to.

import { enemyOf } from "../../shared/sides.js";
/** @import { Side } from "../../types/army.js" */
/** @import { Card, Prompt } from "../../types/sneak.js" */
/** @import { Ask, Offer } from "./desk.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Fight, Scene } from "./scene.js" */
import { capital, counted } from "../../shared/text.js";
import { nameOf, sum } from "./deck.js";
import { inPlay } from "./scene.js";
import { naming } from "./words.js";

/**
 * @typedef {object} Asking
 * @property {Scene} scene
 * @property {Prompt} prompt
 * @property {Plan} plan
 * @property {Card | null} nextCard
 * @property {boolean} isShared Both people are watching, so nothing may depend on a hand.
 */

/**
 * @param {Asking} asking
 * @returns {Ask}
 */
export function ask(asking) {
  const { scene, prompt } = asking;
  const { question, side } = prompt;
  if (scene.fight) return askInFight(asking, scene.fight);
  if (question.kind === "attack") return askToRaid(asking);
  if (question.kind === "advance") return askToAdvance(asking);
  if (question.kind !== "flip") return askToTrain(asking);

  const enemy = scene.forces[enemyOf(side)];
  const isLast = sum(enemy.barracks) === 1;
  const next = question.after_fight
    ? "Your raiders then go to the Fronts."
    : `Your raiders then fight the ${counted(enemy.base, "card")} in the Base.`;
  return {
    title: `Flip up to ${counted(question.left, "card")}`,
    help: `Press an enemy Barracks to remove its top card. A Joker would remove your ${counted(scene.forces[side].raiders, "raider")}.${isLast ? " This last card ends the game." : ""}`,
    offers: [{ label: "Stop flipping", action: "stop", leadsTo: next }],
  };
}

/** @type {(asking: Asking) => Ask} */
function askToRaid({ plan }) {
  const pass = { label: "No raid", action: "pass", leadsTo: "Go on to Advance." };
  if (plan.movable.length === 0) {
    const help = "Only cards under a Front can raid, and you have none there.";
    return { title: "Nothing can raid yet", help, offers: [{ ...pass, isMain: true }] };
  }
  const { length } = plan.raiders;
  const raid = {
    label: length ? `Raid with ${length}` : "Raid",
    action: length ? `raid ${plan.raiders.join(" ")}` : undefined,
    leadsTo: length ? "Flip up to 3 cards, then fight the Base." : "Choose the raiders first.",
    isMain: true,
  };
  const help = "Choose cards under your Fronts, or drag them to the enemy Base.";
  return { title: "Will you raid?", help, offers: [pass, raid] };
}

/** @type {(asking: Asking) => Ask} */
function askToAdvance({ plan }) {
  const { moves, strays } = plan;
  /** @type {Offer} */
  const offer =
    strays.length > 0
      ? { label: "Advance", leadsTo: `Send ${counted(strays.length, "raider")} to a Front first.` }
      : moves.length > 0
        ? {
            label: `Advance ${counted(moves.length, "card")}`,
            action: `advance ${moves.join(" ")}`,
            leadsTo: "You fight wherever they find the enemy.",
            isMain: true,
          }
        : { label: "Move nothing", action: "pass", leadsTo: "Go on to Train." };
  if (plan.movable.length === 0) {
    const help = "Only trained cards can move, and you have none.";
    return { title: "Nothing can advance yet", help, offers: [{ ...offer, isMain: true }] };
  }
  const help = "Choose cards and press a lit place, or drag them there.";
  return { title: "Where do your cards go?", help, offers: [offer] };
}

/** @type {(asking: Asking) => Ask} */
function askToTrain({ scene, prompt: { side }, plan }) {
  const [own, enemy] = [scene.forces[side], scene.forces[enemyOf(side)]];
  const { recruits } = plan;
  const ending =
    recruits.length === sum(own.barracks)
      ? ` That ends the game, ${inPlay(own)} to ${inPlay(enemy)}.`
      : "";
  const offer = recruits.length
    ? {
        label: `Train ${counted(recruits.length, "card")}`,
        action: `train ${plan.barracks.join(" ")}`,
        leadsTo: `Your Base gains ${naming(recruits)}.${ending}`,
      }
    : { label: "Train", leadsTo: "Choose your Barracks first." };
  return {
    title: "Train new cards",
    help: "Press one Barracks for its top three cards, or two for the top card of each.",
    offers: [{ ...offer, isMain: true }],
  };
}

/** @type {(asking: Asking, fight: Fight) => Ask} */
function askInFight({ scene, prompt: { side, question }, nextCard, isShared }, fight) {
  const enemy = capital(enemyOf(side));
  const last = nameOf(fight.round.at(-1)?.card ?? "");
  const isRaid = fight.place === "base";
  const home = isRaid ? "back to their Fronts" : "to your Base";
  const next = nextCard ? `your ${nameOf(nextCard)}` : "your lowest card";

  if (question.kind === "renew") {
    const isLast = side !== scene.active;
    const stop = isLast
      ? "The fight ends, and the cards stay."
      : `The fight ends, unless ${enemy} opens a round.`;
    return {
      title: "Another round?",
      offers: [
        { label: "Fight", action: "fight", leadsTo: `You open with ${next}.` },
        { label: "Stop", action: "stop", leadsTo: stop },
      ],
    };
  }
  const asItStands = toll(side, fight.round.slice(0, -1));
  if (question.kind === "stand") {
    const hold = `${enemy} beats it if it can. If not, ${asItStands}.`;
    const retreat = `Your cards go ${home}, but ${enemy} may strike this one.`;
    return {
      title: `You played the ${last}`,
      offers: [
        { label: "Hold", action: "hold", leadsTo: hold },
        { label: "Retreat", action: "retreat", leadsTo: retreat },
      ],
    };
  }
  const blow = nextCard ? `Beat it with ${next}` : "Beat it, if your hand can";
  /** @type {Offer} */
  const strike =
    isShared || nextCard
      ? { label: "Strike", action: "strike", leadsTo: `${blow}: ${toll(side, fight.round)}.` }
      : { label: "Strike", leadsTo: "You have no card that beats it." };
  const offers = [strike, { label: "Hold", action: "hold", leadsTo: `Let it go: ${asItStands}.` }];
  if (!isRaid || side === scene.active) {
    offers.push({
      label: "Retreat",
      action: "retreat",
      leadsTo: `As Hold, and your cards go ${home}.`,
    });
  }
  return { title: `${enemy} retreats behind the ${last}`, offers };
}

/**
 * What removing these cards would cost each side.
 * @param {Side} side
 * @param {Fight["round"]} removed
 */
function toll(side, removed) {
  if (removed.length === 0) return "nothing is removed";
  const own = removed.filter((play) => play.side === side).length;
  return `you lose ${own} and ${capital(enemyOf(side))} loses ${removed.length - own}`;
}
