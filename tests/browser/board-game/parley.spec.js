// Draws offered to the computer, and its offer to resign.
import { button, expect, expectAccessible, PHONE, test } from "../fixtures.js";

test.use(PHONE);

/** Red's Marshal mows down three rows, while a blue Scout walks in circles. */
function rout() {
  const row = (number) => [..."abcdefghij"].map((file) => `${file}${number}`);
  const path = ["a4", "a5", "a6", ...row(7), ...row(8).reverse(), ...row(9)];
  const circle = ["j5-j6", "j6-i6", "i6-i5", "i5-j5"];
  return [
    "red setup FBBBBBB999/9233444555/5666677778/188889999S",
    "blue setup FBBBBBB999/1233444555/5666677778/988889999S",
    ...path
      .slice(1)
      .flatMap((to, n) => [`red ${path[n]}-${to}`, `blue ${n ? circle[n % 4] : "j7-j6"}`]),
  ];
}

/** The rout after so many plays, with a person in the seat against strength 4. */
async function playOn(server, plays, seat) {
  const lines = ["fogtable record 1", "game classic", ...rout(), "result blue resigned"];
  const ended = await server.import(lines.join("\n"));
  return server.table(
    (await server.call("POST", `/${ended}/sequel`, { plays, seat, strength: 4 })).id,
  );
}

test("the computer declines a draw when it is ahead, and takes one when it is behind", async ({
  page,
  server,
}) => {
  const offerDraw = async (table) => {
    await page.goto(table.url);
    // The last game must not answer for this one.
    await page.reload();
    await page.waitForSelector("[data-state=your-turn]");
    await button(page, "Resign").tap();
    await button(page, "Offer a draw").tap();
  };
  await offerDraw(await playOn(server, 41, "blue"));
  await expect(page.getByRole("dialog")).toContainText("The computer declines the draw.");
  await page.keyboard.press("Escape");
  await offerDraw(await playOn(server, 40, "red"));
  await expect(page.locator("[data-state=over]")).toContainText("A draw was agreed.");
});

test("the computer offers to resign a hopeless game @thorough", async ({ page, server }) => {
  const table = await playOn(server, rout().length - 2, "red");
  await page.goto(table.url);
  await page.waitForSelector("[data-state=your-turn]");
  await table.act(rout().at(-2));
  await expect(page.locator(".advice")).toContainText("The computer offers to resign.");
  await expectAccessible(page);
  await button(page, "Accept").tap();
  await expect(page.locator("[data-state=over]")).toContainText("resigned");
});
