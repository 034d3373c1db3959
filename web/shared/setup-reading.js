// Shows what was read from a file or a text, before any of it is kept.

/** @import { ReadSetup } from "../types/api.js" */
import { t } from "./catalogue.js";
import { openDialog } from "./dialog.js";
import { button, el, fill } from "./dom.js";

/** Its set-up is piles of cards, which have no front row. */
const CARD_GAME = "sneak";

/** @param {string} setup */
const flipped = (setup) => setup.replace(/\S+/g, (grid) => grid.split("/").toReversed().join("/"));

/**
 * Resolves to the set-ups as the player has turned them, or to none if they are not wanted.
 * @param {ReadSetup[]} read
 * @param {{ game: string, preview?: ((text: string) => Element) | undefined }} arranging
 * @param {string} verb The label of the button that takes them.
 * @returns {Promise<ReadSetup[]>}
 */
export function confirmReading(read, { game, preview }, verb) {
  const hasRows = game !== CARD_GAME;
  const asText = (/** @type {string} */ setup) => {
    const [grid = ""] = (hasRows ? flipped(setup) : setup).split(" ");
    return el("pre", {}, grid.replaceAll("/", "\n"));
  };
  const row = (/** @type {ReadSetup} */ entry) => {
    const picture = el("div", { role: "img" });
    const warning = entry.warning && el("p", { class: "problem" }, entry.warning.message);
    const draw = () => {
      picture.ariaLabel = entry.setup;
      fill(picture, (preview ?? asText)(entry.setup));
    };
    const flip = button(t.flip(), () => {
      entry.setup = flipped(entry.setup);
      warning?.toggleAttribute("hidden");
      draw();
    });
    draw();
    return el("li", {}, entry.name && el("b", {}, entry.name), picture, hasRows && flip, warning);
  };
  const take = button(verb, () => dialog.close("yes"), "primary");
  const dialog = openDialog(t.setupsRead({ count: read.length }), [
    hasRows && el("p", { class: "hint" }, t.setupsReadHelp()),
    el("ul", { class: "setup-reading" }, ...read.map(row)),
    el(
      "div",
      { class: "buttons" },
      button(t.cancel(), () => dialog.close()),
      take,
    ),
  ]);
  take.focus({ preventScroll: true });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes" ? read : []));
  });
}
