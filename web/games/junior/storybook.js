/** @import { Child } from "../../shared/dom.js" */
/** @import { Controls, Moment } from "../../table/screen.js" */
/** @import { Side } from "../../types/army.js" */
/** @import { Outcome } from "../../types/core.js" */
/** @import { Prize, Role, Tower } from "../../types/junior.js" */
/** @import { Meadow } from "./meadow.js" */
import { announce } from "../../shared/announce.js";
import { refusalIn } from "../../shared/api.js";
import { el, fill } from "../../shared/dom.js";
import { enemyOf } from "../../shared/sides.js";
import { play } from "../../shared/sound.js";
import { capital } from "../../shared/text.js";
import { silence, speak } from "../../shared/voice.js";
import { peopleAt } from "../../table/verdict.js";
import { CAST, portrait, TEAMS } from "./cast.js";
import { sign } from "./pictures.js";
import { TUNES } from "./tunes.js";

const TOWER_MILLISECONDS = 1900;
const CONFETTI = 36;

/** The page around the meadow: a prompt that is pictured and spoken, and the castles that have gone. */
export class Storybook {
  #controls;
  #meadow;
  #words = "";
  #prompt = el("button", {
    type: "button",
    class: "prompt",
    title: "Say it again",
    onclick: () => speak(this.#words),
  });
  #trays = {
    red: el("div", { class: "tray", role: "img" }),
    blue: el("div", { class: "tray", role: "img" }),
  };
  actions = el("div", { class: "story-actions" });

  /**
   * @param {Meadow} meadow
   * @param {Side} near
   * @param {Controls} controls
   */
  constructor(meadow, near, controls) {
    this.#controls = controls;
    this.#meadow = meadow;
    this.#trays[near].classList.add("near");
    const trays = [this.#trays[near], this.#trays[enemyOf(near)]];
    this.element = el(
      "div",
      { class: "storybook" },
      this.#prompt,
      meadow.element,
      this.actions,
      ...trays,
    );
    this.drawTrays({ red: [], blue: [] });
    controls.closed.addEventListener("abort", silence);
  }

  /**
   * Tells the player something in pictures, in words and aloud.
   * @param {Child[]} pictures
   * @param {string} words
   */
  tell(pictures, words) {
    if (words === this.#words) return;
    this.#words = words;
    fill(this.#prompt, el("span", { class: "pictures" }, ...pictures), el("span", {}, words));
    announce(words);
    speak(words);
  }

  /** @param {string} reason */
  refuse(reason) {
    this.sound("oops");
    this.tell([sign("no")], reason);
  }

  remind() {
    this.sound("turn");
    speak(this.#words);
    this.#prompt.animate({ scale: [1, 1.04, 1] }, { duration: 500, iterations: 2 });
  }

  /**
   * Sends an action, and says whether it was played. If not, the player is told why.
   * @param {string} action
   */
  async act(action) {
    try {
      await this.#controls.act(action);
      return true;
    } catch (error) {
      const { code, message } = refusalIn(error);
      if (code !== "out_of_date") this.refuse(message);
      return false;
    }
  }

  /** @param {keyof typeof TUNES} name */
  sound(name) {
    play(TUNES[name], 1);
  }

  /** @param {number} milliseconds At normal speed. */
  wait(milliseconds) {
    this.element.style.setProperty("--pace", String(this.#controls.pace.scale));
    return this.#controls.pace.wait(milliseconds);
  }

  /** @param {Record<Side, Role[]>} gone */
  drawTrays(gone) {
    for (const side of /** @type {Side[]} */ (["red", "blue"])) {
      const names = gone[side].map((role) => CAST[role][side]).join(", ");
      this.#trays[side].setAttribute(
        "aria-label",
        `${capital(TEAMS[side])} off the board: ${names || "none"}`,
      );
      fill(this.#trays[side], ...gone[side].map((role) => portrait(side, role)));
    }
  }

  /**
   * Turns a tower round.
   * @param {{ side: Side, tower: Tower, prize: Prize }} opened `side` is the finder.
   * @param {string} trapWords What the trap does in this game.
   */
  async openTower({ side, tower, prize }, trapWords) {
    const owner = enemyOf(side);
    const name = CAST[prize][owner];
    const words = {
      treasure: "The treasure!",
      decoy: `Only the ${name}! Try another tower next time.`,
      trap: `Oh no, the ${name}! ${trapWords}`,
    };
    this.#meadow.drawTower(owner, tower, { side: owner, part: prize, manner: "shown" }, "opening");
    this.sound(prize === "decoy" ? "miss" : prize);
    this.tell([portrait(owner, prize)], words[prize]);
    await this.wait(TOWER_MILLISECONDS);
  }

  /**
   * @param {Outcome<Side>} outcome
   * @param {Moment} moment
   */
  showEnding({ winner, reason }, { places }) {
    fill(this.actions, this.#controls.afterGame());
    if (!winner) return this.tell([sign("equal")], "It is a draw. Well played, both!");
    const people = peopleAt(places);
    const isHappy = people.length === 0 || people.includes(winner);
    const who =
      people.length !== 1
        ? `The ${TEAMS[winner]} win!`
        : isHappy
          ? "You win!"
          : `The ${TEAMS[winner]} win this time.`;
    const why = reason === "no_moves" ? ` The ${TEAMS[enemyOf(winner)]} cannot move.` : "";
    this.tell([portrait(winner, "5"), portrait(enemyOf(winner), "treasure")], who + why);
    if (isHappy && !this.element.querySelector(".confetti")) this.element.append(confetti());
  }
}

function confetti() {
  const flake = () =>
    el("i", { "--across": Math.random(), "--late": Math.random(), "--hue": Math.random() * 360 });
  return el("div", { class: "confetti" }, ...Array.from({ length: CONFETTI }, flake));
}
