// How the game stands: the phases of the turn, each side's cards, and how near the end is.

/** @import { Side } from "../../types/army.js" */
/** @import { Card } from "../../types/sneak.js" */
/** @import { Force, Scene } from "./scene.js" */
import { openDialog } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { capital, counted } from "../../shared/text.js";
import { faceUp, spread } from "./card.js";
import { DECK_SIZE, SIDES, SUIT_NAMES, SUITS, sorted, sum } from "./deck.js";
import { inPlay } from "./scene.js";

const PHASES = ["attack", "advance", "train"];
/** With so few cards in a side's Barracks, one good raid can end the game. */
const NEAR_THE_END = 10;

/**
 * @param {Scene} scene
 * @param {Side | null} viewer
 */
export function drawPhases({ phase, active }, viewer) {
  if (!phase) return [];
  const step = (/** @type {string} */ name) =>
    el("li", { "aria-current": name === phase && "step" }, capital(name));
  const turn = active === viewer ? "Your turn" : `${capital(active)}'s turn`;
  return [el("b", { "data-side": active }, turn), el("ol", {}, ...PHASES.map(step))];
}

/**
 * @param {Scene} scene
 * @param {Side | null} viewer
 */
export function drawTally({ forces, phase }, viewer) {
  const left = Math.min(...SIDES.map((side) => sum(forces[side].barracks)));
  const ending = `It ends when a side's Barracks run out: ${counted(left, "card")} to go`;
  return [
    ...SIDES.map((side) => drawScore(side, forces[side], side === viewer)),
    phase && el("p", { class: `countdown ${left <= NEAR_THE_END ? "urgent" : ""}` }, ending),
  ];
}

/** @type {(side: Side, force: Force, isOwn: boolean) => HTMLElement} */
function drawScore(side, force, isOwn) {
  const untrained = force.barracks.length > 0 ? sum(force.barracks) : DECK_SIZE;
  const shares = { "--untrained": untrained / DECK_SIZE, "--in-play": inPlay(force) / DECK_SIZE };
  const attributes = { type: "button", class: "score", "data-side": side, "data-key": side };
  return el(
    "button",
    { ...attributes, "aria-haspopup": "dialog", onclick: () => showCards(side, force) },
    el("span", { class: "name" }, capital(side), isOwn && " (you)"),
    " ",
    el("span", { class: "count" }, el("b", {}, `${inPlay(force)}`), " in play"),
    " ",
    el("span", { class: "gauge", ...shares }),
    el("small", {}, `${untrained} in Barracks · `, el("u", {}, `${force.removed.length} removed`)),
  );
}

/**
 * A side's removed cards, and the order of its Barracks if the viewer knows it.
 * @type {(side: Side, force: Force) => void}
 */
function showCards(side, { removed, secrets }) {
  /** @type {(heading: string, cards: Card[]) => HTMLElement} */
  const row = (heading, cards) => {
    const drawn = cards.length ? spread(cards.map((card) => faceUp(card))) : el("p", {}, "None.");
    return el("section", {}, el("h3", {}, heading), drawn);
  };
  const piles = SUITS.map((suit, pile) => {
    const cards = secrets?.piles[pile];
    return cards && row(`Barracks of ${SUIT_NAMES[suit]}, top card first`, cards);
  });
  const rows = [row("Removed", sorted(removed)), ...piles];
  openDialog(`${capital(side)}'s cards`, rows, "wide sneak sneak-pages");
}
