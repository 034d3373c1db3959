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

addEventListener("hashchange", route);
route();
