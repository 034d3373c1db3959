import { button, el } from "../shared/dom.js";
import { capital } from "../shared/text.js";

/** The curtain's button sleeps this long, so that the last player's stray tap cannot open it. */
const GUARD_MILLISECONDS = 400;

/**
 * Hangs between two people's turns. It is given only what both may know.
 * @param {string} seat Who comes next.
 * @param {string} task
 * @param {string | undefined} lastTurn
 * @param {() => void} onOpen
 * @param {HTMLElement | null} regret What lets the last player ask for a take-back.
 */
export function curtain(seat, task, lastTurn, onOpen, regret) {
  const name = capital(seat);
  const open = button(`I am ${name}: open the curtain`, onOpen, "primary");
  open.disabled = true;
  setTimeout(() => {
    open.disabled = false;
    if (!document.querySelector("dialog")) open.focus();
  }, GUARD_MILLISECONDS);
  return el(
    "section",
    { class: "curtain", "data-seat": seat },
    el(
      "div",
      { class: "curtain-card" },
      el("h2", {}, `Pass the screen to ${name}`),
      el("p", {}, task),
      lastTurn && el("p", { class: "last-turn" }, el("small", {}, "What just happened"), lastTurn),
      open,
      regret,
    ),
  );
}
