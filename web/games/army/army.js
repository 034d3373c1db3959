/** @import { Board, Token } from "../../shared/board.js" */
/** @import { Update } from "../../types/api.js" */
/** @import { Phase, Piece, Rank, RankSet, Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
/** @import { Face, Look } from "./piece.js" */
import { remembers } from "../../shared/settings.js";
import { enemyOf } from "../../shared/sides.js";
import { capital, oneOf } from "../../shared/text.js";
import { drawPiece, emblemFace } from "./piece.js";
import { canMove, onlyRank, ranksIn } from "./ranks.js";

/**
 * @typedef {{ name: string, count: number, note?: string }} Troop
 * @typedef {Update["notes"]} Notes The player's notes, by the id of the piece.
 * @typedef {{ side: Side | null, phase: Phase, pieces: Piece[], names?: Record<string, string> }} ArmyView
 *   What the views of all these games have. A review with the fog lifted adds the players' `names`.
 */

/** A longer list of ranks says too little to be worth printing on a piece. */
const MOST_RANKS_PRINTED = 7;

/** Whether a side is spoken to as "you". @type {(side: Side, view: ArmyView) => boolean} */
export const isOwn = (side, view) => side === view.side && !view.names;

/** Whose pieces answer to a press. On a shared board, that is the mover's. @type {(view: { side: Side | null, mover: Side }) => Side} */
export const actorOf = ({ side, mover }) => side ?? mover;

/** Whether what has happened may be told in full. @param {ArmyView} view */
export const isRemembered = ({ side, phase }) =>
  phase === "over" || remembers(side && enemyOf(side));

/** @type {(side: Side, view: ArmyView) => string} */
export const nameOf = (side, view) => view.names?.[side] ?? capital(side);

/** @type {(side: Side, view: ArmyView) => string} */
export const whose = (side, view) => (isOwn(side, view) ? "your" : `${nameOf(side, view)}'s`);

/** One game's pieces: what they are called, and how they are drawn. */
export class Army {
  #troops;
  #face;
  #countsDown;

  /**
   * @param {Partial<Record<Rank, Troop>>} troops
   * @param {{ face?: Face, countsDown?: () => boolean }} [style]
   *   `countsDown` says whether the strongest is numbered 10.
   */
  constructor(troops, { face = emblemFace, countsDown = () => false } = {}) {
    this.#troops = troops;
    this.#face = face;
    this.#countsDown = countsDown;
    /** Every rank that it has, strongest first. */
    this.ranks = [..."123456789SFB"].filter((rank) => rank in troops).join("");
  }

  /** @param {Rank} rank */
  troop(rank) {
    return this.#troops[rank] ?? { name: rank, count: 0 };
  }

  /** The number that a rank is known by, if it has one. @param {Rank} rank */
  number(rank) {
    const place = "123456789S".indexOf(rank);
    if (place < 0) return "";
    return this.#countsDown() ? `${10 - place}` : rank.replace("S", "");
  }

  /** Its number, or else its letter. @param {Rank} rank */
  mark(rank) {
    return this.number(rank) || rank;
  }

  /** "Captain (5)", "Flag". @param {Rank} rank */
  name(rank) {
    const [{ name }, number] = [this.troop(rank), this.number(rank)];
    return number ? `${name}\u00a0(${number})` : name;
  }

  /** What a rank can do. @param {Rank} rank */
  power(rank) {
    const weaker = `${this.#countsDown() ? "lower" : "higher"} number`;
    return (
      this.troop(rank).note ?? `Beats any ${weaker}${this.#countsDown() ? "" : ", and the Spy"}.`
    );
  }

  /** "Captain (5)", "5, 6 or 7", "any rank but Flag". @param {RankSet} ranks */
  tellRanks(ranks) {
    const rank = onlyRank(ranks);
    if (rank) return this.name(rank);
    const short = (/** @type {Rank} */ rank) =>
      Number(rank) ? this.number(rank) : this.troop(rank).name;
    const ruledOut = ranksIn(this.ranks).filter((rank) => !ranks.includes(rank));
    if (ruledOut.length === 0) return "any rank";
    return ruledOut.length <= Math.min(3, ranks.length)
      ? `any rank but ${oneOf(ruledOut.map(short))}`
      : oneOf(ranksIn(ranks).map(short));
  }

