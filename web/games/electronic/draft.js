/** @import { Rank, Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */

import { ranksIn } from "../army/ranks.js";
import { FIELD, homeLayout } from "./army.js";

/** The rulebook's sample army. Its figure of the bombs is lost, so these bombs are ours. */
export const SAMPLE = "7895F587/83S21348/98694969 ...*.*../*...*.../..*....*";

const SHAPE = /^(?:[1-9SF]{8}\/){2}[1-9SF]{8} (?:[.*]{8}\/){2}[.*]{8}$/;

/** A set-up being arranged. It may break the rules; only the referee knows. */
export class Draft {
  /** The home squares, in the order of the text. */
  #squares;
  /** A piece's id is its rank and a number, so that it glides to its place in any new set-up.
   * @type {{ id: string, rank: Rank, square: Square }[]} */
  pieces = [];
  /** @type {Square[]} */
  bombs = [];

  /** @param {Side} side */
  constructor(side) {
    this.#squares = homeLayout(side).reverse().flat();
  }

  /**
   * Says whether the text had the shape of a set-up, and was loaded.
   * @param {string} text
   */
  load(text) {
    if (!SHAPE.test(text)) return false;
    const [letters = "", pegs = ""] = text.replaceAll("/", "").split(" ");
    this.pieces = ranksIn(letters).map((rank, cell) => {
      const id = `${rank}-${letters.slice(0, cell).split(rank).length}`;
      return { id, rank, square: this.#squares[cell] ?? "" };
    });
    this.bombs = this.#squares.filter((_, cell) => pegs[cell] === "*");
    return true;
  }

  get text() {
    /** @type {(letterOf: (square: Square) => string | undefined) => string | undefined} */
    const grid = (letterOf) =>
      this.#squares
        .map(letterOf)
        .join("")
        .match(new RegExp(`.{${FIELD.files}}`, "g"))
        ?.join("/");
    return `${grid((square) => this.pieceOn(square)?.rank)} ${grid((square) => (this.bombs.includes(square) ? "*" : "."))}`;
  }

  /** @param {Square | undefined} square */
  pieceOn(square) {
    return this.pieces.find((piece) => piece.square === square);
  }

  /**
   * @param {Square} one
   * @param {Square} other
   */
  swap(one, other) {
    const [first, second] = [this.pieceOn(one), this.pieceOn(other)];
    if (first && second) [first.square, second.square] = [other, one];
  }

  /** @param {Square} square */
  togglePeg(square) {
    this.bombs = this.bombs.includes(square)
      ? this.bombs.filter((bomb) => bomb !== square)
      : [...this.bombs, square];
  }
}
