/** @import { Square } from "../types/core.js" */

const FILES = "abcdefghij";

/**
 * @param {number} file From 0.
 * @param {number} row From 0.
 * @returns {Square}
 */
export function squareAt(file, row) {
  return `${FILES.charAt(file)}${row + 1}`;
}

/**
 * The file and row of a square, both from 0.
 * @param {Square} square
 */
export function coordinates(square) {
  return { file: FILES.indexOf(square.charAt(0)), row: Number(square.slice(1)) - 1 };
}

/**
 * The squares of a rectangle as they lie on screen: rows from the top, each from the left.
 * @param {{ files: number, rows: number, firstRow?: number, flipped?: boolean }} shape
 *   `flipped` is the view from the far side.
 */
export function layOut({ files, rows, firstRow = 0, flipped = false }) {
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: files }, (_, x) =>
      flipped ? squareAt(files - 1 - x, firstRow + y) : squareAt(x, firstRow + rows - 1 - y),
    ),
  );
}
