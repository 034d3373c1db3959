import { loadStyles } from "../../shared/dom.js";
import { wholeField } from "../army/field.js";
import { armyGame } from "../army/module.js";
import { ARMY, FIELD } from "./army.js";
import { BattleScreen } from "./battle.js";
import { createField, isIsland } from "./field.js";
import { isTurn, read } from "./reading.js";
import { showRules } from "./rules.js";
import { setUp } from "./setup.js";
import { caseOf } from "./unit.js";
import { tellEvent } from "./words.js";

const SHEETS = ["unit", "field", "panels"];
await Promise.all(SHEETS.map((name) => loadStyles(new URL(`styles/${name}.css`, import.meta.url))));

export const game = armyGame({
  setUp,
  fight: (first, controls) => new BattleScreen(first, controls),
  lastTurn(update) {
    const { view, events } = read(update);
    const last = events.at(-1);
    return last && isTurn(last) ? tellEvent(last, view) : undefined;
  },
  showRules,
  army: ARMY,
  field: FIELD,
  battlefield: () => ({
    root: caseOf("battle"),
    board: createField(wholeField(FIELD, "red")),
    field: FIELD,
    army: ARMY,
    hasPegs: true,
    isBarrier: isIsland,
  }),
});
