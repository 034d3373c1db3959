/** @import { Frame } from "../table/frame.js" */
/** @import { Box } from "../games/index.js" */
/** @import { TableApi } from "../shared/api.js" */
/** @import { GameModule, Moment, Screen } from "../table/screen.js" */
/** @import { Review } from "../types/api.js" */
import { boxOf } from "../games/index.js";
import { refusalIn } from "../shared/api.js";
import { fill, loadStyles } from "../shared/dom.js";
import { sleep } from "../shared/pace.js";
import { bindMemory } from "../shared/settings.js";
import { silence } from "../shared/voice.js";
import { pointAt } from "../table/pointing.js";
import { stagedControls, stagedFrame } from "../table/staged.js";
import { Analysis } from "./analysis.js";
import { Beliefs } from "./beliefs.js";
import { Deck } from "./deck.js";
import { askToPlayOn } from "./play-on.js";

await loadStyles(new URL("review.css", import.meta.url));

const PAUSE_MILLISECONDS = 700;
/** A held key or a dragged slider asks for a position only this often. */
const FETCH_MILLISECONDS = 150;
/** Some browsers refuse a page that changes its address many times a second. */
const ADDRESS_MILLISECONDS = 300;

/**
 * @param {HTMLElement} root
 * @param {TableApi} api
 * @param {{ plays: string | undefined, vantage: string | undefined }} address
 * @param {AbortSignal} leaving
 */
export async function showReview(root, api, address, leaving) {
  const frame = stagedFrame(root, leaving);
  try {
    const review = await api.review();
    const box = boxOf(review.game);
    const game = await box?.open();
    if (!box || !game || leaving.aborted) return;
    frame.name(
      box.title,
      review.assisted ? "Review of an assisted game" : "Review",
      game.showRules,
    );
    bindMemory(true);
    new Reviewer({ api, frame, box, game, review }, address, leaving);
  } catch (error) {
    frame.notify(refusalIn(error).message);
  }
}

/** Shows one position of a game at a time, on that game's own screen. */
class Reviewer {
  #parts;
  #leaving;
  #analysis;
  #beliefs;
  #deck;
  #plays;
  /** A seat, `spectator` or `all`. */
  #vantage;
  /** Ends whatever is being fetched, shown or played through. */
  #showing = new AbortController();
  /** @type {Moment | undefined} */
  #before;
  #isPlaying = false;
  #addressTimer = 0;
  /** When a position was last asked for. */
  #fetched = -FETCH_MILLISECONDS;

  /**
   * @param {{ api: TableApi, frame: Frame, box: Box, game: GameModule, review: Review }} parts
   * @param {{ plays: string | undefined, vantage: string | undefined }} address
   * @param {AbortSignal} leaving
   */
  constructor(parts, { plays, vantage }, leaving) {
    const { api, frame, box, game, review } = parts;
    const vantages = [...review.places.map(({ seat }) => seat), "spectator"];
    this.#parts = parts;
    this.#leaving = leaving;
    this.#plays = this.#within(plays === "end" ? review.plays.length : Number(plays) || 0);
    this.#vantage = vantages.find((known) => known === vantage) ?? "all";
    this.#beliefs = new Beliefs(api, game, frame.stage, (words) => this.#deck.explain(words));
    this.#analysis = new Analysis(
      { api, game, review },
      Boolean(box.hidesNothing),
      () => this.#drawAnalysis(),
      leaving,
    );
    /** @type {Deck} */
    this.#deck = new Deck(
      review,
      this.#analysis,
      { hasSecrets: !box.hidesNothing, vantage: this.#vantage },
      {
        go: (plays) => this.#go(plays),
        autoplay: () =>
          this.#go(
            this.#plays < review.plays.length || this.#isPlaying ? this.#plays : 0,
            !this.#isPlaying,
          ),
        look: (vantage) => {
          this.#vantage = vantage;
          this.#go(this.#plays);
        },
        believe: (seat) => {
          this.#beliefs.seat = seat;
          this.#go(this.#plays);
        },
        playOn: () => askToPlayOn(api, box, review, this.#plays),
      },
      leaving,
    );
    frame.dock(this.#deck.element);
    leaving.addEventListener("abort", () => this.#showing.abort());
    this.#go(this.#plays);
  }

  /** @param {number} plays */
  #within(plays) {
    const { first, plays: all } = this.#parts.review;
    return Math.min(Math.max(Math.trunc(plays), first), all.length);
  }

