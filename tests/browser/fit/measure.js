/**
 * Runs in the page, and lists all that does not fit. It goes by geometry and hit-testing alone.
 * @returns {string[]}
 */
export function findMisfits() {
  /** The least width of a square or a card, and the least size of a key, in pixels. */
  const SMALLEST_SQUARE = 22;
  const SMALLEST_KEY = 30;
  /** The most that a prompt and its keys may keep from the board, in rem: under it, and beside it. */
  const MOST_UNDER = 15;
  const MOST_BESIDE = 22;

  const faults = [];
  const all = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const nameOf = (element) =>
    `"${(element.ariaLabel || element.textContent || element.className).slice(0, 40)}"`;
  const holds = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.top >= outer.top - 1 &&
    inner.right <= outer.right + 1 &&
    inner.bottom <= outer.bottom + 1;
  const view = new DOMRect(0, 0, innerWidth, innerHeight);
  const hit = ({ x, y, width, height }, across = 0.5, down = 0.5) =>
    document.elementFromPoint(x + width * across, y + height * down);

  function checkScrolling() {
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("The page scrolls.");
  }

  function checkBoard(region) {
    const room = region.getBoundingClientRect();
    for (const part of all("[role=gridcell], button, .playing-card", region)) {
      const box = part.getBoundingClientRect();
      if (!holds(view, box) || (!holds(room, box) && !part.matches(".send")))
        faults.push(`${nameOf(part)} is off the board.`);
      else if (!region.contains(hit(box))) faults.push(`${nameOf(part)} is covered.`);
    }
    // Cards overlap, but never a card's value: the corner that holds it must show, tail and all.
    for (const card of all("button[data-card]", region)) {
      const shown = hit(card.getBoundingClientRect(), 0.3, 0.26);
      if (!card.contains(shown)) faults.push(`${nameOf(card)} has its value covered.`);
    }
    const square = Number.parseFloat(getComputedStyle(region).getPropertyValue("--square"));
    if (!(square >= SMALLEST_SQUARE)) faults.push(`A square is ${square} px.`);
  }

  /** The board spans the window one way, or else leaves no more than its words need. */
  function checkSize(region) {
    const board = region.firstElementChild.getBoundingClientRect();
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const heightOf = (selector) => document.querySelector(selector).offsetHeight;
    const guests = heightOf(".guest-prompt") + heightOf(".guest-keys") + heightOf(".guest-drawer");
    const spareWidth = (innerWidth - board.width) / rem;
    const spareHeight = (innerHeight - heightOf(".bar") - board.height) / rem;
    const prompt = document.querySelector(".stage-prompt");
    const lastLine = Math.max(
      ...all("p, h2", prompt).map((line) => line.getBoundingClientRect().bottom),
    );
    const isPromptFull = prompt.getBoundingClientRect().bottom - lastLine < rem;
    const isBeside =
      prompt.offsetLeft >= board.right || prompt.offsetLeft + prompt.offsetWidth <= board.left;
    // Between two players, each has a prompt.
    const prompts = all(".stage-prompt").length;
    const isLargest = isBeside
      ? spareHeight < 3 || spareWidth < MOST_BESIDE * prompts
      : spareWidth < 3 || isPromptFull || spareHeight - guests / rem < MOST_UNDER * prompts;
    if (!isLargest) faults.push(`The board could be larger than ${board.width}x${board.height}.`);
  }

  function checkWords(region) {
    const walker = document.createTreeWalker(region, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const owner = walker.currentNode.parentElement;
      // These are for screen readers, or scroll in a place of their own.
      if (owner.closest(".unseen, .tool > span, legend, .comment, .typing, svg")) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const frame = owner.closest("button, a, .display, .desk, .card, .lcd") ?? region;
      const bounds = [view, region.getBoundingClientRect(), frame.getBoundingClientRect()];
      const lines = owner.checkVisibility({ visibilityProperty: true }) && range.getClientRects();
      for (const line of lines || []) {
        if (!bounds.every((bound) => holds(bound, line))) faults.push(`${nameOf(owner)} is cut.`);
        else if (!region.contains(hit(line))) faults.push(`${nameOf(owner)} is covered.`);
      }
    }
  }

  function checkKeys(region) {
    for (const key of all("button:not(.typist), a", region)) {
      const box = key.getBoundingClientRect();
      // A question is deaf for a moment after it comes.
      const target = key.closest("[inert]") ? region : key;
      if (!holds(view, box)) faults.push(`${nameOf(key)} is out of view.`);
      else if (!target.contains(hit(box))) faults.push(`${nameOf(key)} is covered.`);
      else if (Math.min(box.width, box.height) < SMALLEST_KEY)
        faults.push(`${nameOf(key)} is only ${box.width}x${box.height}.`);
    }
  }

  checkScrolling();
  const [board] = all(".stage-board");
  const regions = all(".stage-prompt, .guest-prompt, .stage-keys, .guest-keys, .curtain");
  if (!board && all(".curtain").length === 0) faults.push("There is no board.");
  if (board) checkBoard(board);
  if (board) checkSize(board);
  regions.forEach(checkWords);
  [...regions, ...all(".bar")].forEach(checkKeys);
  return [...new Set(faults)];
}
