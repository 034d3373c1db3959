// What comes from outside the page: other people's records, and an author's bot.

import { readFile } from "node:fs/promises";
import { button, expect, test } from "../fixtures.js";
import { click, display, drop, inState } from "./helpers.js";

const sample = (extension) => readFile(`crates/records/tests/short-game.${extension}`, "utf8");

test("a dropped record of any format opens, and a wrong one names its line", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await drop(page, (await sample("xml")).replace('target="A4"', 'target="A3"'));
  await expect(page.getByRole("dialog")).toContainText(/Line 6, .*The piece on a4 is in the way/);
  await drop(page, await sample("xml"));
  await expect(display(page)).toContainText("Player 2 won");
  await expect(page).toHaveURL(/#\/review\//);
  await expect(page.locator(".log li")).toHaveCount(4);
  await drop(page, await sample("log"));
  await expect(display(page)).toContainText("one won");
  await drop(page, await sample("txt"));
  await expect(page.locator("h1")).toContainText("Electronic Stratego");
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Shelf" }).click();
  await expect(page.locator("a.saved-game")).toHaveCount(3);
});

test.describe("with a bot named on the command line @server", () => {
  test.use({ serve: { flags: ["--bot", "python3 examples/bot.py"] } });

  test("its author plays against it", async ({ page, server }) => {
    await page.goto(server.url);
    await button(page, /^Barrage/).click();
    await page.getByLabel("Your bot").check();
    await button(page, "Start").click();
    await inState(page, "sound");
    await button(page, "Ready").click();
    await inState(page, "your-turn");
    await expect(page.locator(".standard.far")).toHaveText("Bluebot");
    const table = server.table(page.url());
    const { legal } = await table.update("red");
    await click(page, ...legal.find((turn) => turn.includes("-")).split("-"));
    await expect(page.locator(".log li")).toHaveCount(2);
  });
});
