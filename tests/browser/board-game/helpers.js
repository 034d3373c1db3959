import { button, expect } from "../fixtures.js";

export { click, display, drag, square } from "../electronic/helpers.js";

export const inState = (page, state) =>
  expect(page.locator(".campaign")).toHaveAttribute("data-state", state);

/** Red's front row is 9 9 7 1 5 9 S 4 9 9, and its Flag is on c1. */
export const ARMY = "8BFB67B7B7/48B3862B89/6359954865/997159S499";

/** The draft that the table keeps for Red, once it passes `test`. */
export async function draftThat(table, test) {
  await expect.poll(async () => test((await table.update("red")).notes.draft ?? "")).toBe(true);
  return (await table.update("red")).notes.draft;
}

/** Text that is not just as the page writes it, or that may be upside down, is shown first. */
export async function paste(page, text, { isShownFirst = false } = {}) {
  await button(page, "Set-ups").click();
  await page.getByLabel("The set-up as text").fill(text);
  await button(page, "Use this text").click();
  if (isShownFirst) await button(page, "Use it").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Drops a file on the page. */
export async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "game.dat"));
    return transfer;
  }, text);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}
