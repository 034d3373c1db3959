/** @import { Scene } from "../learn/rehearsal.js" */
/** @import { Moment } from "../table/screen.js" */
/** @import { Played, Prospect } from "../types/api.js" */
/** @import { Position } from "./position.js" */
import { Rehearsal } from "../learn/rehearsal.js";
import { patiently } from "../line/line.js";
import { askToPlayOn } from "../review/play-on.js";
import { announce } from "../shared/announce.js";
import { createGame, Refused, refusalIn, requestKey, studyApi } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { copyButton } from "../shared/copy.js";
import { openDialog } from "../shared/dialog.js";
import { button, el, fill } from "../shared/dom.js";
import { menu } from "../shared/fields.js";
import { iconKey } from "../shared/icons.js";
import { enemyOf } from "../shared/sides.js";
import { percent } from "../shared/text.js";
import { spoken } from "../table/pointing.js";
import { analysisUrl, positionIn, textOf } from "./position.js";

/** @typedef {{ options: Moment["options"], position: string, line: string[] }} Study */

/** How many of the computer's turns are keys. The drawer has them all. */
const OFFERED = 3;

/** Tries lines from a made-up position, and shows what the computer would play in each. */
export class Explorer {
  #scene;
  #study;
  #closed;
  #rehearsal;
  /** How many turns of the line have been played. */
  #depth;
  #showsAll = true;
  /** Both sides' secrets, in the position that shows. @type {Moment | undefined} */
  #unveiled;
  /** Counts the positions that have been asked for, so that a late answer is dropped. */
  #asked = 0;
  #reason = el("p", { class: "comment", tabindex: 0 });
  #offers = el("div", { class: "prospects" });
  #list = el("ol", { class: "prospect-list", "aria-label": t.bestTurns() });

