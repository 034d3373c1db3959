/** @import { Controls, Moment } from "../../table/screen.js" */
/** @import { Piece } from "../../types/army.js" */
/** @import { View } from "../../types/classic.js" */
/** @import { Square } from "../../types/core.js" */
/** @import { Struck, TurnEvent } from "../campaign/reading.js" */
import { announce } from "../../shared/announce.js";
import { Board } from "../../shared/board.js";
import { listen } from "../../shared/board-input.js";
import { t } from "../../shared/catalogue.js";
import { el } from "../../shared/dom.js";
import { stateOf, turnsToQuietDraw } from "../../table/verdict.js";
import { wholeField } from "../army/field.js";
import { canMove, onlyRank, survivors } from "../army/ranks.js";
import { bareSquare, FIELD } from "../campaign/desk.js";
import { isTurn, placesBefore, read } from "../campaign/reading.js";
import { tellEvent } from "../campaign/words.js";
import { Narrator } from "../junior/narrator.js";
import { sign } from "../junior/pictures.js";
import { CAST, drawFriend, FRIENDS } from "./cast.js";
import { explainFight } from "./fight.js";

/** In milliseconds, at normal speed. */
const BEATS = { breath: 450, step: 300, fight: 3400, whoosh: 600 };

/** The battle, for a child: whatever may be tapped glows, and each fight is explained. */
export class PlayScreen {
  #board;
  #lawn;
  #view;
  /** None while nothing may be pressed. @type {string[]} */
  #legal = [];
  /** @type {Square | undefined} */
  #chosen;
  /** @type {TurnEvent | undefined} */
  #lastTurn;

  /**
   * @param {Moment} first
   * @param {Controls} controls
   */
  constructor(first, controls) {
    this.#view = read(first).view;
    this.#board = new Board(wholeField(FIELD, this.#view.side ?? "red"), t.garden());
    this.#lawn = el("div", { class: "lawn" }, this.#board.element);
    this.narrator = new Narrator(controls, CAST);
    listen(this.#board, this.#board.layout[6]?.[4] ?? "a1", {
      press: (square) => this.#press(square),
      lift: (square) => this.#choose(square),
      drop: (from, to) => (to && to !== from ? this.#take(`${from}-${to}`) : this.#draw()),
    });
    this.narrator.present({
      board: this.#lawn,
      shapes: [{ columns: 10.2, rows: 10.3 }],
      drawer: [],
    });
  }

  /** @param {Moment} moment */
  show(moment) {
    const { view, events } = read(moment);
    this.#legal = moment.legal;
    this.#chosen = undefined;
    this.#lastTurn = events.findLast(isTurn);
    this.#adopt(view);
    Object.assign(this.narrator.element.dataset, { state: stateOf(moment), turns: view.turns });
    if (moment.result) this.narrator.showEnding(moment);
    else this.#prompt();
  }

  /** @type {(moment: Moment, index: number) => Promise<void>} */
  async perform(moment, index) {
    const { view, events } = read(moment);
    const { narrator } = this;
    const event = events[index];
    this.#legal = [];
    this.#chosen = undefined;
    this.#lastTurn = undefined;
    if (!narrator.element.dataset.state || event?.kind === "began") {
      const places = events.slice(index).filter(isTurn).reverse().flatMap(placesBefore);
      this.#adopt({ ...view, pieces: FRIENDS.putBack(view, places) });
    }
    narrator.element.dataset.state = "performing";
    if (!event || !isTurn(event)) return;
    this.#paint();
    if (event.side !== view.side) await narrator.wait(BEATS.breath);
    if (event.kind === "struck") return this.#fight(event);
    narrator.sound("step");
    this.#board.moveToken(event.piece, this.#board.cell(event.to));
    announce(tellEvent(FRIENDS, event, view));
    await narrator.wait(BEATS.step);
  }

  focus() {
    this.#board.focus();
  }

  /** @param {Struck} strike */
  async #fight(strike) {
    const { narrator } = this;
    const board = this.#board;
    const from = board.cell(strike.from);
    const to = board.cell(strike.to);
    narrator.sound("clash");
    board.moveToken(strike.piece, {
      x: to.x + Math.sign(from.x - to.x) / 2,
      y: to.y + Math.sign(from.y - to.y) / 2,
    });
    await narrator.wait(BEATS.step);

    const { winner, reason, words, picture } = explainFight(strike);
    this.#lawn.append(picture);
    narrator.tell([drawFriend(winner.side, winner.rank), sign(reason)], words);
    await narrator.wait(BEATS.fight);
    picture.remove();

