import { play, roll, tune } from "../../shared/sound.js";

const SOUNDS = {
  piece: [roll(0.035)],
  key: [tune("A5", 0.05)],
  buzz: [tune("F2:3 - F2:5", 0.05)],
  end: [tune("G4 B4 D5 G5:3", 0.1)],
  reminder: [tune("A5 - A5", 0.07)],
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  play(SOUNDS[name], 1);
}
