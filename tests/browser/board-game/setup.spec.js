import { readFile } from "node:fs/promises";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures.js";
import { ARMY, click, display, draftThat, drag, inState, paste, square } from "./helpers.js";

async function begin(page, server, game) {
  const table = await server.game(game, { computer: { blue: 1 } });
  await page.goto(table.url);
  return table;
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("forty pieces are swapped, mirrored and shuffled round the placed ones @thorough", async ({
    page,
    server,
  }) => {
    const table = await begin(page, server, "classic");
    await inState(page, "sound");
    await expect(button(page, "Ready")).toBeInViewport({ ratio: 1 });
    await paste(page, ARMY);
    await click(page, "c1", "a4");
    await expect(display(page)).toContainText("Your Flag is exposed");
    await expect(square(page, "a4")).toHaveAccessibleName("a4, Flag, pinned, warning");
    await expectAccessible(page);
    await button(page, "Undo").tap();
    await inState(page, "sound");
    await drag(page, square(page, "d4"), square(page, "e4"));
    await button(page, /^Flag/).tap();
    await square(page, "a1").tap();
    await button(page, "Mirror").tap();
    const mirrored = await draftThat(
      table,
      (text) => text === "7B7B76B8BF/98B2683B84/5684599536/994S915799",
    );

    await page.reload();
    await button(page, "Shuffle the rest").tap();
    const shuffled = await draftThat(table, (text) => text !== mirrored);
    expect(shuffled).toMatch(/^.{9}F\/.{10}\/.{10}\/.{5}1.{4}$/);
    await button(page, "Ready").tap();
    await inState(page, "your-turn");
    expect((await table.update("red")).events.find((event) => event.setup).setup).toBe(shuffled);
  });
});

test("a boxed-in army is warned of, and one that cannot move is asked about", async ({
  page,
  server,
}) => {
  await begin(page, server, "classic");
  await inState(page, "sound");
  await paste(page, "9123344455/5566667779/88888S99BF/BB99BB9B97");
  await expect(display(page)).toContainText("boxed in");
  await paste(page, "F123344455/5566667777/88888S9999/BB99BB99BB");
  await button(page, "Ready").click();
  await button(page, "Play it").click();
  await inState(page, "over");
  await expect(display(page)).toContainText("Red has no move left.");
});

test("every game with set-ups saves, exports, imports and uses them @thorough", async ({
  page,
  server,
}) => {
  const name = '<b>#1: "Ünï"';
  const openLibrary = () => button(page, /^(Set-ups|Saved)$/).click();
  for (const game of ["electronic", "classic", "barrage", "duel", "quest", "triumph", "sneak"]) {
    await page.goto(server.url);
    const table = await begin(page, server, game);
    await expect(button(page, /^Ready/)).toBeEnabled();
    await openLibrary();
    const shown = await page.getByLabel("The set-up as text").inputValue();
    // Junior Duel's pieces count up to 10, and files always have 1 strongest.
    const renumbered = shown.replace(/[X1-9]/g, (rank) => "123456789S"["X987654321".indexOf(rank)]);
    const text = game === "duel" ? renumbered : shown;
    await page.getByLabel("Save this one as").fill(name);
    await button(page, "Save").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Export").click(),
    ]);
    const file = await readFile(await download.path(), "utf8");
    expect(file).toBe(`fogtable setups 1\ngame ${game}\n\n${text} : ${name}\n`);
    if (game === "classic") await expectAccessible(page);
    await button(page, `Delete ${name}`).click();
    await button(page, "Delete").click();
    await expect(button(page, name)).toHaveCount(0);

    await page.keyboard.press("Escape");
    await button(page, /^(New army|Shuffle|Mix|Weakest first)$/).click();
    await openLibrary();
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Import").click(),
    ]);
    await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(file) });
    await button(page, "Keep").click();
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await button(page, /^Ready/).click();
    await expect
      .poll(async () => (await table.update("red")).events.find((event) => event.setup)?.setup)
      .toBe(text);
  }
});
