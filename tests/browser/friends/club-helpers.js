import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { button, expect, expectAccessible } from "../fixtures.js";
import { choose } from "./home.js";

export const link = (page, name) =>
  page.getByRole("link", { name, exact: typeof name === "string" });

/** The owner's page, which has opened a club. */
export async function openClub(home, admission = "Anyone", shape = undefined) {
  const host = await home.device("host", shape);
  const token = readFileSync(joinPath(home.server.folder, "owner.token"), "utf8").trim();
  await host.goto(`${home.wire.url}#/owner/${token}`);
  await button(host, "Play on a tablet").click();
  await expect(link(host, "Club")).toBeHidden();
  await link(host, "Run a club").click();
  await host.getByLabel("The club's name").fill("The Attic");
  await choose(host, "Who may join", admission);
  await button(host, "Open the club").click();
  await button(host, "Show the link").waitFor();
  return host;
}

export async function joinClub(home, name, address = `${home.wire.url}#/club`) {
  const page = await home.device(name.replace(/\W/g, ""));
  await page.goto(address);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").tap();
  await button(page, "Find a game").waitFor();
  return page;
}

/** Fills in the form of a challenge that is open, and sends it. */
export async function challenge(page, game, choices = {}) {
  await page.getByRole("combobox", { name: "Game" }).selectOption(game);
  for (const [group, choice] of Object.entries(choices)) await choose(page, group, choice);
  await button(page.getByRole("dialog"), "Challenge").tap();
}

/** A page of the club never scrolls sideways. With PICTURES set to a folder, it saves a screenshot too. */
export async function inspect(page, name) {
  const before = page.viewportSize();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "light" });
  for (const [width, height] of [
    [360, 560],
    [844, 340],
    [1366, 657],
    [before.width, before.height],
  ]) {
    await page.setViewportSize({ width, height });
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      name,
    ).toBeLessThanOrEqual(width);
    if (process.env.PICTURES)
      await page.screenshot({ path: `${process.env.PICTURES}/club-${name}-${width}.png` });
  }
}
