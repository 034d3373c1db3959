/** @import { Face } from "../army/piece.js" */
import { el, loadStyles, svg } from "../../shared/dom.js";
import { ranksIn } from "../army/ranks.js";
import { boardGame } from "../campaign/index.js";
import { muster, nameplate } from "../campaign/troops.js";

/** @param {string} name */
const portraitOf = (name) => new URL(`cast/${name.toLowerCase()}.svg`, import.meta.url).href;

/** A character, with its number on a badge and its name underneath. @type {Face} */
function friendlyFace(rank, army) {
  const [{ name }, number] = [army.troop(rank), army.number(rank)];
  const badge = [
    svg("circle", { class: "medal", cx: 17, cy: 21, r: 18 }),
    svg("text", { class: `medal-number digits-${number.length}`, x: 17, y: 30 }, number),
  ];
  return [
    svg("rect", { class: "label", x: 12, y: 20, width: 76, height: 66, rx: 12 }),
    svg("image", { href: portraitOf(name), x: 24, y: 9, width: 58, height: 58 }),
    nameplate(name),
    ...(number ? badge : []),
  ];
}

const army = muster({ 1: 1, 2: 1, 8: 2, 9: 2, S: 1, F: 1, B: 2 }, friendlyFace, "10");

// Every picture is fetched at once, so that no piece turns round to show an empty label.
const fetchPortrait = (/** @type {string} */ name) => el("img", { src: portraitOf(name) }).decode();
await Promise.all([
  loadStyles(new URL("garden.css", import.meta.url)),
  Promise.allSettled(ranksIn(army.ranks).map((rank) => fetchPortrait(army.troop(rank).name))),
]);

export const game = boardGame({ title: "Junior Duel", look: "garden", army });
