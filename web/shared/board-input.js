/** @import { Square } from "../types/core.js" */
/** @import { Board, Point } from "./board.js" */

/**
 * @typedef {object} BoardHandlers
 * @property {(square: Square, isRepeat: boolean) => void} press
 *   A tap, a click, Enter or Space. `isRepeat` is the second half of a double click.
 * @property {(square: Square) => boolean} [lift] A drag begins; false forbids it.
 * @property {(square: Square | undefined) => void} [carry] The dragged token has reached a square.
 * @property {(from: Square, to: Square | undefined) => void} [drop]
 *   It was let go, perhaps off the board. The handler must set the tokens again.
 * @property {(square: Square | undefined) => void} [point] The mouse or the focus is on a square.
 */

/** How far a pointer may wander, in pixels, and still be a tap. */
const TAP_SLOP = 7;

/** @type {Record<string, Point>} */
const STEPS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Makes a board answer to touch, mouse and keyboard.
 * @param {Board} board
 * @param {Square} firstFocus Where the Tab key enters it.
 * @param {BoardHandlers} handlers
 */
export function listen(board, firstFocus, handlers) {
  listenToKeys(board, firstFocus, handlers);
  listenToPointer(board, handlers);
}

/** @param {Event} event */
function squareOf({ target }) {
  return target instanceof Element
    ? (target.closest("[data-square]")?.getAttribute("data-square") ?? undefined)
    : undefined;
}

/**
 * @param {Board} board
 * @param {Square} firstFocus
 * @param {BoardHandlers} handlers
 */
function listenToKeys(board, firstFocus, handlers) {
  let focused = firstFocus;
  for (const square of board.layout.flat()) {
    board.cell(square).element.tabIndex = square === focused ? 0 : -1;
  }
  board.grid.addEventListener("focusin", (event) => {
    board.cell(focused).element.tabIndex = -1;
    focused = squareOf(event) ?? focused;
    board.cell(focused).element.tabIndex = 0;
    handlers.point?.(focused);
  });
  board.grid.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step) {
      const { x, y } = board.cell(focused);
      board.cell(board.layout[y + step.y]?.[x + step.x] ?? focused).element.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) handlers.press(focused, false);
    } else return;
    event.preventDefault();
  });
}

/**
 * @param {Board} board
 * @param {BoardHandlers} handlers
 */
function listenToPointer(board, handlers) {
  const { grid } = board;
  /** @type {{ from: Square, start: PointerEvent, token?: string | undefined, over?: Square | undefined } | undefined} */
  let grip;
  let wasDragged = false;

  /** @param {PointerEvent} event */
  const locate = ({ clientX, clientY }) => {
    const { left, top, width } = grid.getBoundingClientRect();
    const size = width / board.columns;
    const point = { x: (clientX - left) / size - 0.5, y: (clientY - top) / size - 0.5 };
    return { point, square: board.layout[Math.round(point.y)]?.[Math.round(point.x)] };
  };

  // A press is a click, not a pointer event, because that is what a screen reader sends.
  grid.addEventListener("click", (event) => {
    const square = squareOf(event);
    if (square && !(wasDragged && event.detail > 0)) handlers.press(square, event.detail > 1);
  });
  grid.addEventListener("pointerdown", (event) => {
    const from = squareOf(event);
    if (!event.isPrimary || event.button !== 0) return;
    wasDragged = false;
    grip = from ? { from, start: event } : undefined;
  });
  grid.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    // The button was let go outside the board before any drag began.
    if (event.buttons === 0 && !grip?.token) grip = undefined;
    if (!grip) return handlers.point?.(squareOf(event));
    if (!grip.token) {
      const { clientX, clientY } = grip.start;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < TAP_SLOP) return;
      grip.token = board.tokenOn(grip.from);
      if (!grip.token || !handlers.lift?.(grip.from)) {
        grip = undefined;
        return;
      }
      wasDragged = true;
      grid.setPointerCapture(event.pointerId);
      board.token(grip.token)?.classList.add("carried");
    }
    const { point, square } = locate(event);
    if (square !== grip.over) handlers.carry?.(square);
    grip.over = square;
    board.token(grip.token)?.style.setProperty("--carried", `${point.x * 100}% ${point.y * 100}%`);
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!event.isPrimary) return;
    const held = grip;
    grip = undefined;
    if (!held?.token) return;
    board.token(held.token)?.classList.remove("carried");
    handlers.drop?.(held.from, event.type === "pointerup" ? locate(event).square : undefined);
  };
  grid.addEventListener("pointerup", release);
  grid.addEventListener("pointercancel", release);
  grid.addEventListener("pointerleave", () => grip?.token || handlers.point?.(undefined));
}
