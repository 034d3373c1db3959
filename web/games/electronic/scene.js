// Draws a view on the field: the pieces, and what each square shows and says.

/** @import { Board, Paint } from "../../shared/board.js" */
/** @import { Notes } from "./dossier.js" */
/** @import { Piece } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
/** @import { View } from "../../types/electronic.js" */
/** @import { Look } from "./piece.js" */
import { capital } from "../../shared/text.js";
import { SIDES } from "./army.js";
import { isIsland } from "./field.js";
import { pieceToken } from "./piece.js";
import { tellPiece } from "./words.js";

/** A longer list of ranks says too little to be worth printing on a piece. */
const MOST_RANKS_PRINTED = 7;

/**
 * @param {Piece} piece
 * @param {View} view
 * @param {Notes} notes
 * @returns {Look}
 */
export function lookOf(piece, view, notes) {
  const { side, ranks, moved } = piece;
  if (side === view.side || view.phase === "over") return { side, ranks, faceUp: true };
  // As ranks are used up every list shrinks; only one that sets this piece apart is printed.
  const unknown = view.pieces.filter(
    (other) => other.side === side && other.square && other.ranks.length > 1,
  );
  const isApart = unknown.some((other) =>
    [...other.ranks].some((rank) => rank !== "F" && !ranks.includes(rank)),
  );
  const isPrinted = ranks.length <= 2 || (isApart && ranks.length <= MOST_RANKS_PRINTED);
  return { side, ranks: isPrinted ? ranks : "", moved, note: notes[piece.id] };
}

/**
 * @param {Board} board
 * @param {View} view
 * @param {Notes} notes
 */
export function drawPieces(board, view, notes) {
  const tokenOf = (/** @type {Piece} */ piece) =>
    piece.square ? [pieceToken(piece.id, piece.square, lookOf(piece, view, notes))] : [];
  board.setTokens(view.pieces.flatMap(tokenOf));
}

/**
 * @param {Square} square
 * @param {View} view
 * @param {Notes} notes
 * @param {boolean} showsOwnBombs
 * @returns {Paint}
 */
export function paintSquare(square, view, notes, showsOwnBombs) {
  if (isIsland(square)) return { label: `${square}, island`, marks: [] };
  const piece = view.pieces.find((piece) => piece.square === square);
  const isEnemy = piece && piece.side !== view.side;
  const bomb = bombOn(square, view, showsOwnBombs);
  const words = [
    square,
    piece ? tellPiece(piece, view) : "empty",
    isEnemy && piece.moved && "has moved",
    isEnemy && notes[piece.id] && `your note: ${notes[piece.id]}`,
    bomb?.words,
  ];
  return { label: words.filter(Boolean).join(", "), marks: [piece && "occupied", bomb?.mark] };
}

/**
 * @param {Square} square
 * @param {View} view
 * @param {boolean} showsOwnBombs
 */
function bombOn(square, view, showsOwnBombs) {
  for (const side of SIDES) {
    const { live, found, defused } = view.minefields[side];
    const owner = side === view.side ? "your" : `${capital(side)}'s`;
    if (defused.includes(square)) return { mark: "defused", words: "a defused bomb" };
    if (found.includes(square)) return { mark: "bomb found", words: `${owner} bomb, found` };
    if (live.includes(square) && (showsOwnBombs || view.phase === "over")) {
      return { mark: "bomb", words: `${owner} bomb` };
    }
  }
}
