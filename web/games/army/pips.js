import { el } from "../../shared/dom.js";

/**
 * `count` pips, of which the last are of the kinds in `special`.
 * @param {string} label
 * @param {number} count
 * @param {string[]} special
 */
export function tally(label, count, special) {
  return pips(label, [...Array(count - special.length).fill("standing"), ...special]);
}

/**
 * @param {string} label
 * @param {string[]} kinds
 */
export function pips(label, kinds) {
  const attributes = { class: "pips", role: "img", "aria-label": label, title: label };
  return el("span", attributes, ...kinds.map((kind) => el("i", { class: kind })));
}
