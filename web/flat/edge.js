/** @import { Child } from "../shared/dom.js" */
/** @import { Side } from "../types/army.js" */
/** @import { Peek } from "./peek.js" */
import { el, fill } from "../shared/dom.js";

/** One player's edge of a screen that lies between two: a prompt, a lamp, and keys. */
export class Edge {
  #words = el("div", { class: "edge-words" });
  #keys;
  /** @type {HTMLElement} */
  #station;

  /**
   * @param {Side} side
   * @param {string} name
   * @param {Peek} peek
   */
  constructor(side, name, peek) {
    this.peek = peek;
    this.#station = el("p", { class: "edge-lamp" }, el("i"), el("b", {}, name));
    this.#keys = el("div", { class: "edge-keys" }, peek.element, this.#station);
    this.element = el(
      "div",
      { class: `edge ${side}`, role: "group", "aria-label": name },
      this.#words,
      this.#keys,
    );
  }

  /** Takes the game's own lamp and keys in place of a plain lamp. @param {HTMLElement} station */
  fit(station) {
    this.#station.replaceWith(station);
    this.#station = station;
    this.element.classList.add("has-station");
  }

  /** @type {(isToAct: boolean, ...words: Child[]) => void} */
  say(isToAct, ...words) {
    this.element.classList.toggle("to-act", isToAct);
    const parts = words.filter((part) => part instanceof Element);
    // A part that is there already stays, and so keeps the focus.
    if (
      parts.some((part) => part.parentElement !== this.#words) ||
      parts.length !== this.#words.childElementCount
    )
      fill(this.#words, ...parts);
  }

  /** @param {{ hasPeek: boolean, isOver: boolean }} state */
  offer({ hasPeek, isOver }) {
    this.peek.element.hidden = !hasPeek;
    this.#keys.hidden = isOver;
  }
}
