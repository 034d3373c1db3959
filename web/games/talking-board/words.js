/** @import { Moment } from "../../table/screen.js" */
/** @import { Verdict } from "../../types/api.js" */
/** @import { Program, Scene } from "./program.js" */
import { imposedEnding, isComputer, peopleAt } from "../../table/verdict.js";
import { spell } from "./program.js";

/**
 * What the voice says of a move. A capital is read as a letter, where "a" would be read as a word.
 * @type {(program: Program, move: Scene["moves"][number]) => string}
 */
export function tellMove(program, { seat, step }) {
  return `${program.names(seat).side}, ${spell(step).toUpperCase().replace("-", " to ")}.`;
}

/** "White wins", or "Draw". @type {(program: Program, moment: Moment) => string} */
export function resultName(program, { result }) {
  return result?.winner ? program.names(result.winner).wins : "Draw";
}

/** @type {(program: Program, moment: Moment, scene: Scene) => string} */
export function tellEnding(program, { result, places }, scene) {
  const loser = result?.winner
    ? places.find(({ seat }) => seat !== result.winner)?.seat
    : undefined;
  return (result && imposedEnding(result, places)) || program.ending(scene, loser);
}

const GROUNDS = { proof: "Proved", guess: "Guess" };

/**
 * What the display says during play: the last move, what that rests on, and how the game stands.
 * @param {Program} program
 * @param {Moment} moment
 * @param {Scene} scene It may be some events behind the moment.
 * @param {boolean} isOver Whether the end has been reached on the board.
 */
export function displayLines(program, moment, { moves, mover }, isOver) {
  const last = moves.at(-1);
  return {
    top: last ? `${program.names(last.seat).side} ${spell(last.step)}` : "Ready",
    note: mover && moment.grounds ? GROUNDS[moment.grounds] : "",
    bottom: isOver ? resultName(program, moment) : mover ? turnName(program, moment) : "",
  };
}

/** @type {(program: Program, moment: Moment) => string} */
function turnName(program, { places, to_act: [mover = ""] }) {
  const people = peopleAt(places);
  if (isComputer(places, mover)) return "Thinking…";
  const isYours = people.length === 1 && people.includes(mover);
  return isYours ? "Your move" : `${program.names(mover).side} to move`;
}

/**
 * A verdict in two short lines, such as "wins" and "in 7".
 * @param {Verdict | undefined} verdict
 * @param {boolean} isFinal Whether no more will be proved.
 * @returns {[string, string]}
 */
export function tellVerdict(verdict, isFinal) {
  if (!verdict) return isFinal ? ["not", "proved"] : ["proving", ""];
  const turns = verdict.kind !== "draws" && verdict.turns;
  return [verdict.kind, turns ? `in ${turns}` : ""];
}
