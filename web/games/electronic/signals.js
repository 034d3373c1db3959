// Every signal of the unit: its tune, and the caption that stands for it. The overtures are by
// Rossini (1829) and Tchaikovsky (1880); the other tunes are our own.

/** @import { Part } from "../../shared/sound.js" */
import { blast, roll, tune } from "../../shared/sound.js";

const TRUMPET = tune("C5 C5 E5 G5:2 E5 G5 C6:4", 0.085);
const MOURNFUL = tune("A4:2 G4 F4:2 E4 D4:2 C#4:4", 0.095);

/** @param {number} count */
const beeps = (count) => [tune(Array(count).fill("A5 -").join(" "), 0.2)];

/** @satisfies {Record<string, { caption: string, parts: Part[] }>} */
export const SIGNALS = {
  start: {
    caption: "fanfare and drum roll",
    parts: [tune("G4 C5 E5 G5:3 F5 E5 D5 G5:2 C6:4", 0.085), roll(0.45)],
  },
  move: { caption: "drum roll", parts: [roll(0.27)] },
  charge: { caption: "bugle charge", parts: [tune("C5 G4 C5 E5 C5 E5 G5:4", 0.08)] },
  victory: { caption: "victory trumpet", parts: [TRUMPET] },
  defeat: { caption: "mournful tune", parts: [MOURNFUL] },
  tie: { caption: "dirge", parts: [tune("D3:3 D3:2 F3 E3:2 C#3:2 D3:4", 0.1)] },
  spy: {
    caption: "sneaky tune",
    parts: [tune("E3 - G3 - A#3 - B3 - E4:2 D#4:2 A#3 B3 - E3:2", 0.08)],
  },
  probe: {
    caption: "William Tell Overture",
    parts: [tune("B4 B4 B4:2 B4 B4 B4:2 B4 B4 E5:2 F#5:2 G#5:2 -:2", 0.07)],
  },
  class1: { caption: "one beep", parts: beeps(1) },
  class2: { caption: "two beeps", parts: beeps(2) },
  class3: { caption: "three beeps", parts: beeps(3) },
  whistle: {
    caption: "falling whistle",
    parts: [{ kind: "slide", from: 2100, to: 420, seconds: 0.75 }],
  },
  explosion: { caption: "long explosion, mournful tune", parts: [blast(1), MOURNFUL] },
  defused: { caption: "cut-off explosion, trumpet", parts: [blast(0.12), tune("-", 0.2), TRUMPET] },
  flag: {
    caption: "1812 Overture, explosion",
    parts: [tune("Bb4 Eb5 F5 G5 F5 Eb5 F5 G5:2 Eb5:2 Eb5:4", 0.11), blast(0.9)],
  },
  illegal: { caption: "two tones", parts: [tune("E4 A#3:2", 0.11)] },
  reminder: { caption: "two-tone reminder", parts: [tune("A5 E5:2", 0.16)] },
};

/** @typedef {keyof typeof SIGNALS} SignalName */