    const { attacker, defender } = survivors(strike.clash);
    const fallen = [...(attacker ? [] : [strike.piece]), ...(defender ? [] : [strike.target])];
    narrator.sound("whoosh");
    for (const id of fallen) board.token(id)?.classList.add("whooshing");
    await narrator.wait(BEATS.whoosh);
    for (const id of fallen) board.removeToken(id);
    board.moveToken(strike.piece, to);
  }

  /** @param {Square} square */
  #press(square) {
    if (this.#legal.length === 0 || (square !== this.#chosen && this.#choose(square))) return;
    const piece = this.#pieceOn(square);
    const isOwn = piece?.side === this.#view.mover;
    if (!isOwn)
      return this.#chosen ? this.#take(`${this.#chosen}-${square}`) : this.narrator.remind();
    const rank = square !== this.#chosen && this.#view.side && onlyRank(piece.ranks);
    this.#chosen = undefined;
    this.#draw();
    if (!rank) return this.#prompt();
    const { name } = FRIENDS.troop(rank);
    this.narrator.sound("oops");
    this.narrator.tell(
      [drawFriend(piece.side, rank), sign("no")],
      canMove(rank) ? t.juniorCannotMove({ name }) : t.juniorNeverMoves({ name }),
    );
  }

  /** Says whether it was a friend that can move, which is now the chosen one. @param {Square} square */
  #choose(square) {
    if (!this.#movers.includes(square)) return false;
    this.#chosen = square;
    this.#draw();
    this.#prompt();
    return true;
  }

  /** An illegal turn is sent too, so that the referee says why not. @param {string} turn */
  async #take(turn) {
    const legal = this.#legal;
    this.#legal = [];
    if ((await this.narrator.act(turn)) || this.#legal.length > 0) return;
    this.#legal = legal;
    this.#draw();
  }

  get #movers() {
    return this.#legal.map((turn) => turn.split(/[-x]/)[0]);
  }

  /** @param {Square | undefined} square */
  #pieceOn(square) {
    return this.#view.pieces.find((piece) => piece.square === square);
  }

  #prompt() {
    const { mover, phase, side } = this.#view;
    const chosen = this.#pieceOn(this.#chosen);
    if (this.#legal.length === 0) {
      const waiting = side ? t.juniorWait() : t.juniorSettingUp();
      this.narrator.tell(
        [sign("wait")],
        phase === "setup" ? waiting : t.juniorTurnOf({ team: CAST.teams[mover] }),
      );
    } else if (chosen) {
      this.narrator.tell(
        [drawFriend(mover, onlyRank(chosen.ranks)), sign("tap")],
        t.juniorTapPlace(),
      );
    } else {
      this.narrator.tell(
        [sign("tap"), drawFriend(mover)],
        t.duelYourTurn({ left: turnsToQuietDraw(this.#view) ?? 0 }),
      );
    }
  }

  /** @param {View} view */
  #adopt(view) {
    this.#view = { ...view, pieces: FRIENDS.forget(view) };
    this.#draw();
  }

  #draw() {
    // A child is shown who a piece is, or nothing: never a list of who it may be.
    const tokenOf = (/** @type {Piece} */ { id, side, square, ranks }) => {
      const rank = onlyRank(ranks);
      return square
        ? [FRIENDS.token(id, square, { side, ranks: rank ?? "", faceUp: Boolean(rank) })]
        : [];
    };
    this.#board.setTokens(this.#view.pieces.flatMap(tokenOf));
    this.#paint();
  }

  #paint() {
    const movers = this.#movers;
    const last = this.#lastTurn;
    this.#board.paint((square) => {
      const piece = this.#pieceOn(square);
      const isChosen = square === this.#chosen;
      const isOffered = ["-", "x"].some((link) =>
        this.#legal.includes(`${this.#chosen}${link}${square}`),
      );
      const holder = piece ? FRIENDS.tellPiece(piece, this.#view) : bareSquare(square);
      const label = [square, holder, isChosen && t.chosen(), isOffered && t.goHere()];
      const glows = this.#chosen ? isOffered : movers.includes(square);
      return {
        label: label.filter(Boolean).join(", "),
        marks: [glows && "glowing", movers.includes(square) && "grab", isChosen && "chosen"],
      };
    });
    this.#board.setArrows([{ squares: last ? [last.from, last.to] : [], style: "trail" }]);
  }
}
