/** @import { Invitation } from "../types/api.js" */
import { boxOf } from "../games/index.js";
import { patiently } from "../line/line.js";
import { Notice } from "../line/notice.js";
import { showRules } from "../line/parts.js";
import { refusalIn, tableApi, takeSeat, viewPass } from "../shared/api.js";
import { button, el, fill } from "../shared/dom.js";
import { playButton } from "../shared/icons.js";
import { nameTab } from "../shared/tab.js";
import { capital } from "../shared/text.js";
import { nameField, ownName, tellClock } from "./terms.js";

/**
 * Shows what a pass is for. Only a press takes the seat, so a link preview cannot.
 * @param {HTMLElement} root
 * @param {string} pass
 * @param {AbortSignal} leaving
 */
export async function showJoin(root, pass, leaving) {
  nameTab("An invitation · Fogtable");
  const card = el("main", { class: "join" });
  fill(root, new Notice(leaving).element, card);
  try {
    const invitation = await patiently(() => viewPass(pass), leaving);
    if (leaving.aborted) return;
    if (invitation.table) return goTo(invitation.table);
    fill(card, ...describe(invitation, pass));
  } catch (error) {
    const shelf = el("a", { class: "button", href: "#/" }, "Go to your shelf");
    fill(
      card,
      el("h1", {}, "This link gives no seat"),
      el("p", {}, refusalIn(error).message),
      shelf,
    );
  }
}

/** It replaces the pass in the history. @param {string} id */
function goTo(id) {
  location.replace(tableApi(id).pageUrl);
}

/** @type {(invitation: Invitation, pass: string) => (Node | false | undefined)[]} */
function describe({ game, options, places, seat, is_move, terms }, pass) {
  const box = boxOf(game);
  const [title, host] = [box?.title ?? game, places.find((place) => place.seat !== seat)?.name];
  const facts = [
    ["Your side", capital(seat)],
    ["Options", capital(box?.describe(options) ?? "")],
    ["Clock", terms && tellClock(terms.clock)],
    [
      "Memory aid",
      terms && !box?.hidesNothing && (terms.memory_aid ? "On for both" : "Off for both"),
    ],
  ].flatMap(([name, value]) => (value ? [el("dt", {}, name), el("dd", {}, value)] : []));

  const problem = el("p", { class: "problem", role: "alert" });
  const sitDown = async () => {
    try {
      goTo((await takeSeat(pass, ownName())).id);
    } catch (error) {
      problem.textContent = refusalIn(error).message;
    }
  };
  const rules = box && button("Read the rules", () => showRules(box));
  return [
    box && el("img", { src: box.lid, alt: "" }),
    el(
      "h1",
      {},
      is_move ? `Carry on with ${title} here` : `${host ?? "A friend"} invites you to ${title}`,
    ),
    el("dl", {}, ...facts),
    is_move ? el("p", { class: "hint" }, "The other device then loses the seat.") : nameField(),
    problem,
    el(
      "div",
      { class: "buttons" },
      rules,
      playButton(is_move ? "Move it here" : "Take the seat", sitDown),
    ),
  ];
}
