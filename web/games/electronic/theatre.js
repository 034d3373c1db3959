/** @import { Board } from "../../shared/board.js" */
/** @import { Pace } from "../../shared/pace.js" */
/** @import { Rank, Side } from "../../types/army.js" */
/** @import { Square } from "../../types/core.js" */
/** @import { Event, View } from "../../types/electronic.js" */
/** @import { Moved, Probed, Struck } from "./reading.js" */
/** @import { SignalName } from "./signals.js" */
/** @import { Unit } from "./unit.js" */
import { announce } from "../../shared/announce.js";
import { el } from "../../shared/dom.js";
import { enemyOf, SIDES } from "./army.js";
import { pieceToken } from "./piece.js";
import { survivors } from "./reading.js";
import { blastRank, tellEvent } from "./words.js";

/** In milliseconds, at normal speed. */
const BEATS = { glide: 280, breath: 350, suspense: 400, fall: 350 };

/** How near its target a striking piece comes, in squares. */
const STRIKING_DISTANCE = 0.72;

/** @type {Record<Struck["clash"], SignalName>} */
const VERDICTS = {
  attacker_wins: "victory",
  defender_wins: "defeat",
  tie: "tie",
  spy_wins: "spy",
  flag_taken: "flag",
};

/** @type {SignalName[]} */
const BEEPS = ["class1", "class2", "class3"];

/** Acts events out on the field, with the unit's signals. The words come only with the result. */
export class Theatre {
  #board;
  #unit;
  #pace;

  /**
   * @param {Board} board
   * @param {Unit} unit
   * @param {Pace} pace
   */
  constructor(board, unit, pace) {
    this.#board = board;
    this.#unit = unit;
    this.#pace = pace;
  }

  /**
   * @param {Event} event
   * @param {View} view
   * @param {boolean} wasAnnounced Whether its key was pressed here, and has sounded already.
   */
  async perform(event, view, wasAnnounced) {
    const tell = () => {
      const words = tellEvent(event, view);
      this.#unit.setMessage(words);
      announce(words);
    };
    if ("side" in event && event.side !== view.side && event.kind !== "set_up")
      await this.#wait(BEATS.breath);
    if (event.kind === "moved") await this.#move(event, tell);
    else if (event.kind === "struck") await this.#strike(event, view, wasAnnounced, tell);
    else if (event.kind === "probed") await this.#probe(event, wasAnnounced, tell);
    else if (event.kind === "began") {
      tell();
      await this.#signal("start", SIDES);
    } else if (event.kind === "ended") {
      tell();
      // The Flag has had its overture already.
      const { winner, reason } = event.outcome;
      if (reason !== "flag")
        this.#unit.signal(winner ? "victory" : "tie", winner ? [winner] : SIDES);
    }
  }

  /**
   * @param {Moved} move
   * @param {() => void} tell
   */
  async #move(move, tell) {
    if (!move.bomb) tell();
    await this.#march(move.piece, move.to);
    await this.#meetBomb(move, tell);
  }

  /**
   * @param {Struck} strike
   * @param {View} view
   * @param {boolean} wasAnnounced
   * @param {() => void} tell
   */
  async #strike(strike, view, wasAnnounced, tell) {
    const { side, piece, target, from, via, to, clash } = strike;
    if (via) await this.#march(piece, via);
    this.#unit.setMessage(`${side === view.side ? "You strike" : "A strike on"} ${to}…`);
    const sparks = this.#board.addEffect(to, el("div", { class: "clash" }));
    this.#lunge(piece, via ?? from, to);
    await this.#signal(wasAnnounced ? "move" : "charge");
    for (const id of [piece, target]) this.#board.token(id)?.classList.add("trembling");
    await this.#wait(BEATS.suspense);
    for (const id of [piece, target]) this.#board.token(id)?.classList.remove("trembling");
    sparks.remove();

    const isSpy = clash === "spy_wins";
    this.#turnOver(
      target,
      to,
      enemyOf(side),
      isSpy ? "1" : clash === "flag_taken" ? "F" : strike.defender,
    );
    this.#turnOver(piece, via ?? from, side, isSpy ? "S" : strike.attacker);
    this.#lunge(piece, via ?? from, to);
    if (!strike.bomb) tell();
    const { attacker, defender } = survivors(clash);
    await this.#signal(VERDICTS[clash], attacker ? [side] : defender ? [enemyOf(side)] : SIDES);
    await this.#fell([...(attacker ? [] : [piece]), ...(defender ? [] : [target])]);
    if (!attacker) return;
    this.#board.moveToken(piece, this.#board.cell(to));
    await this.#wait(BEATS.glide);
    await this.#meetBomb(strike, tell);
  }

  /**
   * @param {Moved | Struck} turn
   * @param {() => void} tell
   */
  async #meetBomb({ side, piece, to, bomb }, tell) {
    if (!bomb) return;
    await this.#signal("whistle");
    tell();
    this.#turnOver(piece, to, side, blastRank(bomb));
    const effect = this.#board.addEffect(to, el("div", { class: bomb.kind }));
    if (bomb.kind === "defused") await this.#signal("defused", [side]);
    else {
      await this.#signal("explosion", [enemyOf(side)]);
      await this.#fell([piece]);
    }
    effect.remove();
  }

  /**
   * @param {Probed} probe
   * @param {boolean} wasAnnounced
   * @param {() => void} tell
   */
  async #probe({ square, class: answer }, wasAnnounced, tell) {
    const radar = el("div", { class: "radar" });
    const effect = this.#board.addEffect(square, radar);
    this.#unit.setMessage(`Probing ${square}…`);
    await (wasAnnounced ? this.#wait(BEATS.suspense) : this.#signal("probe"));
    tell();
    radar.dataset.answer = String(answer);
    await this.#wait(
      this.#unit.signal(BEEPS[answer - 1] ?? "class1", SIDES, answer) + BEATS.breath,
    );
    effect.remove();
  }

  /**
   * @param {string} id
   * @param {Square} to
   */
  #march(id, to) {
    this.#board.moveToken(id, this.#board.cell(to));
    return this.#signal("move");
  }

  /**
   * @param {string} id
   * @param {Square} from
   * @param {Square} to
   */
  #lunge(id, from, to) {
    const [start, end] = [this.#board.cell(from), this.#board.cell(to)];
    const back = (/** @type {"x" | "y"} */ axis) =>
      end[axis] + Math.sign(start[axis] - end[axis]) * STRIKING_DISTANCE;
    this.#board.moveToken(id, { x: back("x"), y: back("y") });
  }

  /**
   * @param {string} id
   * @param {Square} square
   * @param {Side} side
   * @param {Rank | null} rank None if the skill level keeps it secret.
   */
  #turnOver(id, square, side, rank) {
    if (rank) this.#board.setToken(pieceToken(id, square, { side, ranks: rank, faceUp: true }));
  }

  /** @param {string[]} ids */
  async #fell(ids) {
    for (const id of ids) this.#board.token(id)?.classList.add("falling");
    await this.#wait(BEATS.fall);
    for (const id of ids) this.#board.removeToken(id);
  }

  /**
   * @param {SignalName} name
   * @param {Side[]} [lit]
   */
  #signal(name, lit) {
    return this.#wait(this.#unit.signal(name, lit));
  }

  /** @param {number} milliseconds */
  #wait(milliseconds) {
    this.#board.element.style.setProperty("--pace", String(this.#pace.scale));
    return this.#pace.wait(milliseconds);
  }
}
