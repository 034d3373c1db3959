import { button, expect, expectAccessible, PHONE, seededRandom, test } from "../fixtures.js";
import { layFlat, square, TWINS } from "./helpers.js";

const [ARMY] = TWINS.duel.armies;
const prompt = (page) => page.locator(".prompt");
const glowing = (page) => page.locator('[data-marks~="glowing"]');

test.use({ ...PHONE, settings: { pace: "instant", duelInPictures: true } });

test("a child arranges by tapping, and plays a whole game by what glows", async ({
  page,
  server,
}) => {
  const table = await server.game("duel", { computer: { blue: 1 }, options: { quiet_limit: 30 } });
  await page.goto(table.url);
  await page.waitForSelector("[data-state=arranging]");
  await expectAccessible(page);
  const empty = await page
    .getByLabel(/, empty$/)
    .first()
    .getAttribute("data-square");
  await page.getByLabel(/, Marshal/).tap();
  await square(page, empty).tap();
  await page.reload();
  await expect(square(page, empty)).toHaveAccessibleName(/Marshal/);
  await button(page, "Ready").tap();

  const random = seededRandom(9);
  const tapAny = async () => {
    await page.locator(".tap-shield").waitFor({ state: "detached" });
    await glowing(page)
      .nth(Math.floor(random() * (await glowing(page).count())))
      .tap();
  };
  const screen = page.locator(".storybook");
  for (let turns = 0; ; turns += 2) {
    await page.waitForSelector(`[data-state=your-turn][data-turns="${turns}"], [data-state=over]`);
    if ((await screen.getAttribute("data-state")) === "over") break;
    if (turns === 2) await expectAccessible(page);
    await tapAny();
    await tapAny();
  }
  await expect(screen).toHaveAttribute("data-outcome", /win|loss|draw/);
  await expect(page.locator(".log, .roll-call")).toHaveCount(0);
});

test.describe("at the usual pace", () => {
  test.use({ settings: { duelInPictures: true } });

  test("a fight shows a star for each point, and says why the bigger number won", async ({
    page,
    server,
  }) => {
    await layFlat(page, server, "duel", ARMY, [
      "e4-e5",
      "a7-a6",
      "e5-e6",
      "a6-b6",
      "e6-e7",
      "b6-b7",
      "e7-d7",
      "j7-j6",
      "d7-c7",
      "j6-j5",
    ]);
    await square(page, "c7").tap();
    await square(page, "b7").tap();
    await expect(page.locator(".duel .wins .sign-star")).toHaveCount(10);
    await expect(page.locator(".duel .loses .sign-star")).toHaveCount(2);
    await expect(prompt(page)).toHaveText(/The Marshal beats the Scout: 10 is more than 2\.$/);
  });
});

test("a grown-up can have the board game's screen in mid-game", async ({ page, server }) => {
  await page.goto(
    (await server.game("duel", { computer: { blue: 1 }, actions: [`red setup ${ARMY}`] })).url,
  );
  await square(page, "a1").tap();
  await expect(prompt(page)).toContainText("The Flag never moves");
  await button(page, "Settings").tap();
  await page.getByText("Junior Duel in pictures").tap();
  await page.keyboard.press("Escape");
  await expect(page.locator(".display")).toContainText("Your turn");
});

test("with the aid for one side alone, only the stronger side's pieces are remembered", async ({
  page,
  server,
}) => {
  const { id } = await server.call("POST", "", { game: "duel", handicap: "red face-up 1 no-aid" });
  const table = server.table(id);
  for (const play of [`red setup ${ARMY}`, `blue setup ${ARMY}`, "red a4-a6", "blue j7-j5"])
    await table.act(play);
  await page.goto(table.url);
  await button(page, "Play face to face instead").tap();
  await expect(square(page, "e4")).toHaveAccessibleName(/Red's Marshal/);
  await expect(square(page, "a6")).toHaveAccessibleName(/Red's Scout/);
  await expect(square(page, "j5")).toHaveAccessibleName(/Blue's piece, any rank/);
});
