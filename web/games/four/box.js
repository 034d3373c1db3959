/** @import { Box } from "../index.js" */

/** @type {Box} */
export const box = {
  id: "four",
  title: "Four-in-a-Row",
  blurb: "Stack your pieces and line up four, on a wooden board that talks.",
  facts: "Quick, with no luck",
  lid: new URL("lid.svg", import.meta.url).href,
  hasPuzzles: true,
  hidesNothing: true,
  strength: 2,
  strengthHints: [
    "It blocks three in a row, and sees little else.",
    "It sees a double threat coming.",
    "It looks three moves ahead.",
    "Sharp, but a deep trap can catch it.",
    "Perfect with 6 rows. With more it must sometimes guess, and says when.",
  ],
  seats: [
    { value: "white", label: "White", hint: "White moves first." },
    { value: "black", label: "Black", hint: "Black moves second." },
  ],
  options: [
    {
      name: "rows",
      label: "Rows",
      alternatives: [
        { value: "6", label: "6", hint: "With perfect play, White wins." },
        { value: "7", label: "7", hint: "With perfect play, it is a draw." },
        { value: "8", label: "8", hint: "With perfect play, White wins." },
      ],
    },
  ],
  describe: ({ rows, start }) => `${rows} rows${/[wb]/.test(`${start}`) ? ", from a set-up" : ""}`,
  open: async () => (await import("./index.js")).four,
};
