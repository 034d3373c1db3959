/** @import { Box } from "../index.js" */
import { BOARD_GAME_BOX } from "../campaign/shelf.js";

/** @type {Box} */
export const box = {
  ...BOARD_GAME_BOX,
  id: "duel",
  title: "Junior Duel",
  blurb: "Ten friends a side. Hide your Flag, and find the other one first.",
  facts: "A first real battle",
  lid: new URL("lid.svg", import.meta.url).href,
  forChildren: true,
  strength: 1,
  open: async () => (await import("./index.js")).game,
};
