/** @import { Box } from "../games/index.js" */
/** @import { Alternative } from "../shared/fields.js" */
/** @import { NewGame } from "../types/api.js" */
import { createGame, refusalIn, requestKey, tableApi } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { button, el } from "../shared/dom.js";
import { choiceField } from "../shared/fields.js";
import { playButton } from "../shared/icons.js";
import { recall, store } from "../shared/storage.js";

/** @type {(box: Box) => Alternative[]} */
const opponents = ({ hidesNothing }) => [
  { value: "computer", label: "The computer" },
  {
    value: "person",
    label: "A friend, here",
    hint: `You share this screen.${hidesNothing ? "" : " A curtain keeps each side's secrets."}`,
  },
];

const STRENGTH_HINTS = [
  "A child's first opponent.",
  "Easy-going and forgetful.",
  "Steady.",
  "Sharp: it punishes a slip.",
  "Its very best.",
];

/** @type {(box: Box) => Alternative[]} */
const strengths = ({ strengthHints = STRENGTH_HINTS }) =>
  strengthHints.map((hint, index) => ({ value: `${index + 1}`, label: `${index + 1}`, hint }));

const BY_LOT = { value: "lot", label: "Draw lots", hint: "Chance decides who moves first." };

/**
 * Asks how to play, starting from the last answers, and begins the game.
 * @param {Box} box
 */
export function openNewGame(box) {
  /** @type {Record<string, string>} */
  const defaults = {
    opponent: "computer",
    strength: `${box.strength}`,
    seat: box.seats[0]?.value ?? "",
  };
  for (const { name, alternatives } of box.options) defaults[name] = alternatives[0]?.value ?? "";
  const chosen = recall(`new.${box.id}`, defaults);

  /** @type {(name: string, legend: string, alternatives: Alternative[]) => HTMLElement} */
  const field = (name, legend, alternatives) =>
    choiceField(legend, alternatives, chosen[name] ?? "", (value) => {
      chosen[name] = value;
      againstComputer.hidden = chosen.opponent !== "computer";
    });
  const againstComputer = el(
    "div",
    { class: "field-group", hidden: chosen.opponent !== "computer" },
    field("strength", "Its strength", strengths(box)),
    field("seat", "Your side", [...box.seats, BY_LOT]),
  );

  const problem = el("p", { class: "problem", role: "alert" });
  // One key for the dialog, so that a double click begins one game.
  const key = requestKey();
  const begin = async () => {
    store(`new.${box.id}`, chosen);
    try {
      location.hash = tableApi((await createGame(request(box, chosen, key))).id).pageUrl;
    } catch (error) {
      problem.textContent = refusalIn(error).message;
    }
  };
  const start = playButton("Start", begin);
  const rules = button("Read the rules", async () => (await box.open()).showRules());
  openDialog(box.title, [
    field("opponent", "Opponent", opponents(box)),
    againstComputer,
    ...box.options.map(({ name, label, alternatives }) => field(name, label, alternatives)),
    problem,
    el("div", { class: "buttons" }, rules, start),
  ]);
  start.focus();
}

/**
 * @param {Box} box
 * @param {Record<string, string>} chosen
 * @param {string} key
 * @returns {NewGame}
 */
function request(box, chosen, key) {
  const seats = box.seats.map((seat) => seat.value);
  const mine = seats.find((seat) => seat === chosen.seat) ?? seats[Math.floor(Math.random() * 2)];
  const computer = { kind: /** @type {const} */ ("computer"), strength: Number(chosen.strength) };
  const computerSeats = chosen.opponent === "computer" ? seats.filter((seat) => seat !== mine) : [];
  return {
    game: box.id,
    options: Object.fromEntries(
      box.options.map(({ name }) => [name, JSON.parse(chosen[name] ?? "null")]),
    ),
    occupants: Object.fromEntries(computerSeats.map((seat) => [seat, computer])),
    key,
  };
}
