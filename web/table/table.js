import { boxOf } from "../games/index.js";
import { announce, forgetAnnouncements } from "../shared/announce.js";
import { refusalIn, tableApi } from "../shared/api.js";
import { button, fill } from "../shared/dom.js";
import { hush } from "../shared/sound.js";
import { capital } from "../shared/text.js";
import { curtain } from "./curtain.js";
import { Frame } from "./frame.js";
import { Sitting } from "./sitting.js";
import { peopleAt } from "./verdict.js";

/**
 * Shows a game, and decides whose eyes it is for. With two people, a curtain comes between them.
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} leaving
 */
export function showTable(root, id, leaving) {
  const [api, frame] = [tableApi(id), new Frame(root, leaving)];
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
    forgetAnnouncements();
  }

  async function reopen() {
    clear();
    try {
      await seatNextViewer(sitting.signal);
    } catch (error) {
      const { code, message } = refusalIn(error);
      frame.notify(message, code === "unreachable" && button("Try again", reopen));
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

    /** @type {(seat: string | null) => Sitting} */
    const sit = (seat) => new Sitting({ api, frame, box, game, reopen }, seat, closed);
    const [people, [next]] = [peopleAt(spectated.places), spectated.to_act];
    // With nothing hidden the screen belongs to no seat, so that the seats can change hands.
    if (people.length === 1 && !box.hidesNothing) return sit(people[0] ?? null);
    if (!next || game.isOpen(spectated)) return sit(null);

    const [task, lastTurn] = [game.task(spectated), game.lastTurn(spectated)];
    const onOpen = () => {
      frame.stage.replaceChildren();
      sit(next);
    };
    fill(frame.stage, curtain(next, task, lastTurn, onOpen));
    announce(`Pass the screen to ${capital(next)}. ${task}`);
  }
}
