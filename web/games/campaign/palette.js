/** @import { Rank, Side } from "../../types/army.js" */
/** @import { Army } from "../army/army.js" */
/** @import { Recruit } from "./draft.js" */
import { el, fill } from "../../shared/dom.js";
import { ranksIn } from "../army/ranks.js";
import { numberingSwitch } from "./roll-call.js";

/** One button for each rank, to place its pieces square by square. */
export class Palette {
  #army;
  #side;
  #buttons;
  #numbering;

  /**
   * @param {Army} army
   * @param {Side} side
   * @param {(rank: Rank) => void} onChoose
   */
  constructor(army, side, onChoose) {
    this.#army = army;
    this.#side = side;
    this.#numbering = numberingSwitch(army);
    const choose = (/** @type {Rank} */ rank) =>
      el("button", { type: "button", onclick: () => onChoose(rank) });
    this.#buttons = new Map(ranksIn(army.ranks).map((rank) => [rank, choose(rank)]));
    this.element = el(
      "section",
      { class: "panel palette" },
      el("header", {}, el("h2", {}, "Place by rank"), this.#numbering.element),
      el("div", {}, ...this.#buttons.values()),
    );
  }

  /**
   * @param {Recruit[]} pieces
   * @param {Rank | undefined} chosen
   */
  draw(pieces, chosen) {
    this.#numbering.draw();
    for (const [rank, element] of this.#buttons) {
      const { name, count } = this.#army.troop(rank);
      const placed = pieces.filter((piece) => piece.rank === rank && piece.isPinned).length;
      element.setAttribute("aria-pressed", String(rank === chosen));
      const picture = this.#army.draw({ side: this.#side, ranks: rank, faceUp: true });
      // Beside a full board, "0/4" would say that pieces are missing.
      const tally = placed > 0 ? `${placed}/${count}` : `×${count}`;
      element.ariaLabel = `${this.#army.name(rank)}, ${tally}${placed > 0 ? " pinned" : ""}`;
      fill(element, picture, el("span", {}, name), el("small", {}, tally));
    }
  }
}

/** A set-up at a glance, its front row at the top. @type {(army: Army, text: string) => HTMLElement} */
export function thumbnail(army, text) {
  const letters = ranksIn(text.split("/").reverse().join(""));
  const cell = (/** @type {Rank} */ rank) =>
    el("i", { "data-rank": rank }, army.ranks.includes(rank) && army.mark(rank));
  return el("span", { class: "thumbnail", "aria-hidden": "true" }, ...letters.map(cell));
}
