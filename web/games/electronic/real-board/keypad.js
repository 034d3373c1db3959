/** @import { Rank } from "../../../types/army.js" */
import { el } from "../../../shared/dom.js";
import { shuffled } from "../../../shared/shuffled.js";
import { emblem } from "../../army/emblems.js";
import { ARMY } from "../army.js";

/**
 * Keys for ranks, in a new order each time, so that where a hand goes tells nothing.
 * @param {Rank[]} ranks
 * @param {(rank: Rank) => void} onChoose
 * @param {HTMLElement} [lastKey]
 */
export function drawKeypad(ranks, onChoose, lastKey) {
  const key = (/** @type {Rank} */ rank) => {
    const attributes = {
      type: "button",
      "aria-label": ARMY.name(rank),
      onclick: () => onChoose(rank),
    };
    return el("button", attributes, el("b", {}, ARMY.mark(rank)), emblem(rank));
  };
  return el("div", { class: "keypad" }, ...shuffled(ranks).map(key), lastKey);
}
