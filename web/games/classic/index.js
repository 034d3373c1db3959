import { boardGame } from "../campaign/index.js";
import { muster } from "../campaign/troops.js";

const army = muster({ 1: 1, 2: 1, 3: 2, 4: 3, 5: 4, 6: 4, 7: 4, 8: 5, 9: 8, S: 1, F: 1, B: 6 });

export const game = boardGame({ title: "Stratego", look: "field-map", army });
