// A fight in pictures: both fighters, a star for each point of strength, and a sign for why one won.

/** @import { SignName } from "./pictures.js" */
import { el } from "../../shared/dom.js";
import { sign } from "./pictures.js";

/** @typedef {{ picture: Element, stars: number }} Fighter */

/** @type {(winner: Fighter, loser: Fighter, reason: SignName) => HTMLElement} */
export function drawFight(winner, loser, reason) {
  /** @type {(fighter: Fighter, fate: string) => HTMLElement} */
  const corner = ({ picture, stars }, fate) => {
    const points = Array.from({ length: stars }, () => sign("star"));
    return el("div", { class: fate }, picture, el("span", { class: "stars" }, ...points));
  };
  return el(
    "div",
    { class: "duel", "aria-hidden": "true" },
    corner(winner, reason === "equal" ? "loses" : "wins"),
    el("div", { class: "why" }, sign(reason)),
    corner(loser, "loses"),
  );
}
