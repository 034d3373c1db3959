/** @import { Terms, TimeControl } from "../types/api.js" */
import { textField } from "../shared/fields.js";
import { recall, store } from "../shared/storage.js";
import { counted } from "../shared/text.js";

export const NAME_LIMIT = 24;

/** @type {[string, TimeControl | null][]} */
const CONTROLS = [
  ["None", null],
  ["5+3", { kind: "increment", minutes: 5, seconds: 3 }],
  ["15+10", { kind: "increment", minutes: 15, seconds: 10 }],
  ["1 day", { kind: "days", days: 1 }],
  ["3 days", { kind: "days", days: 3 }],
];

export const CLOCKS = CONTROLS.map(([label, control]) => ({
  value: JSON.stringify(control),
  label,
  hint: tellClock(control),
}));

/** @param {Terms["clock"]} control */
export function tellClock(control) {
  if (!control)
    return "No clock. If a player leaves for an hour on their turn, the other can claim the win.";
  if (control.kind === "days") return `${counted(control.days, "day")} for each move.`;
  return `${counted(control.minutes, "minute")} each, set-up included, and ${counted(control.seconds, "second")} more for each turn. Stay away for 5 minutes of your turn, and the other can claim the win.`;
}

/** What this browser's player likes to be called. */
export const ownName = () => recall("player", { name: "" }).name;

export function nameField() {
  return textField("Your name", ownName(), NAME_LIMIT, (name) => store("player", { name }));
}
