/** @import { Controls, Moment } from "../../table/screen.js" */
/** @import { Rank, Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
import { refusalIn } from "../../shared/api.js";
import { Board } from "../../shared/board.js";
import { listen } from "../../shared/board-input.js";
import { t } from "../../shared/catalogue.js";
import { el, fill } from "../../shared/dom.js";
import { openSetups, takeDroppedSetups, withoutWord } from "../../shared/setup-library.js";
import { homeRows } from "../army/field.js";
import { ranksIn } from "../army/ranks.js";
import { FIELD } from "../campaign/desk.js";
import { Narrator } from "../junior/narrator.js";
import { sign, signButton } from "../junior/pictures.js";
import { CAST, drawFriend, FRIENDS } from "./cast.js";

/** Arranging the ten friends. One tap accepts a good army. */
export class ArrangeScreen {
  #controls;
  #side;
  #board;
  /** @type {Map<Square, Rank>} */
  #ranks = new Map();
  /** The friend that waits for a square. @type {Square | undefined} */
  #chosen;
  #go = signButton(
    "go",
    t.ready(),
    () => this.#ranks.size > 0 && this.narrator.act(`setup ${this.#text}`),
  );

  /**
   * @param {Moment} first
   * @param {Controls} controls
   */
  constructor(first, controls) {
    this.#controls = controls;
    this.#side = /** @type {Side} */ (first.seat);
    this.#board = new Board(homeRows(FIELD, this.#side), t.garden());
    this.narrator = new Narrator(controls, CAST);
    listen(this.#board, this.#board.layout[0]?.[4] ?? "a1", {
      press: (square) => this.#press(square),
      lift: (square) => this.#ranks.has(square),
      drop: (from, to) => this.#swap(from, to ?? from),
    });
    const use = (/** @type {string} */ text) => this.#load(text);
    const arranging = () => ({ game: first.game, controls, text: this.#text, use });
    const saved = signButton("chest", t.savedSetups(), () => openSetups(arranging()));
    fill(
      this.narrator.actions,
      saved,
      signButton("shuffle", t.mix(), () => this.#mix()),
      this.#go,
    );
    takeDroppedSetups(this.narrator.element, arranging);
    const lawn = el("div", { class: "lawn home-rows" }, this.#board.element);
    this.narrator.present({ board: lawn, shapes: [{ columns: 10.2, rows: 4.3 }], drawer: [] });
    this.narrator.tell([drawFriend(this.#side, "F"), sign("go")], t.duelArrange());
    this.#draw();
    controls.check(`setup ${first.notes.draft ?? ""}`).then(
      ({ action }) => this.#load(withoutWord(action)),
      () => this.#mix(),
    );
  }

  focus() {
    this.#go.focus({ preventScroll: true });
  }

  get #text() {
    const spell = (/** @type {Square[]} */ row) =>
      row.map((square) => this.#ranks.get(square) ?? ".").join("");
    return this.#board.layout.toReversed().map(spell).join("/");
  }

  async #mix() {
    try {
      this.#load(withoutWord(await this.#controls.propose()));
    } catch (error) {
      this.narrator.refuse(refusalIn(error).message);
    }
  }

  /** @param {string} text */
  #load(text) {
    const letters = text.replaceAll("/", "");
    this.#ranks.clear();
    for (const [cell, square] of this.#board.layout.toReversed().flat().entries())
      for (const rank of ranksIn(letters.charAt(cell).replace(".", "")))
        this.#ranks.set(square, rank);
    this.#keep();
  }

  #keep() {
    this.#chosen = undefined;
    this.#draw();
    // If the table refuses the draft, it will refuse Ready too, and say why.
    this.#controls.keepNotes({ draft: this.#text }).catch(refusalIn);
  }

  /** @param {Square} square */
  #press(square) {
    if (this.#chosen) return this.#swap(this.#chosen, square);
    this.#chosen = this.#ranks.has(square) ? square : undefined;
    this.#draw();
  }

  /** @type {(from: Square, to: Square) => void} */
  #swap(from, to) {
    const moved = this.#ranks.get(from);
    const other = this.#ranks.get(to);
    this.#ranks.delete(from);
    if (other) this.#ranks.set(from, other);
    if (moved) this.#ranks.set(to, moved);
    this.narrator.sound("step");
    this.#keep();
  }

  #draw() {
    const side = this.#side;
    const tokens = [...this.#ranks].map(([square, ranks]) =>
      FRIENDS.token(square, square, { side, ranks, faceUp: true }),
    );
    this.#board.setTokens(tokens);
    this.#board.paint((square) => {
      const rank = this.#ranks.get(square);
      const isChosen = square === this.#chosen;
      const label = [square, rank ? FRIENDS.name(rank) : t.composedEmpty(), isChosen && t.chosen()];
      return {
        label: label.filter(Boolean).join(", "),
        marks: [rank && "grab", isChosen && "chosen"],
      };
    });
    this.narrator.element.dataset.state = this.#ranks.size > 0 ? "arranging" : "loading";
  }
}
