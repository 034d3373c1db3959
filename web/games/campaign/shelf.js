/** @import { Box, BoxOption } from "../index.js" */

/**
 * An option that is on or off.
 * @param {string} name
 * @param {string} label
 * @param {boolean} usual
 * @param {Record<"true" | "false", string>} hints
 * @returns {BoxOption}
 */
function toggle(name, label, usual, hints) {
  const alternative = (/** @type {boolean} */ on) => ({
    value: `${on}`,
    label: on ? "On" : "Off",
    hint: hints[`${on}`],
  });
  return { name, label, alternatives: [usual, !usual].map(alternative) };
}

/** @type {BoxOption[]} */
const OPTIONS = [
  {
    name: "two_squares",
    label: "Two-squares rule",
    alternatives: [
      { value: "3", label: "3 moves", hint: "A piece may go to and fro three times in a row." },
      { value: "5", label: "5 moves", hint: "A piece may go to and fro five times in a row." },
      { value: "0", label: "Off", hint: "A piece may go to and fro for ever." },
    ],
  },
  toggle("more_squares", "More-squares rule", true, {
    true: "A chase may not bring a position back.",
    false: "A chase may go round for ever.",
  }),
  toggle("scout_strike", "Scouts attack from afar", true, {
    true: "A Scout attacks along any clear row or file.",
    false: "A Scout runs far, but attacks only a neighbour.",
  }),
  toggle("aggressor", "Aggressor's advantage", false, {
    true: "Between equal ranks, the attacker wins.",
    false: "Between equal ranks, both fall.",
  }),
  toggle("silent_defense", "Silent defence", false, {
    true: "A defender that wins stays hidden, unless a Scout attacked it.",
    false: "Every attack shows both ranks.",
  }),
  {
    name: "quiet_limit",
    label: "Draw after quiet turns",
    alternatives: [
      {
        value: "200",
        label: "200",
        hint: "Both sides' turns count, since a piece was last removed.",
      },
      {
        value: "60",
        label: "60",
        hint: "Both sides' turns count, since a piece was last removed.",
      },
      { value: "0", label: "Never", hint: "The game goes on until it is won." },
    ],
  },
];

/** What the three boxes of the board game have in common. @satisfies {Partial<Box>} */
export const BOARD_GAME_BOX = {
  strength: 2,
  seats: [
    { value: "red", label: "Red", hint: "Red moves first." },
    { value: "blue", label: "Blue", hint: "Blue moves second." },
  ],
  options: OPTIONS,
  hasHouseRules: true,
  liesFlat: true,
  hasHandicaps: true,
  hasPuzzles: true,
  hasAnalysisBoard: true,
  describe: (options) =>
    OPTIONS.some(({ name, alternatives }) => `${options[name]}` !== alternatives[0]?.value)
      ? "house rules"
      : "",
};
