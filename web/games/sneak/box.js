/** @import { Box } from "../index.js" */

/** @type {Box} */
export const box = {
  id: "sneak",
  title: "Sneak Attack!",
  blurb: "Two decks of cards and three shoe boxes. Hide your army, then raid the other Base.",
  facts: "A card game of bluff",
  lid: new URL("lid.svg", import.meta.url).href,
  strategyLessons: 3,
  strength: 2,
  seats: [
    { value: "red", label: "Red", hint: "Red has the first turn." },
    { value: "blue", label: "Blue", hint: "Blue has the second turn." },
  ],
  options: [
    {
      name: "upsets",
      label: "Upsets: low cards that beat high ones",
      alternatives: [
        {
          value: '""',
          label: "None",
          hint: "A card beats any of equal or lower value. The printed exceptions are lost, so the other choices are ours.",
        },
        { value: '"A>K"', label: "Aces", hint: "An Ace also beats a King, so no card is safe." },
        {
          value: '"A>K 2>Q 3>J"',
          label: "Revolt",
          hint: "An Ace also beats a King, a 2 a Queen, and a 3 a Jack.",
        },
      ],
    },
  ],
  describe: ({ upsets }) => (upsets ? `upsets ${upsets}` : "no upsets"),
  open: () => import("./index.js"),
};
