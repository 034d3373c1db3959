/** @import { TableApi } from "../shared/api.js" */
/** @import { GameModule } from "../table/screen.js" */
/** @import { Assessment, Grade, Review } from "../types/api.js" */
import { refusalIn } from "../shared/api.js";
import { sleep } from "../shared/pace.js";
import { capital } from "../shared/text.js";
import { spoken } from "../table/pointing.js";

const RETRY_MILLISECONDS = 2000;
/** Between requests, so that a guest stays well within the limit on them. */
const BREATH_MILLISECONDS = 100;
/** A change of the chances that makes a turning point of an action, however well it was chosen. */
const SWING = 0.2;

/** @type {Record<Grade, { sign: string, words: string }>} */
const GRADES = {
  mistake: { sign: "?", words: "A mistake" },
  blunder: { sign: "??", words: "A blunder" },
  lost_win: { sign: "??", words: "This threw away a proven win" },
  lost_draw: { sign: "??", words: "This threw away a proven draw" },
};

/** What the computer makes of a game, as far as it has got. A position is named by its count of plays. */
export class Analysis {
  #game;
  #review;
  /** By position. @type {Map<number, Assessment>} */
  assessments = new Map();

  /**
   * @param {{ api: TableApi, game: GameModule, review: Review }} parts
   * @param {boolean} isSolvable Then it begins at the end, where proofs are quick.
   * @param {() => void} onNews
   * @param {AbortSignal} stop
   */
  constructor({ api, game, review }, isSolvable, onNews, stop) {
    this.#game = game;
    this.#review = review;
    const run = async () => {
      while (!this.isComplete && !stop.aborted) {
        try {
          const { size } = this.assessments;
          const from = isSolvable ? review.plays.length - size : review.first + size;
          for (const [n, found] of (await api.assess(from)).entries())
            this.assessments.set(from + n, found);
          if (!stop.aborted) onNews();
          await sleep(BREATH_MILLISECONDS);
        } catch (error) {
          if (refusalIn(error).code === "no_such_game") return;
          await sleep(RETRY_MILLISECONDS);
        }
      }
    };
    run();
  }

  get isComplete() {
    return this.#review.first + this.assessments.size > this.#review.plays.length;
  }

  /** @param {number} plays */
  at(plays) {
    return this.assessments.get(plays);
  }

  /** What was wrong with the action that led to a position. @param {number} plays */
  flawOf(plays) {
    return this.at(plays - 1)?.flaw;
  }

  /** Whether the seat's turn before missed the same thing, which is one mistake and not two. @param {number} plays */
  #isRepeat(plays) {
    const [flaw, earlier] = [this.flawOf(plays), this.flawOf(plays - 2)];
    const isProved = flaw?.grade.startsWith("lost");
    return !isProved && flaw?.better === earlier?.better && flaw?.grade === earlier?.grade;
  }

  /** How that action stands out, if it does. @param {number} plays */
  markOf(plays) {
    const [flaw, before, after] = [this.flawOf(plays), this.at(plays - 1), this.at(plays)];
    if (flaw && !this.#isRepeat(plays))
      return { kind: flaw.grade === "mistake" ? "mistake" : "blunder", ...GRADES[flaw.grade] };
    const isSwing =
      before &&
      after &&
      before.is_certain === after.is_certain &&
      Math.abs(after.chances - before.chances) >= SWING;
    return isSwing ? { kind: "swing", sign: "!", words: "A turning point" } : undefined;
  }

  /** The action that led to a position, and what to think of it. @param {number} plays */
  comment(plays) {
    const { plays: all, first } = this.#review;
    const [play, mark, flaw] = [all[plays - 1], this.markOf(plays), this.flawOf(plays)];
    if (!play || plays === first) return { move: "The start.", verdict: "" };
    const known = flaw?.grade.startsWith("lost") ? "" : `, by what ${capital(play.seat)} knew`;
    const better = flaw ? ` Better${known}: ${spoken(this.#game, flaw.better)}.` : "";
    return {
      move: `${plays - first}. ${capital(play.seat)}: ${spoken(this.#game, play.action)}.`,
      verdict: mark ? `${mark.words}.${better}` : better && `The same again.${better}`,
    };
  }

  /** Such as "Red 62%, Blue 38%". @param {number} plays */
  tellChances(plays) {
    const [assessment, [first, second]] = [
      this.at(plays),
      this.#review.places.map(({ seat }) => capital(seat)),
    ];
    if (!assessment) return "Analysing…";
    const percent = Math.round(assessment.chances * 100);
    if (!assessment.is_certain) return `${first} ${percent}% · ${second} ${100 - percent}%`;
    const result = percent === 50 ? "A draw" : `A win for ${percent ? first : second}`;
    return plays === this.#review.plays.length && this.#review.result
      ? result
      : `${result}, with best play`;
  }
}
