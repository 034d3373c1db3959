/** @import { Controls, Moment, Screen } from "../../table/screen.js" */
/** @import { Surroundings } from "./arrange.js" */
/** @import { Storybook } from "./storybook.js" */
import { loadStyles } from "../../shared/dom.js";
import { ArrangeScreen } from "./arrange.js";
import { gatherCast } from "./cast.js";
import { loadStorybook } from "./narrator.js";

await Promise.all([
  gatherCast(),
  loadStorybook(),
  loadStyles(new URL("styles/meadow.css", import.meta.url)),
]);

/** @typedef {Pick<Screen, "show" | "perform" | "focus"> & { book: Storybook }} PlayScreen */

/**
 * A Junior game's screen: arranging while the seat must, and otherwise playing.
 * @param {Controls} controls
 * @param {(moment: Moment) => PlayScreen} beginPlay
 * @param {(moment: Moment) => Surroundings} surroundingsAt
 * @returns {Screen}
 */
export function juniorScreen(controls, beginPlay, surroundingsAt) {
  /** @type {PlayScreen | ArrangeScreen | undefined} */
  let current;

  /**
   * @template {PlayScreen | ArrangeScreen} Next
   * @param {Next} next
   */
  const turnTo = (next) => {
    current = next;
    next.book.open();
    return next;
  };
  const playing = (/** @type {Moment} */ moment) =>
    current && !(current instanceof ArrangeScreen) ? current : turnTo(beginPlay(moment));
  const mustArrange = (/** @type {Moment} */ { legal }) =>
    legal[0] === "setup" || legal[0] === "restore";

  return {
    show(moment) {
      if (!mustArrange(moment)) playing(moment).show(moment);
      else if (!(current instanceof ArrangeScreen))
        turnTo(new ArrangeScreen(moment, controls, surroundingsAt(moment)));
    },
    // The other side's set-up must not disturb one that is being arranged.
    perform: async (moment, index) =>
      moment.legal[0] === "setup" ? undefined : playing(moment).perform(moment, index),
    refuse: ({ message }) => current?.book.refuse(message),
    remind: () => current?.book.remind(),
    focus: () => current?.focus(),
  };
}