  /** @type {(piece: Piece, view: ArmyView) => string} */
  tellPiece({ side, ranks }, view) {
    return `${whose(side, view)} ${ranks.length === 1 ? "" : "piece, "}${this.tellRanks(ranks)}`;
  }

  /** What a screen reader says of a piece on its square. @type {(piece: Piece, view: ArmyView, notes: Notes) => string} */
  describe(piece, view, notes) {
    const [isEnemy, note] = [piece.side !== view.side, notes[piece.id]];
    const extras = isEnemy ? [piece.moved && "has moved", note && `your note: ${note}`] : [];
    return [this.tellPiece(piece, view), ...extras].filter(Boolean).join(", ");
  }

  /**
   * A piece in an event, by the rank that was shown, or else by what its owner knows.
   * @type {(side: Side, id: Square, shown: Rank | null, view: ArmyView) => string}
   */
  tellActor(side, id, shown, view) {
    const isKnown = side === view.side || view.names;
    const known = isKnown ? view.pieces.find((piece) => piece.id === id) : undefined;
    const rank = shown ?? onlyRank(known?.ranks ?? "");
    return `${whose(side, view)} ${rank ? this.name(rank) : "piece"}`;
  }

  /** @type {(piece: Piece, view: ArmyView, notes: Notes) => Look} */
  lookOf(piece, view, notes) {
    const { side, ranks, moved } = piece;
    if (side === view.side || view.phase === "over") return { side, ranks, faceUp: true };
    // As ranks are used up every list shrinks; only one that sets this piece apart is printed.
    const isApart = view.pieces.some(
      (other) =>
        other.side === side &&
        other.square &&
        other.ranks.length > 1 &&
        [...other.ranks].some((rank) => canMove(rank) && !ranks.includes(rank)),
    );
    const isPrinted = ranks.length <= 2 || (isApart && ranks.length <= MOST_RANKS_PRINTED);
    return { side, ranks: isPrinted ? ranks : "", moved, note: this.#tagOf(notes[piece.id]) };
  }

  /** A guess is kept by its rank's name, so that it means the same in either numbering. @param {Rank} rank */
  guess(rank) {
    return `${this.troop(rank).name}?`;
  }

  /** What a note comes to on the piece itself. @param {string | undefined} note */
  #tagOf(note) {
    const rank = ranksIn(this.ranks).find((rank) => this.guess(rank) === note);
    return rank ? `${this.mark(rank)}?` : note;
  }

  /** @param {Look} look */
  draw(look) {
    return drawPiece(look, this, this.#face);
  }

  /** @type {(id: string, square: Square, look: Look) => Token} */
  token(id, square, look) {
    const key = JSON.stringify([look, this.#countsDown()]);
    return { id, square, look: key, draw: () => this.draw(look) };
  }

  /** @type {(board: Board, view: ArmyView, notes: Notes) => void} */
  drawPieces(board, view, notes) {
    const tokenOf = (/** @type {Piece} */ piece) =>
      piece.square ? [this.token(piece.id, piece.square, this.lookOf(piece, view, notes))] : [];
    board.setTokens(view.pieces.flatMap(tokenOf));
  }

  /**
   * The pieces as they stood before the latest turns, so that those can be acted out. What they
   * taught is left out too, or it would spoil them.
   * @param {ArmyView} view
   * @param {[id: Square, square: Square][]} places Where pieces stood, the earliest last.
   */
  putBack(view, places) {
    const before = new Map(places);
    return view.pieces.map((piece) => {
      const [square, isOwn] = [before.get(piece.id), piece.side === view.side];
      return square ? { ...piece, square, ranks: isOwn ? piece.ranks : this.ranks } : piece;
    });
  }

  /** The pieces, without what the memory aid may not keep. @param {ArmyView} view */
  forget(view) {
    return view.pieces.map((piece) => {
      if (view.phase === "over" || remembers(piece.side)) return piece;
      const ranks = piece.side === view.side ? piece.ranks : this.ranks;
      return { ...piece, ranks, public_ranks: this.ranks, moved: false };
    });
  }
}
