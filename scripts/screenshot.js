// Retakes the manual's pictures from a seeded game. Run it from the checkout, after a release build.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { edge, layFlat, TWINS } from "../tests/browser/family/helpers.js";
import { BINARY, Server } from "../tests/browser/server.js";

const ACTIONS = 24;
const REVIEWED = 60;
const MATCH = "arena electronic strength:1 strength:1 --games 1 --seed 3 --option skill=2";

const server = await Server.start();
const browser = await chromium.launch(config.use.launchOptions);
try {
  execFileSync(BINARY, [...MATCH.split(" "), "--records", server.folder]);
  const record = readFileSync(join(server.folder, "game-00001.txt"), "utf8");
  const actions = record
    .replace(/ +/g, " ")
    .match(/^(red|blue) .*/gm)
    .slice(0, ACTIONS);
  const table = await server.game("electronic", { options: { skill: 2 }, actions });

  const page = await browser.newPage({ viewport: config.use.viewport });
  await page.goto(table.url);
  await page.getByRole("button", { name: "open the curtain" }).press("Enter");
  await page.waitForSelector("[data-state=your-turn]");
  const starts = (await table.update("red")).legal.flatMap((action) => action.match(/^.\d+/) ?? []);
  const choices = (square) => starts.filter((start) => start === square).length;
  const [busiest] = starts.toSorted((a, b) => choices(b) - choices(a));
  await page.locator(`.field-frame [data-square="${busiest}"]`).click();
  await page.screenshot({ path: "docs/images/battle.png", animations: "disabled" });

  const imported = await fetch(`${server.url}api/records`, { method: "POST", body: record });
  await page.goto(`${server.url}#/review/${(await imported.json()).id}/${REVIEWED}/all`);
  await page.getByLabel("Beliefs").selectOption("blue");
  await page.waitForSelector(".graph[data-complete=true]");
  await page.waitForSelector(".belief .guess");
  await page.screenshot({ path: "docs/images/review.png", animations: "disabled" });

  const puzzles = JSON.parse(readFileSync("web/games/classic/puzzles.json", "utf8"));
  await page.goto(`${server.url}#/puzzles/classic/${puzzles.at(-1).id}`);
  await page.waitForSelector(".puzzle");
  await page.screenshot({ path: "docs/images/puzzle.png", animations: "disabled" });

  const tablet = await browser.newPage({ viewport: { width: 1180, height: 740 } });
  await layFlat(tablet, server, "classic", undefined, TWINS.classic.turns);
  await edge(tablet, "red").locator(".peek-key").hover();
  await tablet.mouse.down();
  await tablet.waitForSelector(".peek-map");
  await tablet.screenshot({ path: "docs/images/flat.png", animations: "disabled" });
} finally {
  await browser.close();
  await server.discard();
}
