/** @param {string} side */
const champion = (side) => new URL(`cast/${side}-champion.svg`, import.meta.url).href;

/** What the two Junior boxes have in common. */
export const JUNIOR_BOX = {
  forChildren: true,
  hasHandicaps: true,
  strength: 1,
  seats: [
    {
      value: "blue",
      label: "Heroes",
      hint: "The heroes are Blue, and go second.",
      picture: champion("blue"),
    },
    {
      value: "red",
      label: "Villains",
      hint: "The villains are Red, and go first.",
      picture: champion("red"),
    },
  ],
};
