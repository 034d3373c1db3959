/** @import { Event, View } from "../../types/electronic.js" */
import { el } from "../../shared/dom.js";
import { isTurn } from "./reading.js";
import { tellEvent, tellVaguely } from "./words.js";

/** The battle in words, latest first. */
export class Log {
  #list = el("ol", { tabindex: 0, "aria-label": "The turns, latest first" });
  element = el("section", { class: "panel log" }, el("h2", {}, "Log"), this.#list);
  #remembers = true;

  /**
   * @param {Event[]} events
   * @param {View} view
   * @param {boolean} remembers
   */
  draw(events, view, remembers) {
    const turns = events.filter(isTurn);
    if (remembers !== this.#remembers || turns.length < this.#list.childElementCount)
      this.#list.replaceChildren();
    this.#remembers = remembers;
    for (const turn of turns.slice(this.#list.childElementCount)) {
      const isNotable = turn.kind !== "moved" || (remembers && turn.bomb);
      const number = el("b", {}, `${this.#list.childElementCount + 1}`);
      const words = el("span", {}, (remembers ? tellEvent : tellVaguely)(turn, view));
      this.#list.prepend(
        el("li", { class: `${turn.side} ${isNotable ? "notable" : ""}` }, number, words),
      );
    }
  }
}
