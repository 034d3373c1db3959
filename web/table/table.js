/** @import { TableApi } from "../shared/api.js" */
import { boxOf } from "../games/index.js";
import { announce, forgetAnnouncements } from "../shared/announce.js";
import { refusalIn } from "../shared/api.js";
import { button, fill } from "../shared/dom.js";
import { bindMemory } from "../shared/settings.js";
import { hush } from "../shared/sound.js";
import { capital } from "../shared/text.js";
import { takeBack } from "./aids.js";
import { curtain } from "./curtain.js";
import { Frame } from "./frame.js";
import { Sitting } from "./sitting.js";
import { peopleAt } from "./verdict.js";

/**
 * Shows a game, and decides whose eyes it is for. With two people, a curtain comes between them.
 * @param {HTMLElement} root
 * @param {TableApi} api
 * @param {AbortSignal} leaving
 */
export function showTable(root, api, leaving) {
  const frame = new Frame(root, leaving);
  let sitting = new AbortController();
  leaving.addEventListener("abort", () => {
    clear();
    hush();
  });
  reopen();

  /** Takes everything of the last viewer's out of the page. */
  function clear() {
    sitting.abort();
    sitting = new AbortController();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    frame.stage.replaceChildren();
    frame.offerResigning(undefined);
    frame.notify();
    frame.seat();
    frame.offerAids();
    frame.dock();
    bindMemory(undefined);
    forgetAnnouncements();
  }

  async function reopen() {
    clear();
    try {
      await seatNextViewer(sitting.signal);
    } catch (error) {
      const { code, message } = refusalIn(error);
      frame.notify(message, code === "unreachable" && button("Try again", reopen));
      if (code === "unreachable") addEventListener("online", reopen, { signal: sitting.signal });
    }
  }

  /** @param {AbortSignal} closed */
  async function seatNextViewer(closed) {
    const spectated = await api.spectate();
    const box = boxOf(spectated.game);
    if (!box) return frame.notify("This game cannot be played in the browser.");
    const game = await box.open();
    if (closed.aborted) return;
    frame.name(box.title, box.describe(spectated.options), game.showRules);
    bindMemory(spectated.company?.terms.memory_aid);

    /** @type {(seat: string | null) => Sitting} */
    const sit = (seat) => new Sitting({ api, frame, box, game, reopen }, seat, closed);
    const [people, [next]] = [peopleAt(spectated.places), spectated.to_act];
    // Where the seats may change hands, the screen belongs to neither.
    const maySwap = box.hidesNothing && !spectated.company;
    if (people.length < 2 && !maySwap) return sit(people[0] ?? null);
    if (!next || game.isOpen(spectated)) return sit(null);

    const [task, lastTurn] = [game.task(spectated), game.lastTurn(spectated)];
    const onOpen = () => {
      frame.stage.replaceChildren();
      sit(next);
    };
    const { undo } = spectated;
    const regret = () =>
      takeBack(api, spectated).then(reopen, (error) => frame.notify(refusalIn(error).message));
    const asks = undo && button(`${capital(undo.seat)}: ask to take that back`, regret);
    fill(frame.stage, curtain(next, task, lastTurn, onOpen, asks));
    announce(`Pass the screen to ${capital(next)}. ${task}`);
  }
}
