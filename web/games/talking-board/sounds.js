/** @import { Part } from "../../shared/sound.js" */
import { play } from "../../shared/sound.js";

/** @type {(notes: string, beat: number) => Part[]} */
const tune = (notes, beat) => [{ kind: "notes", notes, beat }];

const SOUNDS = {
  piece: /** @type {Part[]} */ ([{ kind: "roll", seconds: 0.035 }]),
  key: tune("A5", 0.05),
  buzz: tune("F2:3 - F2:5", 0.05),
  end: tune("G4 B4 D5 G5:3", 0.1),
  reminder: tune("A5 - A5", 0.07),
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  play(SOUNDS[name], 1);
}
