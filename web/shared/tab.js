// The tab's title and icon, which tell of what waits while the player looks elsewhere.

import { t } from "./catalogue.js";

let title = document.title;
let waiting = 0;

/** @param {string} text */
export function nameTab(text) {
  title = text;
  document.title = waiting > 0 ? t.tabWaiting({ count: waiting, title }) : title;
}

/**
 * @param {number} count How many things wait on other screens.
 * @param {boolean} isLit Whether anything waits, on this screen too.
 */
export function markTab(count, isLit) {
  waiting = count;
  nameTab(title);
  const icon = isLit ? "icon-waiting.svg" : "icon.svg";
  document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
}
