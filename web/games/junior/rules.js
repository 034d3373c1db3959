// The chapters that Quest's and Triumph's rule pages share.

/** @import { Part } from "./cast.js" */
import { el } from "../../shared/dom.js";
import { rule, ruling, section, table } from "../../shared/rule-page.js";
import { CAST, portrait } from "./cast.js";

/**
 * @param {string} heading
 * @param {[Part, string][]} parts Each with what to say of it.
 */
export function whoIsWho(heading, parts) {
  const cell = (/** @type {"red" | "blue"} */ side, /** @type {Part} */ part) =>
    el("span", { class: "who-is" }, portrait(side, part), CAST[part][side]);
  return table(
    ["Heroes", "Villains", heading],
    parts.map(([part, words]) => [cell("blue", part), cell("red", part), words]),
  );
}

export function settingUp() {
  return section(
    "Setting up",
    rule(
      "In secret, each player fills the four rows on their side with sixteen castles, and hides a treasure, a decoy and a trap in the three towers behind them. The green button takes a good set-up as it is. The villains go first.",
    ),
    ruling(
      "The rulebook does not say how many of each character there are. Each side has one champion, three lions, four magicians, four royals, two tricksters and two guardians.",
    ),
  );
}
