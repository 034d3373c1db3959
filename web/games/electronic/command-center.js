/** @import { Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
import { Board } from "../../shared/board.js";
import { el } from "../../shared/dom.js";
import { emblem } from "../army/emblems.js";
import { homeLayout } from "./army.js";

/** A hole for each square of a side's three rows, with a peg for each bomb, behind a door. */
export class CommandCenter {
  #side;
  #door;
  isOpen = true;

  /**
   * @param {Side} side
   * @param {() => void} [onDoor] Without it the door stays open.
   */
  constructor(side, onDoor) {
    this.#side = side;
    this.board = new Board(
      homeLayout(side),
      "Command Center: a hole for each square of your three rows",
    );
    const onclick = () => {
      this.isOpen = !this.isOpen;
      this.#drawDoor();
      onDoor?.();
    };
    this.#door = el("button", { type: "button", class: "chip", hidden: !onDoor, onclick });
    this.element = el(
      "section",
      { class: `panel command-center ${side}` },
      el("div", { class: "panel-head" }, el("h2", {}, "Command Center"), this.#door),
      el("div", { class: "hatch" }, this.board.element, el("div", { class: "door" }, emblem(side))),
    );
    this.#drawDoor();
  }

  /**
   * @param {Square[]} pegs
   * @param {{ flag: Square | undefined, faults?: Square[], defused?: Square[] }} landmarks
   */
  draw(pegs, { flag, faults = [], defused = [] }) {
    const draw = () => el("span", { class: `peg ${this.#side}` }, emblem("B"));
    this.board.setTokens(pegs.map((square) => ({ id: square, square, look: "", draw })));
    this.board.paint((square) => {
      const facts = /** @type {const} */ ([
        [pegs.includes(square), "grab", "bomb"],
        [faults.includes(square), "fault", "not allowed here"],
        [defused.includes(square), "defused", "bomb defused"],
        [square === flag, "flag", "under your Flag"],
      ]).filter(([holds]) => holds);
      const words = facts.map(([, , words]) => words).join(", ");
      return { label: `hole ${square}, ${words || "empty"}`, marks: facts.map(([, mark]) => mark) };
    });
  }

  #drawDoor() {
    this.#door.textContent = this.isOpen ? "Close the door" : "Open the door";
    this.element.classList.toggle("closed", !this.isOpen);
    this.board.element.inert = !this.isOpen;
  }
}
