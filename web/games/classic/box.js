/** @import { Box } from "../index.js" */
import { BOARD_GAME_BOX } from "../campaign/shelf.js";

/** @type {Box} */
export const box = {
  ...BOARD_GAME_BOX,
  id: "classic",
  title: "Stratego",
  blurb: "Forty pieces a side, two lakes, and one Flag that must not be found.",
  facts: "The board game",
  lid: new URL("lid.svg", import.meta.url).href,
  strategyLessons: 3,
  open: async () => (await import("./index.js")).game,
};
