/** @import { TableApi } from "../shared/api.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { LiveUpdate, Phrase } from "../types/api.js" */
import { boxOf } from "../games/index.js";
import { t } from "../shared/catalogue.js";
import { openDialog } from "../shared/dialog.js";
import { button, el } from "../shared/dom.js";
import { switchField } from "../shared/fields.js";
import { counted } from "../shared/text.js";
import { isWithFriend } from "../table/verdict.js";
import { tellTime } from "./players.js";
import { share } from "./share.js";
import { tellClock } from "./terms.js";
import { OFFERS, PHRASES } from "./words.js";

/** @type {(api: TableApi, seat: string) => ReturnType<typeof share>} */
export function invite(api, seat) {
  const advice =
    "Let your friend scan this, or send them the link. The first to take the seat keeps it.";
  return share("Invite your friend", advice, () => api.passTo(seat));
}

/**
 * All that a seat can say, offer and share.
 * @param {TableApi} api
 * @param {string} seat
 * @param {LiveUpdate} update
 * @param {number | undefined} claimIn
 * @param {(request: Promise<unknown>) => void} send
 */
export function openMenu(api, seat, update, claimIn, send) {
  const { event_count, fixture, places, game } = update;
  const company = isWithFriend(update) ? update.company : null;
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const choice = (label, act) =>
    button(label, () => {
      dialog.close();
      act();
    });
  /** @type {(heading: string, choices: Child[], hint?: string | false) => HTMLElement} */
  const group = (heading, choices, hint) =>
    el(
      "section",
      {},
      el("h3", {}, heading),
      el("div", { class: "buttons" }, ...choices),
      hint && el("p", { class: "hint" }, hint),
    );

  const phrases = Object.entries(PHRASES).map(([phrase, words]) =>
    choice(words, () => send(api.say(seat, /** @type {Phrase} */ (phrase)))),
  );
  const offers = (company?.may_offer ?? []).map((kind) =>
    choice(OFFERS[kind].ask, () => send(api.offer(seat, kind, event_count))),
  );
  const links = [
    choice("Show on a big screen", () =>
      share(
        "Show on a big screen",
        "Whoever opens this sees only what both players know, and cannot play.",
        api.watchLink,
      ),
    ),
    !fixture &&
      choice("Move to another device", () =>
        share(
          "Move to another device",
          "Open this on your other device. It gives your seat, so show it to nobody else.",
          () => api.passTo(seat),
        ),
      ),
  ];
  const waiting = claimIn && `Your friend is away. You can claim the game in ${tellTime(claimIn)}.`;
  const undoing =
    "A move can be taken back only until something hidden is shown, or a die is rolled.";
  const isDisclosed = fixture?.disclosed[places.findIndex((place) => place.seat === seat)] ?? false;
  const disclosure =
    fixture &&
    !boxOf(game)?.hidesNothing &&
    switchField(t.disclose(), t.discloseHint(), isDisclosed, (allows) =>
      send(api.disclose(seat, allows)),
    );
  const dialog = openDialog(
    company ? "You and your friend" : "Other devices",
    [
      company?.begun && group("Say", phrases),
      company?.begun &&
        group("Ask", offers, waiting || (fixture?.is_rated ? t.ratedHint() : undoing)),
      group(
        "Share",
        links,
        company
          ? company.watchers > 0 && `${counted(company.watchers, "screen")} watching.`
          : false,
      ),
      disclosure,
      company && el("p", { class: "hint" }, tellClock(company.terms.clock)),
    ],
    "friend-menu",
  );
}
