/** @import { Box } from "../index.js" */
import { BOARD_GAME_BOX } from "../campaign/shelf.js";

/** @type {Box} */
export const box = {
  ...BOARD_GAME_BOX,
  id: "barrage",
  title: "Barrage",
  blurb: "The board game with eight pieces a side, where every one of them counts.",
  facts: "Quick and sharp",
  lid: new URL("lid.svg", import.meta.url).href,
  open: async () => (await import("./index.js")).game,
};
