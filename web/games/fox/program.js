/** @import { Program } from "../talking-board/program.js" */
import { drawPiece } from "./art.js";
import { play } from "./play.js";
import { setUp } from "./set-up.js";

/** @type {Program} */
export const program = {
  drawPiece,
  names: (seat) =>
    seat === "fox"
      ? { side: "Fox", player: "the fox", piece: "the fox", wins: "Fox wins" }
      : { side: "Geese", player: "the geese", piece: "a goose", wins: "Geese win" },
  stepOf: (_scene, action) => {
    const [to = "", from = null] = action.split("-").reverse();
    return { from, to };
  },
  ending: (_scene, loser) => `The ${loser} cannot move.`,
  play,
  setUp,
  piecesFall: false,
};
