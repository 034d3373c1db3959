/** @import { Rank, Side } from "../../types/army.js" */
/** @import { View } from "../../types/electronic.js" */
import { el, fill } from "../../shared/dom.js";
import { SIDES } from "../../shared/sides.js";
import { capital } from "../../shared/text.js";
import { emblem } from "../army/emblems.js";
import { pips, tally } from "../army/pips.js";
import { ranksIn } from "../army/ranks.js";
import { ARMY, BOMBS, TROOPS } from "./army.js";

/** The Troop Check List: both armies, with each known loss crossed off. */
export class Checklist {
  #body = el("tbody");
  element = el(
    "section",
    { class: "panel checklist" },
    el("h2", {}, "Troop Check List"),
    el(
      "table",
      {},
      el(
        "thead",
        {},
        el("tr", {}, ...["Rank", "Class", ...SIDES.map(capital)].map((name) => el("th", {}, name))),
      ),
      this.#body,
    ),
  );

  /** @param {View} view */
  draw(view) {
    const lostBy = (/** @type {Side} */ side) =>
      view.pieces.filter((piece) => piece.side === side && !piece.square);
    const troopRow = (/** @type {Rank} */ rank) => {
      const troop = { class: 0, ...ARMY.troop(rank), ...TROOPS[rank] };
      const name = [el("b", {}, rank === "F" ? "" : rank), emblem(rank), troop.name];
      return row(name, pips(`class ${troop.class}`, Array(troop.class).fill("dot")), (side) => {
        const lost = lostBy(side).filter((piece) => piece.ranks === rank).length;
        return tally(
          `${troop.count - lost} of ${troop.count} left`,
          troop.count,
          Array(lost).fill("lost"),
        );
      });
    };
    const bombRow = row([el("b"), emblem("B"), "Bombs"], "", (side) => {
      const { found, defused } = view.minefields[side];
      const known = [...found.map(() => "found"), ...defused.map(() => "lost")];
      return tally(`${found.length} found, ${defused.length} defused`, BOMBS, known);
    });
    const unknownLosses = (/** @type {Side} */ side) =>
      lostBy(side).filter((piece) => piece.ranks.length > 1).length;
    const unknownRow =
      SIDES.some(unknownLosses) &&
      row([el("b", {}, "?"), "Lost, rank not known"], "", (side) => `${unknownLosses(side)}`);
    fill(this.#body, ...ranksIn(ARMY.ranks).map(troopRow), bombRow, unknownRow);
  }
}

/**
 * @param {(Node | string)[]} name
 * @param {Node | string} troopClass
 * @param {(side: Side) => Node | string} cellOf
 */
function row(name, troopClass, cellOf) {
  const cells = SIDES.map((side) => el("td", { class: side }, cellOf(side)));
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, el("span", {}, ...name)),
    el("td", {}, troopClass),
    ...cells,
  );
}
