import { gzipSync } from "node:zlib";
import { button, expect, expectAccessible, openCurtain, PHONE, test } from "../fixtures.js";
import { spoken, square, type } from "./helpers.js";

const ARMY = "setup FB......../8........./..S2....../9...1....9";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hint is explained, drawn and played, and then taken back", async ({ page, server }) => {
    // A Scout that could strike from afar might end the game at once.
    const options = { scout_strike: false };
    const table = await server.game("barrage", {
      options,
      computer: { blue: 1 },
      actions: [`red ${ARMY}`],
    });
    await page.goto(table.url);
    await expect(button(page, "Take back")).toBeDisabled();
    await button(page, "Hint").tap();
    await expect(page.locator(".advice")).toContainText("now counts as assisted");
    await expect(page.locator(".pointed")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Play it").tap();
    await expect(page.locator(".advice")).toHaveCount(0);
    await expect(page.locator(".log li").first()).toBeAttached();
    await button(page, "Take back").tap();
    await expect(page.locator(".log li")).toHaveCount(0);
    await expect(page.locator(".display")).toContainText("Your turn");
    await page.getByRole("link", { name: "Shelf" }).tap();
    await expect(page.locator(".saved-game")).toContainText("assisted");
  });
});

test("a first hint stays in sight on the talking board @server", async ({ page, server }) => {
  const table = await server.game("fox", { computer: { geese: 1 } });
  await page.goto(table.url);
  const lookedAgain = () => page.waitForResponse(/\?seat=fox$/);
  await expect(button(page, "Hint")).toBeEnabled();
  await Promise.all([lookedAgain(), button(page, "Hint").click()]);
  await expect(page.locator(".pointed")).toBeVisible();
  await button(page, "Play it").click();
  await expect(page.locator(".advice")).toHaveCount(0);
});

test("a hint that is overtaken by a move is dropped without complaint @server", async ({
  page,
  server,
}) => {
  const table = await server.game("four", { computer: { black: 1 } });
  const held = new Promise((resolve) => page.route(/hint/, resolve));
  await page.goto(table.url);
  await button(page, "Hint").click();
  await square(page, "d1").click();
  await expect(page.locator(".advice")).toHaveCount(0);
  const error = { code: "out_of_date", message: "Too late." };
  await Promise.all([
    page.waitForEvent("requestfinished", (request) => /hint/.test(request.url())),
    (await held).fulfill({ status: 409, json: { error } }),
  ]);
  await expect(button(page, "Hint")).toBeEnabled();
  await expect(page.locator("body")).not.toContainText("Too late.");
});

test("Sneak Attack's actions are told in words", async ({ page, server }) => {
  await page.goto(server.url);
  await button(page, /Sneak Attack/).waitFor();
  const told = await page.evaluate(async () => {
    const { tellAction } = await import("./games/sneak/words.js");
    const advance = "advance JC:plains X1:base TD:plains";
    return [advance, "raid 5H 9S", "train C H", "flip S", "pass"].map(tellAction);
  });
  expect(told.map((words) => words.replaceAll("\ufe0e", ""))).toEqual([
    "advance Joker to the Base; J♣ and 10♦ to the Plains",
    "raid with 5♥ and 9♠",
    "train from clubs and hearts",
    "flip from spades",
    "pass",
  ]);
});

test("a finished game is taken back only after a question, and a resignation alone", async ({
  page,
  server,
}) => {
  const table = await server.game("barrage", { computer: { blue: 1 }, actions: [`red ${ARMY}`] });
  await page.goto(table.url);
  const turns = (count) => expect(page.locator(".campaign")).toHaveAttribute("data-turns", count);
  await page.waitForSelector("[data-state=your-turn]");
  await table.act("red e4-e5");
  await turns("2");
  await server.call("POST", `/${table.id}/resign`, { seat: "red" });
  await page.waitForSelector("[data-state=over]");

  await page.keyboard.press("u");
  await button(page, "Cancel").click();
  expect(await table.update()).toMatchObject({ assisted: false, result: { winner: "blue" } });
  await page.keyboard.press("u");
  await button(page, "Take it back").click();
  await page.waitForSelector("[data-state=your-turn]");
  await turns("2");
});

test("two people have no hint, and a take-back needs the other's consent", async ({
  page,
  server,
}) => {
  const table = await server.game("barrage", {
    actions: [`red ${ARMY}`, `blue ${ARMY}`, "red e4-e5"],
  });
  await page.goto(table.url);
  for (const answer of ["Cancel", "Allow it"]) {
    await button(page, "Red: ask to take that back").click();
    await button(page, answer).click();
    await expect(page.locator(".curtain h2")).toContainText(answer === "Cancel" ? "Blue" : "Red");
  }
  await openCurtain(page);
  await expect(square(page, "e4")).toHaveAccessibleName(/your Marshal/);
  await expect(button(page, "Hint")).toHaveCount(0);
});

test("typing plays a game from its set-up, and answers questions about it", async ({
  page,
  server,
}) => {
  const table = await server.game("duel", { computer: { blue: 1 }, options: { quiet_limit: 2 } });
  await page.goto(table.url);
  await button(page, "Type a move").press("Enter");
  await type(page, "setup");
  const answer = page.locator(".typing [role=status]");
  const battle = page.locator(".campaign");
  await expect(battle).toHaveAttribute("data-state", "your-turn");
  const box = await page.locator(".typing").boundingBox();
  for (const [line, words] of [
    ["board", "your Flag"],
    ["c5", "c5, lake"],
    ["moves", "-"],
    ["constructor", "constructor"],
  ]) {
    await type(page, line);
    await expect(answer).toContainText(words);
    expect(await page.locator(".typing").boundingBox()).toEqual(box);
  }
  for (let update = await table.update("red"); !update.result; update = await table.update("red")) {
    await expect(battle).toHaveAttribute("data-turns", `${update.view.turns}`);
    await type(page, update.legal[0]);
    await expect(battle).not.toHaveAttribute("data-turns", `${update.view.turns}`);
    await expect(battle).toHaveAttribute("data-state", /your-turn|over/);
  }
  await expect(spoken(page)).toContainText(/won|draw/);
});

test("a win is counted, and nudges the player to the next strength", async ({ page, server }) => {
  const computer = { fox: 2 };
  const table = await server.game("fox", { computer });
  for (let now = await table.update("geese"); !now.result; now = await table.update("geese")) {
    if (now.legal.length === 0) continue;
    // The geese win with perfect play. Asking at a second table keeps this game unassisted.
    const [fox, geese] = now.view.pieces;
    const options = { start: `${geese.join(" ")}/${fox}/geese` };
    const twin = await server.game("fox", { options, computer });
    const { action } = await server.call("POST", `/${twin.id}/hint`, { seat: "geese" });
    await table.act(`geese ${action}`);
  }
  await page.goto(table.url);
  await expect(button(page, "Try strength 3")).toBeVisible();
  await page.getByRole("link", { name: "Shelf" }).click();
  await expect(page.locator(".results")).toContainText("Strength 2: 1 won");
  await expectAccessible(page);
  await button(page, "Try strength 3").click();
  await expect(page.getByRole("radio", { name: "3", exact: true })).toBeChecked();
});

test("the first page is small, and brings no game's art but its lid @server", async ({
  page,
  server,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(server.url, { waitUntil: "networkidle" });
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(300_000);
  const ofGames = responses
    .map((response) => response.url())
    .filter((url) => /\/games\/\w+\//.test(url));
  expect(ofGames.filter((url) => !/(box\.js|shelf\.js|lid\.svg)$/.test(url))).toEqual([]);
});
