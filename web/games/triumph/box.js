/** @import { Box } from "../index.js" */
import { JUNIOR_BOX } from "../junior/shelf.js";

/** @type {Box} */
export const box = {
  ...JUNIOR_BOX,
  id: "triumph",
  title: "Junior Triumph",
  blurb: "March your castles round the lake, win your battles, and find the treasure.",
  facts: "Ages 6 and up",
  lid: new URL("lid.svg", import.meta.url).href,
  liesFlat: true,
  options: [],
  describe: () => "",
  open: () => import("./index.js"),
};
