// A game's lessons, of which the first teaches the rules, and the rest of what there is to study.

/** @import { Box } from "../games/index.js" */
import { t } from "../shared/catalogue.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { recall, store } from "../shared/storage.js";

/** @type {(box: Box, number: number) => string} */
const keyOf = ({ id }, number) => (number > 0 ? `lesson.${id}.${number}` : `lesson.${id}`);

/** @type {(box: Box, number: number) => boolean} */
const isDone = (box, number) => recall(keyOf(box, number), { isDone: false }).isDone;

/** @type {(box: Box, number: number) => void} */
export const markDone = (box, number) => store(keyOf(box, number), { isDone: true });

/** @type {(box: Box, number: number, step?: number) => string} */
export function lessonUrl({ id }, number, step = 0) {
  const lesson = number > 0 ? `#/strategy/${id}/${number}` : `#/learn/${id}`;
  return step > 0 ? `${lesson}/${step}` : lesson;
}

/** The ways to learn a game, for its box. @param {Box} box */
export function studyLinks(box) {
  const numbers = Array.from({ length: box.strategyLessons ?? 0 }, (_, n) => n + 1);
  const nextLesson = numbers.find((number) => !isDone(box, number)) ?? numbers[0];
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    el("a", { class: "button", href }, label);
  const invitation = isDone(box, 0) ? t.lessonAgain() : t.lessonInvitation();
  return el(
    "div",
    { class: "study-links" },
    el("a", { class: "button newcomer", href: lessonUrl(box, 0) }, icon("hint"), invitation),
    nextLesson !== undefined && link(lessonUrl(box, nextLesson), t.strategy()),
    box.hasPuzzles && link(`#/puzzles/${box.id}`, t.puzzles()),
    box.hasAnalysisBoard && link(`#/analysis/${box.id}`, t.analysis()),
    box.hasUnit && link("#/unit", t.realBoard()),
  );
}
