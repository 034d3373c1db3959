/** @import { Rank } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */

/**
 * @typedef {object} Recruit
 * @property {string} id Its rank and a number, so that it glides to its place in any new set-up.
 * @property {Rank} rank
 * @property {boolean} isPinned Whether the player has placed it, so that a shuffle leaves it be.
 */

const SHAPE = /^(?:[1-9SFB.]{10}\/){3}[1-9SFB.]{10}$/;
const FILES = 10;
const MOST_UNDONE = 100;

/** An army being arranged, and the arrangements that came before. */
export class Draft {
  /** The home squares, in the order of the text. */
  #squares;
  /** What stands on each of them. @type {(Recruit | undefined)[]} */
  #cells = [];
  /** @type {(Recruit | undefined)[][]} */
  #past = [];

  /** @param {Square[][]} home The rows as their owner sees them, the front row first. */
  constructor(home) {
    this.#squares = home.toReversed().flat();
  }

  get pieces() {
    return this.#cells.flatMap((piece, cell) =>
      piece ? [{ ...piece, square: this.#squares[cell] ?? "" }] : [],
    );
  }

  get text() {
    return this.#write(() => true);
  }

  /** The grid of the pinned pieces alone. */
  get pins() {
    return this.#write((piece) => piece.isPinned);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @param {Square} square */
  isHome(square) {
    return this.#squares.includes(square);
  }

  /** @param {Square | undefined} square */
  pieceOn(square) {
    return this.#cells[this.#squares.indexOf(square ?? "")];
  }

  /**
   * Says whether the text had the shape of a set-up, and was loaded.
   * @param {string} text
   * @param {string} [pins]
   */
  load(text, pins = "") {
    if (!SHAPE.test(text)) return false;
    const [letters, pinned] = [[...text.replaceAll("/", "")], pins.replaceAll("/", "")];
    // A piece that stays keeps its id, and so does not change places with its twin.
    const kept = letters.map((rank, cell) =>
      this.#cells[cell]?.rank === rank ? this.#cells[cell]?.id : undefined,
    );
    const taken = new Set(kept);
    const freshId = (/** @type {string} */ rank) => {
      let number = 1;
      while (taken.has(`${rank}-${number}`)) number++;
      taken.add(`${rank}-${number}`);
      return `${rank}-${number}`;
    };
    this.#become(
      letters.map((letter, cell) => {
        const rank = /** @type {Rank} */ (letter);
        return letter === "."
          ? undefined
          : { id: kept[cell] ?? freshId(rank), rank, isPinned: pinned[cell] === rank };
      }),
    );
    return true;
  }

  /**
   * Pins a piece to another square, whose piece takes its old place and is loose.
   * @type {(from: Square, to: Square) => void}
   */
  move(from, to) {
    const [moved, ousted] = [this.pieceOn(from), this.pieceOn(to)];
    const cells = this.#cells.with(
      this.#squares.indexOf(from),
      ousted && { ...ousted, isPinned: false },
    );
    this.#become(cells.with(this.#squares.indexOf(to), moved && { ...moved, isPinned: true }));
  }

  /**
   * Pins a piece of `rank` to a square: the one that is there, or else a loose one if any is left.
   * @type {(rank: Rank, square: Square) => void}
   */
  place(rank, square) {
    const able = this.pieces.filter((piece) => piece.rank === rank);
    const piece =
      able.find((piece) => piece.square === square) ??
      able.find((piece) => !piece.isPinned) ??
      able[0];
    if (piece) this.move(piece.square, square);
  }

  /** @param {Square} square */
  togglePin(square) {
    const piece = this.pieceOn(square);
    if (piece)
      this.#become(
        this.#cells.with(this.#squares.indexOf(square), { ...piece, isPinned: !piece.isPinned }),
      );
  }

  mirror() {
    this.#become(this.#cells.map((_, cell) => this.#cells[cell + FILES - 1 - 2 * (cell % FILES)]));
  }

  undo() {
    this.#cells = this.#past.pop() ?? this.#cells;
  }

  /** @param {(Recruit | undefined)[]} cells */
  #become(cells) {
    if (this.#cells.length > 0) this.#past = [...this.#past.slice(1 - MOST_UNDONE), this.#cells];
    this.#cells = cells;
  }

  /** @param {(piece: Recruit) => boolean} isWritten */
  #write(isWritten) {
    const letters = this.#cells.map((piece) => (piece && isWritten(piece) ? piece.rank : "."));
    return letters.join("").replace(/.{10}(?!$)/g, "$&/");
  }
}
