/** @import { Update } from "../../types/api.js" */
/** @import { Piece, Rank } from "../../types/army.js" */
/** @import { View } from "../../types/electronic.js" */
import { el, fill } from "../../shared/dom.js";
import { capital } from "../../shared/text.js";
import { EVERY_RANK, onlyRank, ranksIn, TROOPS } from "./army.js";
import { drawPiece } from "./piece.js";
import { lookOf } from "./scene.js";
import { rankName, tellRanks } from "./words.js";

/** @typedef {Update["notes"]} Notes The player's notes, by the id of the piece. */

const LONGEST_NOTE = 30;

/** What is known of one piece, and the player's own note on it. */
export class Dossier {
  element = el("section", { class: "panel dossier", "aria-label": "The chosen piece" });
  #onNote;
  #drawn = "";

  /** @param {(id: string, note: string) => void} onNote */
  constructor(onNote) {
    this.#onNote = onNote;
  }

  /**
   * @param {Piece | undefined} piece
   * @param {View} view
   * @param {Notes} notes
   */
  draw(piece, view, notes) {
    // Drawn only when it differs, so that a note being typed keeps its focus.
    const state = JSON.stringify([piece, view.phase]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const isOver = view.phase === "over";
    if (!piece?.square) {
      const invitation = isOver
        ? "Press a piece to see what it was."
        : "Press an enemy piece to see what it might be, and to keep a note on it.";
      return fill(this.element, el("p", { class: "invitation" }, invitation));
    }
    const rank = onlyRank(piece.ranks);
    const title = `${capital(piece.side)} ${rank ? rankName(rank) : "piece"} on ${piece.square}`;
    const isEnemy = piece.side !== view.side && !isOver;
    const facts =
      isEnemy && !rank ? enemyFacts(piece) : knownFacts(piece, rank, !isEnemy && !isOver);
    const portrait = drawPiece({ ...lookOf(piece, view, notes), note: undefined });
    const head = el(
      "div",
      { class: "who" },
      portrait,
      el("div", {}, el("h2", {}, title), el("p", {}, facts)),
    );
    fill(this.element, head, isEnemy && this.#noteEditor(piece, notes[piece.id] ?? ""));
  }

  /**
   * @param {Piece} piece
   * @param {string} note
   */
  #noteEditor(piece, note) {
    const input = el("input", {
      value: note,
      maxlength: LONGEST_NOTE,
      placeholder: "Your note",
      "aria-label": "Your note",
    });
    const keep = () => this.#onNote(piece.id, input.value.trim());
    input.addEventListener("input", keep);
    const guess = (/** @type {Rank} */ rank) => {
      const onclick = () => {
        input.value = input.value === `${rank}?` ? "" : `${rank}?`;
        keep();
      };
      const label = `${rank}: guess ${TROOPS[rank].name}`;
      const disabled = !piece.ranks.includes(rank);
      return el(
        "button",
        { type: "button", "aria-label": label, title: label, disabled, onclick },
        rank,
      );
    };
    const guesses = el("div", { class: "guesses" }, ...ranksIn(EVERY_RANK).map(guess));
    return el("div", { class: "note-editor" }, piece.ranks.length > 1 && guesses, input);
  }
}

/** @param {Piece} piece */
function enemyFacts({ ranks, moved }) {
  return `${moved ? "It has moved. " : ""}It could be ${tellRanks(ranks)}.`;
}

/**
 * @param {Piece} piece
 * @param {Rank | undefined} rank
 * @param {boolean} isOwn
 */
function knownFacts({ public_ranks }, rank, isOwn) {
  const power = rank && (TROOPS[rank].note ?? `Beats ${Number(rank) + 1} to 9, and the Spy.`);
  const isGivenAway = isOwn && public_ranks.length <= EVERY_RANK.length / 2;
  const givenAway =
    public_ranks.length === 1
      ? "The enemy knows its rank."
      : `The enemy knows it is ${tellRanks(public_ranks)}.`;
  return [power, isGivenAway && givenAway].filter(Boolean).join(" ");
}
