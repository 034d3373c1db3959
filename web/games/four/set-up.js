/** @import { Device, Mode, Scene } from "../talking-board/program.js" */
import { button } from "../../shared/dom.js";
import { choiceField } from "../../shared/fields.js";
import { coordinates, squareAt } from "../../shared/squares.js";
import { FILES, isInside, resized, stackIn } from "./area.js";

const COLOURS = [
  { value: "turns", label: "By turns" },
  { value: "white", label: "White" },
  { value: "black", label: "Black" },
];

/**
 * Pieces are stacked, so none can hang in the air. The referee judges the rest.
 * @param {Scene} scene
 * @param {Device} device
 * @param {() => void} redraw
 * @returns {Mode}
 */
export function setUp(scene, device, redraw) {
  const stacks = Array.from({ length: FILES }, (_, file) =>
    stackIn(scene.pieces, file).map(({ id, seat }) => ({ id, seat })),
  );
  let [rows, colour, added] = [Number(scene.options.rows), "turns", 0];
  const count = (/** @type {string} */ seat) => stacks.flat().filter((p) => p.seat === seat).length;
  const next = () => (count("white") > count("black") ? "black" : "white");

  const clear = () => {
    for (const stack of stacks) stack.length = 0;
    redraw();
  };
  return {
    pieces: () =>
      stacks.flatMap((stack, file) =>
        stack.map((piece, row) => ({ ...piece, square: squareAt(file, row) })),
      ),
    marks: (square) => [isInside(square, rows) ? "inside" : "outside"],
    words: () => ({
      display: `Rows ${rows} W${count("white")} B${count("black")}`,
      prompt: "Press a column to add a piece, or a piece to remove it. Enter plays from here.",
    }),
    press: (square) => {
      const { file, row } = coordinates(square);
      const stack = stacks[file] ?? [];
      if (row < stack.length) stack.splice(row, 1);
      else if (!isInside(square, rows)) device.buzz("That is outside the playing area.");
      else stack.push({ id: `added-${added++}`, seat: colour === "turns" ? next() : colour });
    },
    arrow: (step) => {
      rows = resized(rows, step);
    },
    enter: () => {
      const start = stacks.map((stack) => stack.map(({ seat }) => seat[0]).join("") || "-");
      device.begin({ rows, start: start.join("/") }, next());
    },
    tools: [
      choiceField("Add", COLOURS, colour, (chosen) => {
        colour = chosen;
      }),
      button("Clear the board", clear),
    ],
  };
}
