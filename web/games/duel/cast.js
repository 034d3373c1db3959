// The ten friends: as pieces on the board game's screen, and bigger for a child.

/** @import { Rank, Side } from "../../types/army.js" */
/** @import { Face } from "../army/piece.js" */
/** @import { Cast } from "../junior/narrator.js" */
import { el, svg } from "../../shared/dom.js";
import { Army } from "../army/army.js";
import { ranksIn } from "../army/ranks.js";
import { muster, nameplate, troopsOf } from "../campaign/troops.js";

const COUNTS = { 1: 1, 2: 1, 8: 2, 9: 2, S: 1, F: 1, B: 2 };

/** @param {string} name */
const portraitOf = (name) => new URL(`cast/${name.toLowerCase()}.svg`, import.meta.url).href;

/** @type {(number: string) => SVGElement[]} */
function medal(number) {
  if (!number) return [];
  return [
    svg("circle", { class: "medal", cx: 17, cy: 21, r: 18 }),
    svg("text", { class: `medal-number digits-${number.length}`, x: 17, y: 30 }, number),
  ];
}

/** A character, with its number on a badge and its name underneath. @type {Face} */
function namedFace(rank, army) {
  const { name } = army.troop(rank);
  return [
    svg("rect", { class: "label", x: 12, y: 20, width: 76, height: 66, rx: 12 }),
    svg("image", { href: portraitOf(name), x: 24, y: 9, width: 58, height: 58 }),
    nameplate(name),
    ...medal(army.number(rank)),
  ];
}

/** A child cannot read the name, so the character and its number take that room. @type {Face} */
function bigFace(rank, army) {
  return [
    svg("rect", { class: "label", x: 13, y: 20, width: 74, height: 66, rx: 12 }),
    svg("image", { href: portraitOf(army.troop(rank).name), x: 16, y: 14, width: 74, height: 74 }),
    svg("g", { transform: "translate(-6 -10) scale(1.3)" }, ...medal(army.number(rank))),
  ];
}

export const ARMY = muster(COUNTS, namedFace, "10");

/** For a child the bigger number always wins, whatever the settings say. */
export const FRIENDS = new Army(troopsOf(COUNTS), { face: bigFace, countsDown: () => true });

/** With no rank, its back. @type {(side: Side, rank?: Rank | null) => Element} */
export const drawFriend = (side, rank) =>
  FRIENDS.draw({ side, ranks: rank ?? "", faceUp: Boolean(rank) });

/** @type {Cast} */
export const CAST = {
  teams: { red: "Reds", blue: "Blues" },
  hero: (side) => drawFriend(side, "1"),
};

/** Fetches every picture, so that no piece turns round to show an empty label. */
export function gatherFriends() {
  const pictures = ranksIn(ARMY.ranks).map((rank) =>
    el("img", { src: portraitOf(ARMY.troop(rank).name) }),
  );
  return Promise.allSettled(pictures.map((picture) => picture.decode()));
}
