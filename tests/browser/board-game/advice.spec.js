import { button, expect, expectAccessible, test } from "../fixtures.js";
import { ARMY, draftThat, inState } from "./helpers.js";

let table;

test.beforeEach(async ({ page, server }) => {
  table = await server.game("classic", { computer: { blue: 1 } });
  await page.goto(table.url);
  await inState(page, "sound");
  await button(page, "Set-ups").click();
});

test("a ready-made army gets remarks with figures, and a map for each rank", async ({ page }) => {
  await expect(page.locator(".ready-made li")).toHaveCount(12);
  await button(page, /^Closed Left/).click();
  await draftThat(table, (text) => text.startsWith("BFB"));
  await button(page, "Advice").click();
  await expect(button(page, /Bombs block a lane/)).toContainText("6%");
  const flags = await page.locator(".heat-map small").allTextContents();
  await page.getByLabel("Where people put", { exact: true }).selectOption("9");
  const scouts = await page.locator(".heat-map small").allTextContents();
  // The front row is first.
  expect(Number(scouts[0])).toBeGreaterThan(Number(scouts[30]));
  expect(Number(flags[30])).toBeGreaterThan(Number(flags[0]));
  await expectAccessible(page);
});

test("an army in another form is shown as it was read, and can be flipped", async ({ page }) => {
  const backRowOnTop = ARMY.split("/").map((row) => [...row].join(", "));
  await page.getByLabel("The set-up as text").fill(`My army\n${backRowOnTop.join("\n")}`);
  await button(page, "Use this text").click();
  await expect(page.locator(".setup-reading")).toContainText("upside down");
  await expectAccessible(page);
  await button(page, "Flip").click();
  await button(page, "Use it").click();
  await draftThat(table, (text) => text === ARMY);
});
