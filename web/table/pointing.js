/** @import { Stage } from "../stage/stage.js" */
/** @import { Square } from "../types/core.js" */
/** @import { GameModule, Moment } from "./screen.js" */
import { Board } from "../shared/board.js";

/**
 * Draws a line of actions on the stage's board, if it has one; with no line, only the labels.
 * @param {{ stage: Stage, game: GameModule }} scene
 * @param {{ line: string[], moment: Moment }} [pointed] The actions, and where the first was to be played.
 * @param {[Square, HTMLElement][]} [labels]
 */
export function pointAt({ stage, game }, pointed, labels) {
  const named = (/** @type {string} */ action) => action.match(/(?<![a-w\d])[a-j]\d+/g) ?? [];
  const paths = pointed?.line.map(
    (action, n, line) => game.pathOf?.(action, pointed.moment, line.slice(0, n)) ?? named(action),
  );
  Board.within(stage.screen)?.annotate(paths ?? [], labels);
}

/**
 * An action as a sentence has it: "a4 to a5", "a5 attacks a6".
 * @param {GameModule} game
 * @param {string} action
 */
export function spoken(game, action) {
  if (game.tellAction) return game.tellAction(action);
  return action
    .replace(/^([a-g])$/, "column $1")
    .replace(/(\d)-/g, "$1 to ")
    .replace(/(\d)xt/, "$1 opens tower ")
    .replace(/(\d)x/, "$1 attacks ")
    .replace("tower t", "tower ");
}
