/** @import { Box } from "../games/index.js" */
/** @import { Scene } from "../learn/rehearsal.js" */
/** @import { Frame } from "../table/frame.js" */
/** @import { Study } from "./explorer.js" */
/** @import { Position } from "./position.js" */
import { openBox } from "../line/parts.js";
import { Refused, refusalIn, rehearse } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { el, loadStyles } from "../shared/dom.js";
import { readyMadeArmies } from "../shared/ready-made.js";
import { bindMemory } from "../shared/settings.js";
import { recall, store } from "../shared/storage.js";
import { showRulesInHand } from "../table/rules-in-hand.js";
import { Composer } from "./composer.js";
import { Explorer } from "./explorer.js";
import { analysisUrl, opening, textOf } from "./position.js";

await loadStyles(new URL("study.css", import.meta.url));

/**
 * With a position in the address it is explored, and otherwise one is set up.
 * @param {Frame} frame
 * @param {Box} box
 * @param {URLSearchParams} query
 * @param {AbortSignal} leaving
 */
export async function showAnalysisBoard(frame, box, query, leaving) {
  const game = await openBox(box, leaving);
  if (leaving.aborted) return;
  const position = query.get("position");
  frame.name(box.title, t.analysisBoard(), game.showRules);
  bindMemory(true);
  if (position === null) return compose({ frame, box, game }, leaving);
  try {
    const line = query.get("line")?.split(",") ?? [];
    await explore({ frame, box, game }, { options: optionsIn(query), position, line }, leaving);
  } catch (error) {
    const remedy = el("a", { class: "button", href: `#/analysis/${box.id}` }, t.editPosition());
    frame.notify(refusalIn(error).message, remedy);
  }
}

/** @type {(query: URLSearchParams) => Study["options"]} */
function optionsIn(query) {
  try {
    return JSON.parse(query.get("options") ?? "{}");
  } catch {
    throw new Refused({ code: "bad_link", message: t.linkCutShort() });
  }
}

/** The position that was last being set up lasts through a reload. @param {Box} box */
const draftKey = ({ id }) => `position.${id}`;

/** @type {(scene: Scene, study: Study, leaving: AbortSignal) => Promise<void>} */
async function explore(scene, study, leaving) {
  const { frame, box, game } = scene;
  const edit = (/** @type {Position} */ position) => {
    store(draftKey(box), { ...position, options: study.options });
    location.hash = `#/analysis/${box.id}`;
  };
  const first = await new Explorer(scene, study, edit, leaving).begin();
  if (first)
    frame.name(box.title, t.analysisBoard(), () => showRulesInHand(box, game, first.options));
}

/** @type {(scene: Scene, leaving: AbortSignal) => Promise<void>} */
async function compose({ frame, box, game }, leaving) {
  const armies = await readyMadeArmies(box.id);
  const battlefield = game.battlefield?.();
  if (!battlefield || leaving.aborted) return;
  const first = opening(
    battlefield.field,
    armies.map(({ setup }) => setup),
  );
  const draft = recall(draftKey(box), { ...first, options: {} });
  const onDone = async () => {
    const study = { options: draft.options, position: textOf(draft) };
    await rehearse({ ...study, game: box.id, seat: draft.mover, plays: [] });
    location.hash = analysisUrl(box.id, study);
  };
  new Composer(frame.stage, battlefield, draft, {
    onChange: () => store(draftKey(box), draft),
    onDone,
  });
}
