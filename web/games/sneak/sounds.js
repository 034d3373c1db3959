/** @import { Part } from "../../shared/sound.js" */
import { blast, play, roll, tune } from "../../shared/sound.js";

/** By the kind of event, or the moment, that each goes with. @type {Record<string, Part[]>} */
const SOUNDS = {
  began: [roll(0.5)],
  played: [roll(0.04)],
  flipped: [roll(0.04)],
  advanced: [roll(0.09)],
  trained: [roll(0.13)],
  settled: [roll(0.18)],
  raided: [tune("G3 C4 E4:2", 0.08)],
  engaged: [tune("D3 D3 A3:2", 0.07)],
  withdrew: [tune("G3 E3 C3", 0.07)],
  ambushed: [tune("C5 F#4 C5 F#4", 0.07), blast(0.4)],
  ended: [tune("C4 E4 G4 C5:2 G4 C5:3", 0.11)],
  refusal: [tune("A2:2", 0.08)],
  reminder: [tune("E4 G4", 0.09)],
};

/** @param {string} name */
export function sound(name) {
  const parts = SOUNDS[name];
  if (parts) play(parts, 1);
}