  /** @type {(plays: number, isPlaying?: boolean) => Promise<void>} */
  async #go(plays, isPlaying = false) {
    const { frame, game, review } = this.#parts;
    this.#showing.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const controls = stagedControls("This is a review. Play on lets you take over.", signal);
    this.#isPlaying = isPlaying;
    this.#moveTo(plays);
    try {
      await sleep(this.#fetched + FETCH_MILLISECONDS - performance.now());
      if (signal.aborted) return;
      this.#fetched = performance.now();
      let moment = await this.#fetch(this.#plays);
      if (signal.aborted) return;
      const screen = game.mount(moment, controls);
      const hadFocus = frame.stage.contains(document.activeElement);
      fill(frame.stage, screen.element);
      frame.notify();
      await this.#show(screen, moment, signal);
      if (hadFocus) screen.focus();
      while (isPlaying && this.#plays < review.plays.length) {
        await sleep(PAUSE_MILLISECONDS * Math.max(controls.pace.scale, 0.2));
        if (signal.aborted) return;
        const [shown, next] = [moment.events.length, await this.#fetch(this.#plays + 1)];
        if (!signal.aborted) pointAt({ stage: frame.stage, game });
        for (let index = shown; index < next.events.length && !signal.aborted; index++)
          await screen.perform(next, index);
        if (signal.aborted) return;
        moment = next;
        this.#isPlaying = this.#plays + 1 < review.plays.length;
        this.#moveTo(this.#plays + 1);
        await this.#show(screen, moment, signal);
      }
    } catch (error) {
      if (!signal.aborted) frame.notify(refusalIn(error).message);
    }
  }

  /** @param {number} plays */
  #moveTo(plays) {
    this.#plays = this.#within(plays);
    this.#before = undefined;
    this.#deck.show(this.#plays, this.#isPlaying);
    const address = this.#parts.api.reviewUrl(this.#plays, this.#vantage);
    clearTimeout(this.#addressTimer);
    // The address changes a moment before the page is told to leave, and must not be put back.
    const here = location.hash;
    const readdress = () => {
      if (!this.#leaving.aborted && location.hash === here) history.replaceState(null, "", address);
    };
    this.#addressTimer = setTimeout(readdress, ADDRESS_MILLISECONDS);
  }

  /** @type {(screen: Screen, moment: Moment, stale: AbortSignal) => Promise<void>} */
  async #show(screen, moment, stale) {
    const { api, game, frame } = this.#parts;
    screen.show(moment);
    if (!this.#isPlaying) silence();
    const needsBefore = game.pathOf && this.#plays > 0;
    const [before] = await Promise.all([
      needsBefore ? api.position(this.#plays - 1, null) : moment,
      this.#beliefs.load(this.#plays, stale),
    ]);
    if (stale.aborted) return;
    this.#before = before;
    this.#drawAnalysis();
    frame.stage.dataset.plays = String(this.#plays);
  }

  #drawAnalysis() {
    const [{ frame, game }, moment] = [this.#parts, this.#before];
    const action = this.#analysis.flawOf(this.#plays)?.better;
    this.#deck.showAnalysis();
    if (moment)
      pointAt(
        { stage: frame.stage, game },
        action ? { action, moment } : undefined,
        this.#beliefs.labels(),
      );
  }

  /** @type {(plays: number) => Promise<Moment>} */
  async #fetch(plays) {
    const { api, game, review } = this.#parts;
    const isOwn = (/** @type {Review["places"][number]} */ place) =>
      Number(place.occupant.kind === "person");
    const [near = "", far = ""] = review.places
      .toSorted((a, b) => isOwn(b) - isOwn(a))
      .map(({ seat }) => seat);
    const seat =
      this.#vantage === "all" ? near : this.#vantage === "spectator" ? null : this.#vantage;
    const unveil = this.#vantage === "all" && game.unveil;
    const [seen, other] = await Promise.all([
      api.position(plays, seat),
      unveil && api.position(plays, far),
    ]);
    // Nobody is at the table now, so no screen may ask anything of anyone.
    const places = seen.places.map(({ seat, name, occupant }) => ({
      seat,
      name:
        name ?? (occupant.kind === "computer" ? `Computer, strength ${occupant.strength}` : null),
      occupant: { kind: /** @type {const} */ ("friend") },
    }));
    return { ...(unveil && other ? unveil(seen, other) : seen), places, isStaged: true };
  }
}
