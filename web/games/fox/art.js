import { svg } from "../../shared/dom.js";

/** Each is a list of outlines and their colours, on a disc of radius 50. */
const FIGURES = {
  fox: [
    ["M-31-33-9-19H9L31-33 29-6 37 7 12 22 0 36-12 22-37 7-29-6Z", "#ee7f2d"],
    ["M-26-25-15-17-24-9ZM26-25 15-17 24-9Z", "#3a1c10"],
    ["M-37 7Q-14 2-5 26L0 36-12 22ZM37 7Q14 2 5 26L0 36 12 22Z", "#fff6e6"],
    ["M-19-3Q-11-4-8 4-16 4-19-3ZM19-3Q11-4 8 4 16 4 19-3ZM-6 26Q0 23 6 26L0 34Z", "#1c120c"],
  ],
  geese: [
    [
      "M-36 2Q-24 10-8 6 4 3 2-10-2-33 13-34 24-34 25-22L15-16Q16-6 22 4 30 30-2 31-30 31-36 2Z",
      "#fff",
      "#4c4438",
    ],
    ["M-21 13Q-6 27 11 13", "none", "#4c4438"],
    ["M23-29 39-20 21-17Z", "#ee8a1f", "#9a4e08"],
    ["M14-28a2.6 2.6 0 1 0 .1 0Z", "#1c120c"],
  ],
};

/** @param {string} seat */
export function drawPiece(seat) {
  const paths = FIGURES[seat === "fox" ? "fox" : "geese"].map(([d, fill, stroke]) =>
    svg("path", { d, fill, stroke, "stroke-width": 2.5, "stroke-linejoin": "round" }),
  );
  return svg("svg", { viewBox: "-50 -50 100 100" }, ...paths);
}
