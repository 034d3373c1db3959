/** @import { Box } from "../index.js" */

/** @type {Box} */
export const box = {
  id: "fox",
  title: "Fox and Geese",
  blurb: "Slip the fox through the line, or march four geese until it has nowhere to go.",
  facts: "A chase, with no luck",
  lid: new URL("lid.svg", import.meta.url).href,
  hasPuzzles: true,
  hidesNothing: true,
  strength: 2,
  strengthHints: [
    "It sees one move ahead, and little else.",
    "Easy-going.",
    "Steady.",
    "Sharp, but a deep trap can catch it.",
    "Perfect. Its geese always win, and its fox punishes any slip.",
  ],
  seats: [
    { value: "fox", label: "The fox", hint: "The fox chooses where to start." },
    { value: "geese", label: "The geese", hint: "With perfect play, the geese win." },
  ],
  options: [],
  describe: ({ start }) => (`${start}`.includes("-") ? "" : "from a set-up"),
  open: async () => (await import("./index.js")).fox,
};
