/** @import { Child } from "../shared/dom.js" */
/** @import { Needs, Shape } from "./layout.js" */
import { t } from "../shared/catalogue.js";
import { el, fill } from "../shared/dom.js";
import { tool } from "../shared/icons.js";
import { chooseFlatLayout, chooseLayout, isLow, isTight, squareIn } from "./layout.js";

/**
 * @typedef {object} Regions What a screen puts on the stage. The stage alone says where it goes.
 * @property {HTMLElement} root The stage fills it. It carries the game's look, and has no box.
 * @property {Element} board It is given `--square`, in pixels.
 * @property {[Shape, ...Shape[]]} shapes
 * @property {(shape: Shape) => void} [onShape] The board is to lie another way.
 * @property {Needs} needs
 * @property {Child[]} prompt Whose turn it is, what is asked, what just happened, and why not.
 * @property {Child[]} keys
 * @property {Child[]} drawer
 * @property {Child[]} [reference] The end of the drawer, which a wide window shows in a column of its own.
 * @property {Record<string, HTMLElement>} [stations] Each side's own lamp and keys, for playing face to face.
 * @property {Child[]} [farPrompt] Face to face, the far player's. The stage turns it round.
 *
 * @typedef {object} Guest What a lesson, a hint or a review adds to each region.
 * @property {Child[]} [prompt]
 * @property {Child[]} [keys]
 * @property {Child[]} [drawer]
 */

/** Fills the window with a board, a prompt, keys and a drawer. The first three are always in view. */
export class Stage {
  /** Holds the game's own screen, or a curtain. */
  screen = el("div", { class: "screen" });
  drawerTool = tool("drawer", t.drawer(), () => this.#toggleDrawer());
  element;
  /** Lasting problems and a friend's questions, which stay whatever else comes. */
  notices = el("div", { class: "notices" });
  #guest = {
    prompt: el("div", { class: "guest-words" }),
    keys: el("div", { class: "guest-keys" }),
    drawer: el("div", { class: "guest-drawer" }),
  };
  #guestPrompt = el("div", { class: "guest-prompt" }, this.notices, this.#guest.prompt);
  /** @type {Regions | undefined} */
  #regions;
  /** @type {Shape | undefined} */
  #shape;
  #boardRegion = el("div", { class: "stage-board" });
  #isDrawerOpen = false;

  /**
   * @param {HTMLElement} bar
   * @param {AbortSignal} leaving
   */
  constructor(bar, leaving) {
    const { keys, drawer } = this.#guest;
    const main = el("main", {}, this.screen, this.#guestPrompt, keys, drawer);
    this.element = el("div", { class: "stage" }, bar, main);
    let frame = 0;
    // A new layout resizes what is being watched, which an observer may not do in its own frame.
    const watcher = new ResizeObserver(() => {
      this.#sizeSquares();
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => this.#layOut());
    });
    for (const watched of [this.element, this.#boardRegion, this.#guestPrompt, keys])
      watcher.observe(watched);
    leaving.addEventListener("abort", () => watcher.disconnect());
  }

  /** @param {Regions} regions */
  present(regions) {
    const { root, board, prompt, keys, drawer, reference = [], farPrompt } = regions;
    const panels = el(
      "div",
      { class: "stage-drawer", role: "group", "aria-label": t.drawer(), tabindex: 0 },
      el("div", { class: "stage-panels" }, ...drawer),
      el("div", { class: "stage-reference" }, ...reference),
    );
    fill(this.#boardRegion, board);
    fill(
      root,
      el("div", { class: "backdrop" }),
      this.#boardRegion,
      el("div", { class: "stage-prompt" }, ...prompt),
      farPrompt && el("div", { class: "stage-prompt far" }, ...farPrompt),
      el("div", { class: "stage-keys" }, ...keys),
      panels,
    );
    this.#replace(root, regions);
  }

  /** Gives the whole stage to one thing, or with none leaves it empty. @param {HTMLElement} [cover] */
  cover(cover) {
    this.#boardRegion.replaceChildren();
    this.#isDrawerOpen = false;
    this.#replace(cover, undefined);
  }

  /** A part that is there already stays, and so keeps the focus. @param {Guest} guest */
  host(guest) {
    for (const name of /** @type {const} */ (["prompt", "keys", "drawer"])) {
      const region = this.#guest[name];
      const wanted = (guest[name] ?? []).filter((part) => part instanceof Element);
      for (const part of [...region.children]) if (!wanted.includes(part)) part.remove();
      for (const [index, part] of wanted.entries())
        if (region.children[index] !== part)
          region.insertBefore(part, region.children[index] ?? null);
    }
    this.#layOut();
  }

  /** @type {(content: HTMLElement | undefined, regions: Regions | undefined) => void} */
  #replace(content, regions) {
    fill(this.screen, content);
    this.#regions = regions;
    this.#shape = undefined;
    this.#layOut();
  }

  #toggleDrawer() {
    this.#isDrawerOpen = !this.#isDrawerOpen;
    this.#layOut();
  }

  #layOut() {
    const { dataset, style, clientWidth, clientHeight } = this.element;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const space = { width: clientWidth, height: clientHeight, rem };
    const regions = this.#regions;
    this.element.toggleAttribute("data-tight", isTight(space));
    this.element.toggleAttribute("data-low", isLow(space));
    const guests = [this.notices, this.#guest.prompt, this.#guest.keys];
    // Only a phone shuts a guest's drawer.
    if (!isTight(space)) guests.push(this.#guest.drawer);
    const guestHeight = guests.reduce((sum, guest) => sum + guest.offsetHeight, 0);
    this.element.toggleAttribute("data-guest", guestHeight > 0);
    if (!regions) {
      dataset.flow = "whole";
      this.drawerTool.hidden = true;
      return;
    }
    const layout = regions.farPrompt
      ? chooseFlatLayout(space, regions.shapes)
      : chooseLayout(space, regions.shapes, regions.needs, guestHeight);
    const isShut = layout.drawer === "shut";
    const isFlanking = layout.drawer === "flanking";
    const hasReference = regions.reference?.some(Boolean);
    dataset.flow = layout.flow;
    dataset.drawer = layout.drawer;
    if (isShut && this.#isDrawerOpen) dataset.drawer = "open";
    if (isFlanking && !hasReference) dataset.drawer = "docked";
    style.setProperty("--board-width", `${layout.width}px`);
    style.setProperty("--board-height", `${layout.height}px`);
    style.setProperty("--column", `${layout.side}px`);
    this.drawerTool.hidden = !isShut || !(hasReference || regions.drawer.some(Boolean));
    this.drawerTool.ariaExpanded = String(this.#isDrawerOpen);
    if (layout.shape !== this.#shape) {
      this.#shape = layout.shape;
      regions.root.dataset.shape = layout.shape.name ?? "";
      regions.onShape?.(layout.shape);
    }
    this.#sizeSquares();
  }

  /** A long prompt takes room from the board, so the board's region is measured as it really is. */
  #sizeSquares() {
    if (!this.#shape) return;
    const { clientWidth, clientHeight } = this.#boardRegion;
    const margins = 2 * Number.parseFloat(getComputedStyle(this.#boardRegion).paddingLeft);
    const square = squareIn(this.#shape, clientWidth - margins, clientHeight - margins);
    this.#boardRegion.style.setProperty("--square", `${square}px`);
  }
}
