// One shelf in several browsers: its private link, and the browsers that have used it.

import { share } from "../friends/share.js";
import { patiently } from "../line/line.js";
import { Notice } from "../line/notice.js";
import { listBrowsers, listGames, refusalIn, shelfLink, signIn, signOut } from "../shared/api.js";
/** @import { Browser } from "../types/api.js" */
import { t } from "../shared/catalogue.js";
import { confirmed, openDialog } from "../shared/dialog.js";
import { button, el, fill } from "../shared/dom.js";
import { nameTab } from "../shared/tab.js";
import { ago } from "../shared/text.js";
import { shelfFileSection } from "./shelf-file.js";

/** The first mark that a browser's own name has decides, since each claims to be the later ones too. */
const MAKES = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrom: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "an iPhone",
  iPad: "an iPad",
  Android: "Android",
  Windows: "Windows",
  CrOS: "a Chromebook",
  Mac: "a Mac or an iPad",
  Linux: "Linux",
};

export function openShelfDialog() {
  const list = el("ul", { class: "browsers" });
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {unknown} error */
  const complain = (error) => {
    problem.textContent = refusalIn(error).message;
  };
  const others = el("section", { hidden: true }, el("h3", {}, "It opens in"), list);
  const refresh = async () => {
    const browsers = await listBrowsers();
    others.hidden = browsers.length < 2;
    fill(
      list,
      ...browsers.map((browser) =>
        listed(browser, () => expel(browser).then(refresh).catch(complain)),
      ),
    );
  };
  const link = el(
    "section",
    {},
    el(
      "p",
      {},
      "Your games are on this browser's shelf. Its private link opens them in another browser, or after the table's address has changed.",
    ),
    button("Show my private link", showLink, "primary"),
  );
  const content = [link, others, pasteForm(problem), problem, shelfFileSection()];
  openDialog(t.yourShelf(), content, "friend-menu");
  refresh().catch(complain);
}

function showLink() {
  const advice =
    "Whoever has this can see and play all your games. Keep a copy: if the table's address changes, paste it under Your shelf there.";
  return share("Your private link", advice, shelfLink);
}

/** @type {(browser: Browser, onSignOut: () => void) => HTMLElement} */
function listed(browser, onSignOut) {
  const when = browser.is_this ? "This one" : `Added ${ago(browser.added)}`;
  const name = el("span", {}, el("b", {}, nameOf(browser)), el("small", { class: "hint" }, when));
  return el("li", {}, name, !browser.is_this && button("Sign out", onSignOut));
}

/** @param {Browser} browser */
function nameOf({ agent }) {
  /** @param {Record<string, string>} names */
  const among = (names) => Object.entries(names).find(([mark]) => agent.includes(mark))?.[1];
  return [among(MAKES) ?? "A browser", among(SYSTEMS)].filter(Boolean).join(" on ");
}

/** @param {Browser} browser */
async function expel(browser) {
  const consequence =
    "It will no longer open these games. Your private link changes too, so keep a copy of the new one.";
  if (await confirmed(`Sign out ${nameOf(browser)}?`, consequence, "Sign it out"))
    await signOut(browser.id);
}

/** A link to an earlier address leads nowhere, but its key is still good. @param {HTMLElement} problem */
function pasteForm(problem) {
  const input = el("input", {
    type: "text",
    required: true,
    autocomplete: "off",
    spellcheck: "false",
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const key = /#\/shelf\/(\w+)/.exec(input.value)?.[1];
    if (key) location.replace(`#/shelf/${key}`);
    else problem.textContent = "That is not a shelf's link. One has “#/shelf/” in it.";
  };
  const field = el(
    "label",
    { class: "field text-field" },
    el("b", {}, "Or paste another shelf's link"),
    input,
  );
  return el(
    "form",
    { class: "setup-name", onsubmit },
    field,
    el("button", { class: "button" }, "Open"),
  );
}

/**
 * Where a private link leads. Only a press opens the shelf, so a link preview cannot.
 * @param {HTMLElement} root
 * @param {string} key
 * @param {AbortSignal} leaving
 */
export async function showShelfLink(root, key, leaving) {
  nameTab("A shelf's link · Fogtable");
  const card = el("main", { class: "join" });
  fill(root, new Notice(leaving).element, card);
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {unknown} error */
  const complain = (error) => {
    problem.textContent = refusalIn(error).message;
  };
  const shelves = () =>
    Promise.all([listGames("finished=false", 0), listGames("finished=true", 0)]);
  const lists = await patiently(shelves, leaving).catch(complain);
  const hasGames = lists?.some(({ games }) => games.length > 0);
  // Both ways out replace the key in the history.
  const leave = () => location.replace("#/");
  const warning =
    "This browser has games already. If they are on another shelf, only that shelf's own link will bring them back.";
  fill(
    card,
    el("h1", {}, "Open this shelf here?"),
    el("p", {}, "Its games and set-ups will open in this browser, as well as where they do now."),
    hasGames && el("p", {}, warning),
    hasGames && button("Show that link first", showLink),
    problem,
    el(
      "div",
      { class: "buttons" },
      button("Cancel", leave),
      button("Open the shelf", () => signIn(key).then(leave, complain), "primary"),
    ),
  );
}
