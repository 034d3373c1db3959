// Chooses where the stage's regions go, so that the board's squares are as large as they can be.

/**
 * @typedef {object} Shape One way in which a board can lie, measured in squares with its frame.
 * @property {number} columns
 * @property {number} rows
 * @property {string} [name]
 *
 * @typedef {object} Needs The room that a game's prompt and keys usually take, in rem.
 * @property {number} side Their width, beside the board.
 * @property {number} below Their height, one under the other.
 * @property {number} band Their height, side by side.
 *
 * @typedef {{ width: number, height: number, rem: number }} Space In pixels.
 *
 * @typedef {object} Layout
 * @property {"stacked" | "banded" | "beside" | "ends" | "sides"} flow
 *   The prompt and the keys go under the board, under it side by side, or beside it. Between two players,
 *   each has theirs at one end of the board, or at one side.
 * @property {Shape} shape
 * @property {number} width The board's region, in pixels.
 * @property {number} height
 * @property {number} side The width of a column beside the board.
 * @property {"shut" | "docked" | "flanking"} drawer
 *   It waits behind its tool, has a place by the prompt, or has a column of its own too.
 */

/** In rem. */
const BAR = { tight: 2.75, roomy: 3.25 };
const GAP = { tight: 0.25, roomy: 0.75 };
/** A window with a side shorter than this is a phone's. */
const ROOMY_SIDE = 37.5;
/** In a window lower than this, the bar stands beside the board. */
const LOW_WINDOW = 30;
const BAR_WIDTH = 19;
const BAND_WIDTH = 36;
const DRAWER_HEIGHT = { under: 8, beside: 6.5 };
const EDGE_HEIGHT = { tight: 6.25, roomy: 9 };
const EDGE_WIDTH = { tight: 11, roomy: 16 };
const COLUMN_WIDTH = { least: 18.5, most: 25 };

/** @param {Space} space */
export const isTight = ({ width, height, rem }) => Math.min(width, height) < ROOMY_SIDE * rem;

/** @param {Space} space */
export const isLow = ({ height, rem }) => height < LOW_WINDOW * rem;

/** @type {(space: Space, sizes: { tight: number, roomy: number }) => number} */
const pixels = (space, { tight, roomy }) => (isTight(space) ? tight : roomy) * space.rem;

/** @type {(shape: Shape, width: number, height: number) => number} */
export const squareIn = ({ columns, rows }, width, height) =>
  Math.max(0, Math.floor(Math.min(width / columns, height / rows)));

/**
 * Of two layouts with equal squares, the one with the earlier shape is chosen.
 * @param {Space} space
 * @param {[Shape, ...Shape[]]} shapes
 * @param {Needs} needs
 * @param {number} guestHeight What a lesson, a review or a notice takes now, in pixels.
 */
export function chooseLayout(space, shapes, needs, guestHeight) {
  const layouts = shapes.flatMap((shape) => [
    under(space, shape, needs, guestHeight),
    beside(space, shape, needs, guestHeight),
  ]);
  return layouts.reduce((best, next) => (next.square > best.square ? next : best));
}

/**
 * The layout of a screen that lies between two players. At their ends, the board must stand upright.
 * @type {(space: Space, shapes: [Shape, ...Shape[]]) => Layout}
 */
export function chooseFlatLayout(space, shapes) {
  const margins = 2 * pixels(space, GAP);
  const height = space.height - pixels(space, BAR);
  /** @type {(flow: Layout["flow"], shape: Shape, width: number, height: number) => Layout & { square: number }} */
  const within = (flow, shape, width, height) => {
    const square = squareIn(shape, width - margins, height - margins);
    const size = { width: square * shape.columns + margins, height: square * shape.rows + margins };
    return { flow, shape, square, ...size, side: COLUMN_WIDTH.most * space.rem, drawer: "shut" };
  };
  const layouts = [
    within("ends", shapes[0], space.width, height - 2 * pixels(space, EDGE_HEIGHT)),
    ...shapes.map((shape) =>
      within("sides", shape, space.width - 2 * pixels(space, EDGE_WIDTH), height),
    ),
  ];
  return layouts.reduce((best, next) => (next.square > best.square ? next : best));
}

/** @type {(space: Space, shape: Shape, needs: Needs, guestHeight: number) => Layout & { square: number }} */
function under(space, shape, needs, guestHeight) {
  const margins = 2 * pixels(space, GAP);
  const isBanded = space.width >= BAND_WIDTH * space.rem;
  const words = (isBanded ? needs.band : needs.below) * space.rem;
  const free = space.height - pixels(space, BAR) - words;
  const square = squareIn(shape, space.width - margins, free - margins);
  const height = square * shape.rows + margins;
  const hasRoom = free - height - guestHeight >= DRAWER_HEIGHT.under * space.rem;
  return {
    flow: isBanded ? "banded" : "stacked",
    shape,
    square,
    width: space.width,
    height: hasRoom ? height : Math.min(free, height + words / 2),
    side: 0,
    drawer: hasRoom ? "docked" : "shut",
  };
}

/** @type {(space: Space, shape: Shape, needs: Needs, guestHeight: number) => Layout & { square: number }} */
function beside(space, shape, needs, guestHeight) {
  const { rem } = space;
  const margins = 2 * pixels(space, GAP);
  const leastSide = Math.max(needs.side, isLow(space) ? BAR_WIDTH : 0) * rem;
  const height = space.height - (isLow(space) ? 0 : pixels(space, BAR));
  const square = squareIn(shape, space.width - leastSide - margins, height - margins);
  const width = square * shape.columns + margins;
  const spare = space.width - width;
  const isFlanked = !isLow(space) && spare >= 2 * COLUMN_WIDTH.least * rem;
  const side = isFlanked ? spare / 2 : spare;
  const free = space.height - pixels(space, BAR) - needs.below * rem;
  const hasRoom = !isLow(space) || (guestHeight === 0 && free >= DRAWER_HEIGHT.beside * rem);
  return {
    flow: "beside",
    shape,
    square,
    width,
    height,
    side: isLow(space) ? side : Math.min(side, COLUMN_WIDTH.most * rem),
    drawer: !hasRoom ? "shut" : isFlanked ? "flanking" : "docked",
  };
}
