/** @import { Program } from "../talking-board/program.js" */
import { svg } from "../../shared/dom.js";
import { capital } from "../../shared/text.js";
import { landing } from "./area.js";
import { play } from "./play.js";
import { setUp } from "./set-up.js";

/** @type {Program} */
export const program = {
  drawPiece: () => {
    const grooves = [37, 22].map((r) => svg("circle", { class: "groove", r }));
    return svg("svg", { viewBox: "-50 -50 100 100" }, ...grooves);
  },
  names: (seat) => {
    const side = capital(seat);
    return { side, player: side, piece: seat, wins: `${side} wins` };
  },
  stepOf: ({ pieces }, file) => ({ from: null, to: landing(pieces, file) }),
  ending: ({ decisive }, loser) =>
    loser ? `In a row: ${decisive.join(", ")}.` : "The board is full, with no four in a row.",
  play,
  setUp,
  piecesFall: true,
};
