/** What the two Junior boxes have in common. */
export const JUNIOR_BOX = {
  forChildren: true,
  strength: 1,
  seats: [
    { value: "blue", label: "Heroes", hint: "The heroes are Blue, and go second." },
    { value: "red", label: "Villains", hint: "The villains are Red, and go first." },
  ],
};
