// What a stronger player gives up: asking for it, and telling of it.

/** @import { Box } from "../games/index.js" */
/** @import { Alternative } from "../shared/fields.js" */
/** @import { Handicap } from "../types/army.js" */
import { t } from "../shared/catalogue.js";
import { el } from "../shared/dom.js";

/** The answers for no handicap. Each of the last three is words of a handicap's text. */
export const NO_HANDICAP = { giver: "", fewer: "", faceUp: "", aid: "" };

/** @type {(box: Box, handicap: Handicap | undefined) => string} */
export function tellHandicap({ seats }, handicap) {
  const giver = seats.find(({ value }) => value === handicap?.side);
  return giver ? t.handicapTaken({ name: giver.label }) : "";
}

/** The handicap's text, if the answers come to one. @param {Record<string, string>} chosen */
export function handicapIn({ giver, fewer, faceUp, aid }) {
  const terms = [fewer, faceUp, aid].filter(Boolean);
  return giver && terms.length > 0 ? [giver, ...terms].join(" ") : undefined;
}

/**
 * @param {Box} box
 * @param {(name: string, legend: string, alternatives: Alternative[]) => HTMLElement} field
 * @param {boolean} open
 */
export function handicapFields({ seats }, field, open) {
  const givers = seats.map(({ value, label }) => ({ value, label }));
  return el(
    "details",
    { class: "house-rules", open },
    el("summary", {}, t.handicap()),
    field("giver", t.handicapGiver(), [
      { value: "", label: t.nobody(), hint: t.handicapHint() },
      ...givers,
    ]),
    field("fewer", t.handicapFewer(), [
      { value: "", label: t.none() },
      { value: "fewer 1", label: t.strongestRank(), hint: t.handicapFewerHint() },
      { value: "fewer 2", label: t.topTwoRanks(), hint: t.handicapFewerHint() },
    ]),
    field("faceUp", t.handicapFaceUp(), [
      { value: "", label: t.none() },
      { value: "face-up 2", label: t.topTwoRanks(), hint: t.handicapFaceUpHint() },
      { value: "face-up 10", label: t.allThatMove(), hint: t.handicapFaceUpHint() },
    ]),
    field("aid", t.handicapAid(), [
      { value: "", label: t.asUsual() },
      { value: "no-aid", label: t.otherSideAlone(), hint: t.handicapAidHint() },
    ]),
  );
}
