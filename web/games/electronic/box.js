/** @import { Box } from "../index.js" */

/** @type {Box} */
export const box = {
  id: "electronic",
  title: "Electronic Stratego",
  blurb: "Hidden armies, buried bombs, and a 1982 console that knows every secret.",
  facts: "Bluff and battle",
  lid: new URL("lid.svg", import.meta.url).href,
  liesFlat: true,
  hasHandicaps: true,
  hasUnit: true,
  hasPuzzles: true,
  hasAnalysisBoard: true,
  strategyLessons: 3,
  strength: 2,
  seats: [
    { value: "red", label: "Red", hint: "Red moves first." },
    { value: "blue", label: "Blue", hint: "Blue moves second." },
  ],
  options: [
    {
      name: "skill",
      label: "Skill level",
      alternatives: [
        { value: "1", label: "1", hint: "A strike shows both ranks. Begin here." },
        { value: "2", label: "2", hint: "A strike shows only the loser's rank. You may probe." },
        { value: "3", label: "3", hint: "A strike shows neither rank. You may probe." },
      ],
    },
  ],
  describe: ({ skill }) => `skill ${skill}`,
  open: async () => (await import("./index.js")).game,
};
