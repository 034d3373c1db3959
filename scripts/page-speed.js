// Measures the first page's weight, how soon a move shows, and how long a review takes.
// Run it from the checkout, after a release build.

import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { finishedGame, GAMES } from "../tests/browser/learning/helpers.js";
import { Server } from "../tests/browser/server.js";

const MOVES = 5;

/** In the page: plays a move, and times it until the frame after the game's screen first changes. */
function timeMove(action) {
  const form = document.querySelector(".typing form");
  form.querySelector("input").value = action;
  return new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    watch.observe(document.querySelector(".screen"), {
      subtree: true,
      childList: true,
      attributes: true,
    });
    const start = performance.now();
    form.requestSubmit();
  });
}

/** In the page: waits until the last move, and the computer's answer, have been acted out. */
function settle() {
  return new Promise((resolve) => {
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 3500);
    };
    new MutationObserver(wait).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    wait();
  });
}

async function weigh(page, server) {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(server.url, { waitUntil: "networkidle" });
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

async function timeMoves(page, server, game) {
  const [seat, other] = { four: ["white", "black"], fox: ["fox", "geese"] }[game] ?? [
    "red",
    "blue",
  ];
  const table = await server.game(game, { computer: { [other]: 1 } });
  await page.goto(table.url);
  await page.getByRole("button", { name: "Type a move" }).press("Enter");
  const times = [];
  while (times.length < MOVES) {
    await page.evaluate(settle);
    const { legal, result } = await table.update(seat);
    if (result) break;
    const action = legal.findLast((each) => !["raid", "advance"].includes(each));
    const time = action && (await page.evaluate(timeMove, action));
    if (time && action !== "setup") times.push(Math.round(time));
  }
  return times;
}

/**
 * Times a game's review, from opening the page until every turn is judged.
 * @type {(page: import("@playwright/test").Page, server: Server, game: string) => Promise<string>}
 */
async function timeReview(page, server, game) {
  const { url, plays } = await finishedGame(server, game, "strength:3 strength:3");
  const start = performance.now();
  await page.goto(`${url}/start/all`);
  await page.waitForSelector(".summary[data-complete=true]", { timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
  return `${seconds.toFixed(1)} s for ${plays.length} plays`;
}

const server = await Server.start();
const browser = await chromium.launch(config.use.launchOptions);
try {
  const open = () => browser.newPage({ viewport: config.use.viewport });
  console.log(`The first page: ${await weigh(await open(), server)} bytes under gzip`);
  for (const game of GAMES) {
    const page = await open();
    console.log(`${game}: ${(await timeMoves(page, server, game)).join(", ")} ms`);
    await page.close();
  }
  for (const game of ["classic", "electronic"]) {
    const page = await open();
    console.log(`A review of ${game}: ${await timeReview(page, server, game)}`);
    await page.close();
  }
} finally {
  await browser.close();
  await server.discard();
}
