import { button, expect, expectAccessible, PHONE, test } from "../fixtures.js";
import { ARMIES, battle, click, hole, inState } from "./helpers.js";

for (const [size, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`at ${size} size, axe finds nothing and nothing scrolls sideways`, () => {
    test.use(device);

    test("on the shelf and in its dialogs", async ({ page, server }) => {
      await server.game("electronic", { actions: [...ARMIES, "red a3-a7xb8"] });
      await server.game("electronic");
      await page.goto(server.url);
      await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Carry on", "Finished"]);
      await expectAccessible(page);
      for (const name of ["Settings", /Electronic Stratego/]) {
        await button(page, name).click();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
    });

    test("in set-up and in the rules @thorough", async ({ page, server }) => {
      await page.goto((await server.game("electronic", { computer: { red: 1 } })).url);
      await inState(page, "sound");
      await button(page, "Rulebook sample").click();
      await hole(page, "h10").click();
      await inState(page, "faulty");
      await expectAccessible(page);
      await button(page, "Rules").click();
      await expect(page.locator(".ruling").nth(1)).toContainText("Ruling");
      await expect(page.getByRole("figure").first()).toBeVisible();
      await expectAccessible(page);
    });

    test("in battle, with a Scout waiting and a note open @thorough", async ({ page, server }) => {
      await battle(page, server, ["probe d8", "a8-b7"], { skill: 3, quiet_limit: 20 });
      await click(page, "d8", "d3", "d7");
      await expectAccessible(page);
      await button(page, "Cancel").click();
      await click(page, "d8");
      await expectAccessible(page);
    });
  });
}
