/** @import { Part } from "../../shared/sound.js" */
import { roll, tune } from "../../shared/sound.js";

/** @satisfies {Record<string, Part[]>} */
export const TUNES = {
  step: [tune("G4 C5", 0.06)],
  rattle: [roll(0.55)],
  turn: [tune("E5 G5", 0.07)],
  whoosh: [{ kind: "slide", from: 400, to: 1900, seconds: 0.35 }, tune("C6 E6 G6:2", 0.07)],
  miss: [tune("G4 E4:2", 0.11)],
  oops: [tune("D4:2", 0.08)],
  clash: [tune("C5 C5 G5:3", 0.08)],
  trap: [{ kind: "slide", from: 900, to: 160, seconds: 0.7 }],
  treasure: [tune("C5 E5 G5 C6:2 G5 C6 E6:4", 0.11)],
};
