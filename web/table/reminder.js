import { settings } from "../shared/settings.js";

const PATIENCE_MILLISECONDS = 60_000;

/**
 * Calls `remind` after each minute in which nobody has touched the page.
 * @param {() => void} remind
 * @param {AbortSignal} stop
 * @returns {() => void} Starts the minute again.
 */
export function remindWhileIdle(remind, stop) {
  let timer = 0;
  const restart = () => {
    clearInterval(timer);
    if (stop.aborted) return;
    timer = setInterval(() => settings.reminder && remind(), PATIENCE_MILLISECONDS);
  };
  for (const activity of ["pointerdown", "keydown"])
    addEventListener(activity, restart, { signal: stop });
  stop.addEventListener("abort", restart);
  return restart;
}
