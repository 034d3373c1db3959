/** @import { Rank, Side } from "../../types/army.js" */
import { svg } from "../../shared/dom.js";

/**
 * Drawn on a 48 by 48 grid, in one colour: `solid` is filled and `line` is stroked.
 * @type {Record<Rank | Side, { solid?: string, line?: string }>}
 */
const EMBLEMS = {
  // A crown.
  1: {
    solid:
      "M7 34 4 15l11 9 9-14 9 14 11-9-3 19zM7 37h34v5H7zM24 3a3.2 3.2 0 1 0 .01 0zM4 8.5a3 3 0 1 0 .01 0zM44 8.5a3 3 0 1 0 .01 0z",
  },
  // A star.
  2: {
    solid: "M24 2l6.2 15 16.2 1.3L34 28.8 37.8 44.6 24 36.1 10.2 44.6 14 28.8 1.6 18.3 17.8 17z",
  },
  // An eagle.
  3: {
    solid:
      "M20 17c-1-5 0-11 5-11 3 0 5 2 7 5h-4v6c6 0 12-3 19-9 0 5-2 8-5 10h3c-1 4-4 6-8 7h3c-2 4-6 5-11 5l5 12-6-2-4 5-4-5-6 2 5-12c-5 0-9-1-11-5h3c-4-1-7-3-8-7h3c-3-2-5-5-5-10 7 6 13 9 19 9z",
  },
  // A shield with a bend.
  4: {
    solid:
      "M7 6.5C13 7 19 6 24 3c5 3 11 4 17 3.5V24l-1 5.5L13 6.7zM7 11l30 25c-3 4-7 7-13 10C12 40 7 33 7 24z",
  },
  // Crossed sabres.
  5: {
    solid: "M4 4l8 2 23 25-4 4L6 12zM44 4l-2 8-13 12-5-5L36 6zM17 35l-4-4 6-6.5 5 4.5z",
    line: "M27 39l12-12M34 34l9 9M21 39 9 27M14 34l-9 9",
  },
  // A drum.
  6: {
    solid:
      "M7 26c4 3 9 4 14 4.3L13 42c-4-1-6-3-6-5zM41 26c-4 3-9 4-14 4.3L35 42c4-1 6-3 6-5zM24 32l7.5 11c-5 1-10 1-15 0z",
    line: "M9 20c0-3 7-5 15-5s15 2 15 5-7 5-15 5-15-2-15-5zM8 4l12 15M40 4 28 19",
  },
  // Three chevrons.
  7: {
    solid: "M24 3l18 11v7L24 10 6 21v-7zM24 15l18 11v7L24 22 6 33v-7zM24 27l18 11v7L24 34 6 45v-7z",
  },
  // A pick.
  8: {
    solid:
      "M10 5c11-3 20 0 26 6l1 1c6 6 9 15 6 26-3-9-7-15-12-21C25 12 19 8 10 5zM30 13l5 5L9 44.5a3.5 3.5 0 0 1-5-5z",
  },
  // Binoculars.
  9: {
    solid: "M12 7h8l1.5 8h5L28 7h8l8 20c-5-5-13-5-17 0h-6c-4-5-12-5-17 0z",
    line: "M12 25a8 8 0 1 0 .01 0zM36 25a8 8 0 1 0 .01 0z",
  },
  // A hat and dark glasses.
  S: {
    solid:
      "M12 19l3-13c3 0 6 2 9 2s6-2 9-2l3 13zM2 24c6-2 14-2.5 22-2.5S40 22 46 24c-6 3-14 3.5-22 3.5S8 27 2 24zM7 31h34c0 7-3 10-8 10-4 0-6-2-7-6h-4c-1 4-3 6-7 6-5 0-8-3-8-10z",
  },
  F: { solid: "M14 7c10-5 17 5 30 0l-6 10 6 9c-13 5-20-5-30 0z", line: "M10 4v40" },
  // The crests: a sun, and a moon.
  red: {
    solid: "M24 14.5a9.5 9.5 0 1 0 .01 0z",
    line: "M24 3v6M24 39v6M3 24h6M39 24h6M9 9l4.5 4.5M34.5 34.5 39 39M9 39l4.5-4.5M34.5 13.5 39 9",
  },
  blue: {
    solid:
      "M22 5a19.5 19.5 0 1 0 20.5 25A16 16 0 0 1 22 5zM35 8l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5-5.5-2 5.5-2z",
  },
  B: {
    solid: "M21 14a15 15 0 1 0 .01 0zM27 14l4-4 7 7-4 4z",
    line: "M35 13c2-4 5-5 8-3M40 3v1M46 5l-1 1",
  },
};

/**
 * An emblem's shapes, to place inside a larger drawing.
 * @param {keyof typeof EMBLEMS} name
 * @param {{ x: number, y: number, size: number }} [place] Its centre and width.
 */
export function emblemShapes(name, { x, y, size } = { x: 24, y: 24, size: 48 }) {
  const { solid, line } = EMBLEMS[name];
  return svg(
    "g",
    {
      class: "emblem",
      transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 48})`,
    },
    solid && svg("path", { d: solid }),
    line && svg("path", { d: line, class: "line" }),
  );
}

/**
 * An emblem on its own, beside words that say the same.
 * @param {keyof typeof EMBLEMS} name
 */
export function emblem(name) {
  return svg(
    "svg",
    { class: "badge", viewBox: "0 0 48 48", "aria-hidden": "true" },
    emblemShapes(name),
  );
}
