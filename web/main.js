import { showHome } from "./home/home.js";
import { find } from "./shared/dom.js";
import { showTable } from "./table/table.js";

/** Ends the work of the screen that is showing. */
let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const root = find("#app");
  const tableId = /^#\/game\/(\w+)$/.exec(location.hash)?.[1];
  if (tableId) showTable(root, tableId, leaving.signal);
  else showHome(root);
  scrollTo(0, 0);
}

// The page moves the focus as a game goes on, and only someone using keys needs to see where.
const uses = (/** @type {string} */ input) => () => {
  document.documentElement.dataset.input = input;
};
addEventListener("keydown", uses("keys"), { capture: true });
addEventListener("pointerdown", uses("pointer"), { capture: true });

addEventListener("hashchange", route);
route();
