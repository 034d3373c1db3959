import { button, expect, expectAccessible, openCurtain, test } from "../fixtures.js";
import { ARMIES, battle, click, display, inState, square } from "./helpers.js";

const grids = (line) => line.split(" ").slice(2).join(" ");

async function setUp(page, side, line) {
  await openCurtain(page, side);
  await inState(page, "sound");
  await button(page, "Set-ups").click();
  await page.getByLabel("The set-up as text").fill(grids(line));
  await button(page, "Use this text").click();
  // A Flag in the front row may mean that the text is upside down.
  if (grids(line).split(/[ /]/)[2].includes("F")) await button(page, "Use it").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Ready").click();
}

test("two people play a whole game, with a curtain between turns", async ({ page, server }) => {
  await page.goto(server.url);
  await button(page, /Electronic Stratego/).click();
  await page.getByRole("radio", { name: "Two, here" }).click();
  await button(page, "Start").click();
  await setUp(page, "Red", ARMIES[0]);
  await setUp(page, "Blue", ARMIES[1]);

  await openCurtain(page, "Red");
  await inState(page, "your-turn");
  await click(page, "d3", "d8");
  await expect(page.locator(".curtain")).toContainText(
    "Red's Scout (9) strikes d8 and loses to Blue's Captain (5).",
  );
  await expectAccessible(page);
  await openCurtain(page, "Blue");
  await expect(display(page)).toContainText(
    "Red's Scout (9) strikes d8 and loses to your Captain (5).",
  );
  await inState(page, "your-turn");
  await expect(square(page, "e1")).toHaveAccessibleName("e1, Red's piece, any rank");
  await click(page, "d8", "d7");
  await openCurtain(page, "Red");
  await inState(page, "your-turn");
  await click(page, "a3", "a7", "b8");
  await expect(display(page)).toContainText("Red won");
});

test("the page is the same whatever the secrets of the player who has just left it", async ({
  page,
  server,
}) => {
  const pages = [];
  for (const redArmy of [
    ARMIES[0],
    "red setup F8957587/83624348/9189S969 .*.*.*../......../*.*.*...",
  ]) {
    const table = await server.game("electronic", { actions: [redArmy, ARMIES[1]] });
    await page.goto(table.url);
    await openCurtain(page, "Red");
    await inState(page, "your-turn");
    await click(page, "a8");
    await page.getByRole("textbox", { name: "Your note" }).fill(redArmy.slice(10, 30));
    await click(page, "b3", "b4");
    await expect(button(page, /I am Blue/)).toBeEnabled();
    const everything = () =>
      page.evaluate(() => document.body.outerHTML + JSON.stringify([localStorage, sessionStorage]));
    const behindCurtain = await everything();
    await openCurtain(page, "Blue");
    await inState(page, "your-turn");
    await expect(page.locator(".caption")).toBeEmpty();
    pages.push([behindCurtain, await everything()]);
  }
  expect(pages[0]).toEqual(pages[1]);
});

test("a reload brings the curtain down", async ({ page, server }) => {
  await battle(page, server);
  await page.reload();
  await expect(page.locator(".curtain")).toContainText("Pass the screen to Red");
  await expect(page.locator(".piece")).toHaveCount(0);
});
