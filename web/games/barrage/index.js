import { boardGame } from "../campaign/index.js";
import { muster } from "../campaign/troops.js";

const army = muster({ 1: 1, 2: 1, 8: 1, 9: 2, S: 1, F: 1, B: 1 });

export const game = boardGame({ title: "Barrage", look: "field-map", army });
