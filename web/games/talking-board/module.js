/** @import { GameModule } from "../../table/screen.js" */
/** @import { Program } from "./program.js" */
import { loadStyles } from "../../shared/dom.js";
import { sceneOf } from "./program.js";
import { TalkingBoard } from "./screen.js";

const SHEETS = ["device", "surface", "card"];
await Promise.all(SHEETS.map((name) => loadStyles(new URL(`styles/${name}.css`, import.meta.url))));

/**
 * One of the board's games, as a table wants it. No curtain ever falls, so none needs words.
 * @param {Program} program
 * @param {GameModule["showRules"]} showRules
 * @returns {GameModule}
 */
export function moduleOf(program, showRules) {
  return {
    mount: (first, controls) => new TalkingBoard(program, first, controls),
    isOpen: () => true,
    recap: () => 0,
    lastTurn: () => undefined,
    task: () => "",
    showRules,
    pathOf(action, moment, earlier) {
      const scene = sceneOf(moment);
      for (const dropped of program.piecesFall ? earlier : [])
        scene.pieces.push({ id: dropped, seat: "", square: program.stepOf(scene, dropped).to });
      const { from, to } = program.stepOf(scene, action);
      return from ? [from, to] : [to];
    },
  };
}
