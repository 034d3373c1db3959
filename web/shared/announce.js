import { el, find } from "./dom.js";

const SENTENCES_KEPT = 4;

/**
 * Says something to a screen reader, after whatever it is saying now.
 * @param {string} sentence
 */
export function announce(sentence) {
  const spoken = find("#spoken");
  spoken.append(el("p", {}, sentence));
  if (spoken.childElementCount > SENTENCES_KEPT) spoken.firstElementChild?.remove();
}

/** The latest few sentences. */
export function lastAnnounced() {
  return [...find("#spoken").children].map((sentence) => sentence.textContent).join(" ");
}

/** What was said to one player may be a secret from the next. */
export function forgetAnnouncements() {
  find("#spoken").replaceChildren();
}
