/** @import { Side } from "../../types/army.js" */
/** @import { Prize, Role } from "../../types/junior.js" */
import { el } from "../../shared/dom.js";

/** @typedef {Role | Prize} Part */

/** @type {Record<Part, { role: string } & Record<Side, string>>} */
export const CAST = {
  5: { role: "champion", blue: "knight", red: "ogre" },
  4: { role: "lion", blue: "golden lion", red: "grey lion" },
  3: { role: "magician", blue: "wizard", red: "witch" },
  2: { role: "royal", blue: "queen", red: "king" },
  1: { role: "trickster", blue: "fox", red: "bat" },
  G: { role: "guardian", blue: "giant", red: "dragon" },
  treasure: { role: "treasure", blue: "treasure", red: "treasure" },
  decoy: { role: "decoy", blue: "goose", red: "toad" },
  trap: { role: "trap", blue: "jack-in-the-box", red: "spider" },
};

export const TEAMS = { blue: "heroes", red: "villains" };

/**
 * A character's picture. Words beside it say the same, so it has none of its own.
 * @param {Side} side
 * @param {Part} part
 */
export function portrait(side, part) {
  const src = new URL(`cast/${side}-${CAST[part].role}.svg`, import.meta.url).href;
  return el("img", { class: "portrait", src, alt: "", draggable: "false" });
}

/** Fetches every picture, so that a castle never turns round to show an empty window. */
export function gatherCast() {
  const parts = /** @type {Part[]} */ (Object.keys(CAST));
  const pictures = parts.flatMap((part) => [portrait("red", part), portrait("blue", part)]);
  return Promise.allSettled(pictures.map((picture) => picture.decode()));
}
