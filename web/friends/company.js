/** @import { Child } from "../shared/dom.js" */
/** @import { Setting } from "../table/sitting.js" */
/** @import { Update } from "../types/api.js" */
import { announce } from "../shared/announce.js";
import { refusalIn } from "../shared/api.js";
import { button, el, fill } from "../shared/dom.js";
import { playButton, tool } from "../shared/icons.js";
import { play } from "../shared/sound.js";
import { imposedEnding, nameAt, peopleAt } from "../table/verdict.js";
import { invite, openMenu } from "./menu.js";
import { drawPlayers } from "./players.js";
import { OFFERS, PHRASES } from "./words.js";

const TICK_MILLISECONDS = 250;
const TOAST_MILLISECONDS = 4000;
/** A new question's buttons sleep this long, so that a tap meant for the last one cannot answer it. */
const GUARD_MILLISECONDS = 600;

/** @type {(notes: string) => void} */
const chime = (notes) => play([{ kind: "notes", notes, beat: 0.08 }], 1);

/** Whoever else is at a table: their names and clocks in the bar, and their offers and remarks. */
export class Company {
  #setting;
  #players = el("ul", { class: "players", "aria-label": "Players" });
  #question = el("div", { class: "question-card", hidden: true });
  #toast = el("p", { class: "toast", hidden: true });
  rematchButton = playButton("Rematch", () => this.#offerRematch());
  /** @type {Update | undefined} */
  #update;
  #receivedAt = 0;
  /** Tells questions apart, so that one is drawn only once. */
  #asked = "";
  #toastTimer = 0;
  #wasYourTurn = true;
  /** @type {HTMLDialogElement | undefined} */
  #invitation;

  /**
   * @param {Setting} setting
   * @param {AbortSignal} closed
   */
  constructor(setting, closed) {
    this.#setting = setting;
    const ticker = setInterval(() => this.#draw(), TICK_MILLISECONDS);
    closed.addEventListener("abort", () => clearInterval(ticker));
  }

  /** @param {Update} update */
  show(update) {
    const before = this.#update;
    [this.#update, this.#receivedAt] = [update, performance.now()];
    if (before) this.#tellChanges(before, update);
    else this.#sitDown(update);
    this.rematchButton.hidden = !update.company?.may_offer.includes("rematch");
    this.#draw();
  }

  /** Calls the player once the screen has caught up with their turn. @param {Update} shown */
  beckon({ company, legal }) {
    const isYourTurn = company !== null && legal.length > 0;
    if (isYourTurn && !this.#wasYourTurn) chime("E5 A5:2");
    this.#wasYourTurn = isYourTurn;
    this.#setting.frame.beckon(isYourTurn);
  }

  get #seat() {
    const people = peopleAt(this.#update?.places ?? []);
    return people.length === 1 ? people[0] : undefined;
  }

  get #age() {
    return performance.now() - this.#receivedAt;
  }

  get #claimIn() {
    const wait = this.#update?.company?.claim_in;
    return typeof wait === "number" ? Math.max(0, wait - this.#age) : undefined;
  }

  /** @param {Update} update */
  #sitDown({ company, places, event_count }) {
    const { api, frame, box } = this.#setting;
    const onMenu = () => {
      const [seat, update] = [this.#seat, this.#update];
      if (seat && update) openMenu(api, seat, update, this.#claimIn, (sent) => this.#send(sent));
    };
    const hasMenu = this.#seat && (company || !box.forChildren);
    const menu = hasMenu && tool("friends", company ? "Friend" : "Share", onMenu);
    const notices = el("div", { class: "notices" }, this.#question, this.#toast);
    frame.seat(company && this.#players, menu, notices);
    if (peopleAt(places).length === 0) this.#say("You are watching. Press anywhere for sound.");
    else if (company && !company.begun && event_count === 0) this.#invite();
  }

  async #invite() {
    const vacant = this.#update?.places.find(({ occupant }) => occupant.kind === "friend");
    if (vacant) this.#invitation = await invite(this.#setting.api, vacant.seat);
  }

  /** @type {(before: Update, now: Update) => void} */
  #tellChanges({ company: was, result, view }, { company, places, ...now }) {
    if (!was || !company) return;
    const friend = places.find(({ occupant }) => occupant.kind === "friend")?.seat ?? "";
    const ending = !result && now.result && imposedEnding(now.result, places);
    const isSamePosition = JSON.stringify(view) === JSON.stringify(now.view);
    const { remark, rematch } = company;
    if (rematch && !was.rematch) {
      location.hash = this.#setting.api.pageUrlOf(rematch);
    } else if (company.begun && !was.begun) {
      this.#invitation?.close();
      this.#say(this.#seat ? `${nameAt(places, friend)} has come.` : "Both players have come.");
    } else if (ending) {
      this.#say(ending);
    } else if (remark && remark.number !== was.remark?.number) {
      this.#say(`${nameAt(places, remark.by)}: ${PHRASES[remark.phrase]}`);
    } else if (was.offer && !company.offer && isSamePosition) {
      this.#say("The offer is off.");
    }
  }

  #draw() {
    const update = this.#update;
    if (!update?.company) return;
    drawPlayers(this.#players, update, update.company, this.#age);
    const [key = "", words = "", ...answers] = this.#seat
      ? this.#questionFor(this.#seat, update)
      : [];
    if (key === this.#asked) return;
    this.#asked = key;
    this.#question.hidden = !key;
    this.#question.inert = true;
    setTimeout(() => {
      if (key === this.#asked) this.#question.inert = false;
    }, GUARD_MILLISECONDS);
    fill(this.#question, el("p", {}, words), ...answers);
    if (words) announce(words);
  }

  /** @type {(seat: string, update: Update) => [] | [string, string, ...Child[]]} */
  #questionFor(seat, { company, places, result }) {
    const { api } = this.#setting;
    if (!company?.begun) {
      const again = button("Invite", () => this.#invite(), "primary");
      return result ? [] : ["invite", "Waiting for your friend.", again];
    }
    if (company.offer) {
      const { number, kind, by } = company.offer;
      /** @type {(label: string, accepts: boolean) => HTMLElement} */
      const answer = (label, accepts) =>
        button(
          label,
          () => this.#send(api.answer(seat, number, accepts)),
          accepts ? "primary" : "",
        );
      const theirs = `${nameAt(places, by)} ${OFFERS[kind].theirs}`;
      return by === seat
        ? [`offer ${number}`, OFFERS[kind].yours, answer("Withdraw", false)]
        : [`offer ${number}`, theirs, answer("Decline", false), answer("Accept", true)];
    }
    if (this.#claimIn !== 0) return [];
    const claim = button("Claim the win", () => this.#send(api.claim(seat)), "primary");
    return ["claim", "Your friend seems to have left.", claim];
  }

  #offerRematch() {
    const [seat, update] = [this.#seat, this.#update];
    if (seat && update) this.#send(this.#setting.api.offer(seat, "rematch", update.event_count));
  }

  /** @param {Promise<unknown>} request */
  #send(request) {
    request.catch((error) => this.#say(refusalIn(error).message));
  }

  /** @param {string} words */
  #say(words) {
    Object.assign(this.#toast, { textContent: words, hidden: false });
    announce(words);
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => {
      this.#toast.hidden = true;
    }, TOAST_MILLISECONDS);
  }
}
