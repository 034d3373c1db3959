/** @import { Box } from "../index.js" */
import { JUNIOR_BOX } from "../junior/shelf.js";

/** @type {Box} */
export const box = {
  ...JUNIOR_BOX,
  id: "quest",
  title: "Junior Quest",
  blurb: "Roll the die, peek in a castle, and remember the way to the treasure.",
  facts: "Ages 4 and up",
  lid: new URL("lid.svg", import.meta.url).href,
  isAboutMemory: true,
  options: [
    {
      name: "dice",
      label: "The die",
      alternatives: [
        { value: '"auto"', label: "On the screen" },
        {
          value: '"manual"',
          label: "A real one",
          hint: "Tap the number that you roll. Roll a 6 again.",
        },
      ],
    },
  ],
  describe: ({ dice }) => (dice === "manual" ? "a real die" : ""),
  open: () => import("./index.js"),
};
