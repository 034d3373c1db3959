/** @import { Rank } from "../../types/army.js" */
/** @import { Face } from "../army/piece.js" */
import { svg } from "../../shared/dom.js";
import { settings } from "../../shared/settings.js";
import { Army } from "../army/army.js";
import { emblemShapes } from "../army/emblems.js";
import { ranksIn } from "../army/ranks.js";

/** @type {Record<Rank, { name: string, note?: string }>} */
const TROOPS = {
  1: { name: "Marshal", note: "The strongest, but a Spy who attacks first wins." },
  2: { name: "General" },
  3: { name: "Colonel" },
  4: { name: "Major" },
  5: { name: "Captain" },
  6: { name: "Lieutenant" },
  7: { name: "Sergeant" },
  8: { name: "Miner", note: "The only piece that can remove a Bomb." },
  9: { name: "Scout", note: "Runs any distance along a clear row or file." },
  S: { name: "Spy", note: "The weakest, but beats the Marshal by attacking first." },
  F: { name: "Flag", note: "Never moves. Whoever attacks it wins." },
  B: { name: "Bomb", note: "Never moves, and removes any attacker but a Miner." },
};

/** Names of more letters than this are squeezed to fit a piece. */
const ROOMY_LETTERS = 6;

/**
 * One of the board game's armies.
 * @param {Partial<Record<Rank, number>>} counts
 * @param {Face} [face]
 * @param {string} [boxed] The number of its Marshal, unless the player has chosen one.
 */
export function muster(counts, face = namedFace, boxed = "1") {
  const countsDown = () => (settings.numbering === "auto" ? boxed : settings.numbering) === "10";
  return new Army(troopsOf(counts), { face, countsDown });
}

/** @param {Partial<Record<Rank, number>>} counts */
export function troopsOf(counts) {
  const ranks = ranksIn(Object.keys(counts).join(""));
  return Object.fromEntries(ranks.map((rank) => [rank, { ...TROOPS[rank], count: counts[rank] }]));
}

/** @param {string} name */
export function nameplate(name) {
  const squeeze = name.length > ROOMY_LETTERS && {
    textLength: 70,
    lengthAdjust: "spacingAndGlyphs",
  };
  return svg("text", { class: "name", x: 50, y: 81, ...squeeze }, name);
}

/** A number beside an emblem, and the name underneath. @type {Face} */
function namedFace(rank, army) {
  const number = rank === "S" ? army.mark(rank) : army.number(rank);
  const x = number.length > 1 ? 69 : number ? 65 : 50;
  return [
    svg("rect", { class: "label", x: 12, y: 24, width: 76, height: 62, rx: 7 }),
    svg("text", { class: `rank digits-${number.length}`, x: 31, y: 60 }, number),
    emblemShapes(rank, { x, y: 46, size: number.length > 1 ? 31 : 35 }),
    nameplate(army.troop(rank).name),
  ];
}
