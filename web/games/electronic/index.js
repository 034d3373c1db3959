/** @import { Controls, Moment, Screen } from "../../table/screen.js" */
/** @import { Update } from "../../types/api.js" */
import { el, loadStyles } from "../../shared/dom.js";
import { BattleScreen } from "./battle.js";
import { isTurn, read } from "./reading.js";
import { SetupScreen } from "./setup.js";
import { tellEvent } from "./words.js";

export { showRules } from "./rules.js";

const SHEETS = ["unit", "field", "piece", "panels", "narrow", "rules"];
await Promise.all(SHEETS.map((name) => loadStyles(new URL(`styles/${name}.css`, import.meta.url))));

/**
 * The set-up screen while the seat has an army to arrange, and the battle from then on.
 * @param {Moment} first
 * @param {Controls} controls
 * @returns {Screen}
 */
export function mount(first, controls) {
  const mustSetUp = (/** @type {Moment} */ { legal }) => legal.includes("setup");
  /** @type {SetupScreen | BattleScreen} */
  let screen = mustSetUp(first)
    ? new SetupScreen(first, controls)
    : new BattleScreen(first, controls);
  const element = el("div", {}, screen.element);

  /** @param {Moment} moment */
  const battleOf = (moment) => {
    if (screen instanceof SetupScreen && !mustSetUp(moment)) {
      screen = new BattleScreen(moment, controls);
      element.replaceChildren(screen.element);
      scrollTo(0, 0);
    }
    return screen instanceof BattleScreen ? screen : undefined;
  };
  return {
    element,
    show: (moment) => battleOf(moment)?.show(moment),
    perform: async (moment, index) => battleOf(moment)?.perform(moment, index),
    refuse: (refusal) => screen.unit.refuse(refusal.message),
    remind: () => screen.unit.remind(),
    focus: () => screen.focus(),
  };
}

/** An army is always in sight, so there is always a curtain. */
export function isOpen() {
  return false;
}

/** @param {Moment} first */
export function recap(first) {
  return read(first).events.slice(-1).filter(isTurn).length;
}

/** @param {Update} spectated */
export function lastTurn(spectated) {
  const { view, events } = read(spectated);
  const last = events.at(-1);
  return last && isTurn(last) ? tellEvent(last, view) : undefined;
}

/** @param {Update} spectated */
export function task(spectated) {
  const isSetup = read(spectated).view.phase === "setup";
  return `${isSetup ? "An army is about to be set up" : "An army is about to be shown"}. Everyone else, look away.`;
}
