import { button, expect, expectAccessible, PHONE, test } from "../fixtures.js";
import { finishedGame, square } from "./helpers.js";

const RACE = "Fa1 1e5 9a4/Fj10! 2j8 8c9/red";
const urlOf = (server, position) =>
  `${server.url}#/analysis/barrage?${new URLSearchParams({ position })}`;
const offers = (page) => page.locator(".prospects button");
const asked = (page, name) => new URLSearchParams(page.url().split("?")[1]).get(name);

test("a position is set up with what each side knows, and lasts through a reload", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}#/analysis/barrage`);
  await button(page, "Clear").click();
  await button(page, /^Marshal/).click();
  await square(page, "e5").click();
  await button(page, "Analyse").click();
  await expect(page.locator(".composer-words")).toContainText("The game is over in this position");
  await button(page, "Red's pieces").click();
  await button(page, /^General/).click();
  await square(page, "e6").click();
  await button(page, "What the enemy knows").click();
  await square(page, "e6").click();
  await expectAccessible(page);
  await page.reload();
  await expect(square(page, "e6")).toHaveAccessibleName(/Blue's General.*, known/);
  await button(page, "Analyse").click();
  await expect(offers(page).first()).toHaveText("e5xe6 100%");
  expect(asked(page, "position")).toMatch(/1e5.*\/.*2e6!/);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a line is tried, shared as a link, and played on", async ({ page, server }) => {
    await page.goto(urlOf(server, RACE));
    await expect(offers(page)).toHaveCount(3);
    await square(page, "e5").tap();
    await square(page, "e6").tap();
    await expect.poll(() => asked(page, "line")).toBe("e5-e6");
    await offers(page).first().tap();
    await expect.poll(() => asked(page, "line")).toMatch(/^e5-e6,\w/);
    await button(page, "Back").tap();
    await expect.poll(() => asked(page, "line")).toBe("e5-e6");
    await button(page, "Share a link").tap();
    const link = await page.getByRole("textbox", { name: "Share a link" }).inputValue();
    await page.goto(server.url);
    await page.goto(link);
    await expect(square(page, "e6")).toHaveAccessibleName(/Marshal/);
    await button(page, "Play on").tap();
    await button(page.getByRole("dialog"), "Start").tap();
    await expect(page).toHaveURL(/#\/game\//);
    await page.reload();
    await expect(square(page, "j8")).toHaveAccessibleName(/General/);
    await expect(square(page, "e6")).not.toHaveAccessibleName(/Marshal/);
  });
});

test("a link to an impossible position says what is wrong", async ({ page, server }) => {
  await page.goto(urlOf(server, RACE.replace("9a4", "1a4")));
  await expect(page.locator(".notice")).toContainText(
    "Red has more of the Marshal than the 1 in an army.",
  );
  await page.getByRole("link", { name: "Set up a position" }).click();
  await button(page, "Analyse").waitFor();
});

for (const game of ["electronic", "classic"]) {
  test(`a position of a review of ${game} opens on the analysis board`, async ({
    page,
    server,
  }) => {
    const { url, plays } = await finishedGame(server, game);
    await page.goto(`${url}/${plays.length - 1}/all`);
    await page.waitForSelector(".stage[data-plays]");
    await button(page, "Analysis board").click();
    await expect(offers(page).first()).toBeVisible();
    await button(page, "Set up a position").click();
    await button(page, "Analyse").click();
    await expect(offers(page).first()).toBeVisible();
  });
}