  /**
   * @param {Scene} scene
   * @param {Study} study
   * @param {(position: Position) => void} onEdit
   * @param {AbortSignal} closed
   */
  constructor(scene, study, onEdit, closed) {
    this.#scene = scene;
    this.#study = study;
    this.#closed = closed;
    this.#depth = study.line.length;
    const script = { options: study.options, position: study.position, seat: "red", plays: [] };
    /** @type {Rehearsal} */
    this.#rehearsal = new Rehearsal(scene, script, (action) => this.#play(action), closed);
    const step = (/** @type {number} */ turns) => this.#tell(this.#go(this.#depth + turns));
    const keys = el(
      "div",
      { class: "transport" },
      iconKey("back", t.back(), () => step(-1)),
      iconKey("next", t.forward(), () => step(1)),
      iconKey(
        "pencil",
        t.editPosition(),
        () => this.#unveiled && onEdit(positionIn(this.#unveiled.view)),
      ),
      iconKey("link", t.shareLink(), share),
      button(t.playOn(), () => this.#playOn()),
    );
    const vantages = [
      ["all", t.showEverything()],
      ["mover", t.showMoversView()],
    ];
    const vantage = menu(t.show(), vantages, "all", (chosen) => {
      this.#showsAll = chosen === "all";
      step(0);
    });
    this.#guest = {
      prompt: [el("div", { class: "explorer" }, this.#offers, this.#reason, keys)],
      drawer: [
        el(
          "div",
          { class: "explorer-drawer" },
          this.#list,
          el("div", { class: "choices" }, vantage),
        ),
      ],
    };
  }

  #guest;

  /** It is refused if the position or the line is not legal. */
  async begin() {
    await this.#go(this.#depth);
    this.#rehearsal.host(this.#guest);
    return this.#rehearsal.moment;
  }

  /** The sides take turns, from the one that the position names. @type {(line: string[]) => Played[]} */
  #playsOf(line) {
    const first = /blue\s*$/i.test(this.#study.position) ? "blue" : "red";
    return line.map((action, n) => ({ seat: n % 2 ? enemyOf(first) : first, action, rolls: [] }));
  }

  /** @param {string} action */
  async #play(action) {
    if (!this.#rehearsal.moment)
      throw new Refused({ code: "out_of_date", message: t.waitAMoment() });
    const played = this.#study.line.slice(0, this.#depth);
    await this.#go(this.#depth + 1, [...played, action]);
  }

  /** @type {(wanted: number, line?: string[]) => Promise<void>} */
  async #go(wanted, line = this.#study.line) {
    const { box, game } = this.#scene;
    const rehearsal = this.#rehearsal;
    const asked = ++this.#asked;
    const depth = Math.min(Math.max(wanted, 0), line.length);
    const plays = this.#playsOf(line.slice(0, depth));
    const [red, blue] = await Promise.all([
      rehearsal.after(plays, "red"),
      rehearsal.after(plays, "blue"),
    ]);
    if (asked !== this.#asked || rehearsal.isClosed) return;
    const [near, far] = blue.to_act.includes("blue") ? [blue, red] : [red, blue];
    this.#depth = depth;
    this.#study.line = line;
    this.#unveiled = game.unveil?.(near, far) ?? near;
    // The board is laid out for the first side that it shows, and stays that way round.
    if (!rehearsal.moment) rehearsal.show(red);
    rehearsal.show(this.#showsAll ? this.#unveiled : near);
    history.replaceState(
      null,
      "",
      analysisUrl(box.id, { ...this.#study, line: line.slice(0, depth) }),
    );
    this.#offer([], near.result ? t.lineEnds() : t.thinking());
    if (!near.result) this.#tell(this.#think(plays, asked));
  }

  /** @type {(plays: Played[], asked: number) => Promise<void>} */
  async #think(plays, asked) {
    const { options, position } = this.#study;
    const rank = () => studyApi(this.#scene.box.id).prospects({ options, position, plays });
    const prospects = await patiently(rank, this.#closed);
    if (asked !== this.#asked || this.#rehearsal.isClosed) return;
    this.#offer(prospects, prospects[0]?.reason ?? "");
    if (prospects[0]) announce(this.#label(prospects[0]));
  }

  /** @type {(prospects: Prospect[], words: string) => void} */
  #offer(prospects, words) {
    /** @type {(prospect: Prospect, ...more: (string | Node)[]) => HTMLElement} */
    const key = (prospect, ...more) => {
      const { action, score } = prospect;
      const onclick = () => this.#tell(this.#play(action));
      const attributes = { type: "button", class: "button", title: this.#label(prospect), onclick };
      return el(
        "button",
        attributes,
        el("b", {}, action),
        " ",
        el("small", {}, percent(score)),
        ...more,
      );
    };
    this.#reason.textContent = words;
    fill(this.#offers, ...prospects.slice(0, OFFERED).map((it) => key(it)));
    fill(
      this.#list,
      ...prospects.map((it) => el("li", {}, key(it, " ", el("span", {}, it.reason)))),
    );
    this.#rehearsal.point(prospects[0]?.action);
  }

  /** @param {Prospect} prospect */
  #label({ action, score, reason }) {
    return t.prospect({ action: spoken(this.#scene.game, action), score: percent(score), reason });
  }

  #playOn() {
    const { box } = this.#scene;
    const { options, to_act = [], view } = this.#unveiled ?? {};
    const key = requestKey();
    askToPlayOn(box, { mover: to_act[0] }, (seat, strength) => {
      const occupant = { kind: /** @type {const} */ ("computer"), strength };
      const occupants = { [seat === "red" ? "blue" : "red"]: occupant };
      return createGame({
        game: box.id,
        options: options ?? {},
        position: textOf(positionIn(view)),
        occupants,
        key,
      });
    });
  }

  /** @param {Promise<void>} work */
  #tell(work) {
    work.catch((error) => {
      this.#reason.textContent = refusalIn(error).message;
    });
  }
}

function share() {
  const area = el(
    "textarea",
    { rows: 4, readonly: true, "aria-label": t.shareLink() },
    location.href,
  );
  openDialog(t.shareLink(), [
    el("p", {}, t.shareHelp()),
    area,
    el("div", { class: "buttons" }, copyButton(area)),
  ]);
}
