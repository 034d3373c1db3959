import { expect } from "../fixtures.js";

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const key = (page, name) => page.locator(".device-keys").getByRole("button", { name });
export const tag = (page, action) => page.locator(`.verdicts [data-action="${action}"]`);
export const moves = (page) => page.locator(".move-list li");

export const displays = (page, top, bottom) =>
  expect(page.locator(".lcd-top span, .lcd-bottom")).toHaveText([top, bottom]);

/** Waits until the board takes presses, and says how the game stands. */
export const settled = (page) =>
  page.locator('.talking-board:not([data-state="waiting"])').getAttribute("data-state");

/** Opens a game after `played`, which are moves with blanks between. */
export async function sitDown(page, server, game, { played = "", ...terms } = {}) {
  const seats = game === "four" ? ["white", "black"] : ["fox", "geese"];
  const actions = played ? played.split(" ").map((move, n) => `${seats[n % 2]} ${move}`) : [];
  const table = await server.game(game, { ...terms, actions });
  await page.goto(table.url);
  await settled(page);
  return table;
}

/** Presses a square once the board takes presses, and waits for its move and any reply. */
export async function move(page, name, how = "click") {
  await settled(page);
  const before = await moves(page).count();
  await square(page, name)[how]();
  await moves(page).nth(before).waitFor();
  return settled(page);
}

/** Gives the page a voice that writes down what it is given to say, and counts its notes. */
export const eavesdrop = (page) =>
  page.addInitScript(() => {
    globalThis.said = [];
    globalThis.pitches = [];
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
    // An empty utterance only unlocks speech.
    speechSynthesis.speak = ({ text }) => text && said.push(text);
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      pitches.push(Math.round(this.frequency.value));
      start.call(this, when);
    };
  });
