// Games in the browser's storage: through kills, in two tabs, and where nothing can be kept.

import { join } from "node:path";
import { button, downloadBy, expect, expectAccessible, test } from "../fixtures.js";
import { move } from "../talking-board/helpers.js";
import { startBrowser } from "./browser.js";
import { beginFour, box, playsAt, savedGames, setHidden } from "./helpers.js";

const heading = (page) => page.locator(".card h2");

test("every action that was answered survives killing the browser", async ({
  server,
  launchOptions,
}) => {
  const profile = join(server.folder, "profile");
  let answered = 0;
  let id;
  for (let life = 0; life < 4; life++) {
    const browser = await startBrowser(profile, launchOptions);
    server.page = browser.page;
    id ??= (await server.game("fox")).id;
    const table = server.table(id);
    const kept = await playsAt(table);
    expect(kept).toBeGreaterThanOrEqual(answered);
    answered = kept;

    const playOn = async () => {
      const [seat] = (await table.update()).to_act;
      await table.act(`${seat} ${(await table.update(seat)).legal[0]}`);
      answered += 1;
    };
    await playOn();
    await playOn();
    const interrupted = playOn().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, life * 8));
    await browser.kill();
    await interrupted;
  }
  expect(answered).toBeGreaterThanOrEqual(8);
});

test("two tabs show one game, and it goes on when the table's tab closes", async ({
  page,
  server,
  context,
}) => {
  const first = await context.newPage();
  await first.goto(server.url);
  await beginFour(first);
  await page.goto(first.url());
  await move(page, "d1");
  await expect(heading(first)).toContainText("Black");

  const table = server.table(page.url());
  const rivals = [first, page].map((tab, index) => {
    const body = JSON.stringify({ seat: "black", number: 0, action: "ab"[index] });
    server.page = tab;
    return server.request("POST", `games/${table.id}/actions`, body);
  });
  const statuses = (await Promise.all(rivals)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([204, 409]);

  await first.close();
  await expect(heading(page)).toContainText("White");
  await move(page, "g1");
  await expect(heading(page)).toContainText("Black");
  expect(await playsAt(table)).toBe(3);
});

test("a hidden tab gives the table up, so that freezing it stops no other", async ({
  page,
  server,
  context,
}) => {
  await page.goto(server.url);
  await beginFour(page);
  await setHidden(page, true);
  await expect.poll(() => page.workers()).toEqual([]);
  const other = await context.newPage();
  await other.goto(page.url());
  await move(other, "d1");
  await other.close();
  await setHidden(page, false);
  await expect(heading(page)).toContainText("Black");
});

test("it asks for persistent storage once there is a game", async ({ page, server }) => {
  await page.addInitScript(() => {
    globalThis.timesAsked = 0;
    navigator.storage.persist = async () => ++globalThis.timesAsked < 0;
  });
  await page.goto(server.url);
  await expect(page.locator(".site-footnote")).toContainText("may clear them");
  await expectAccessible(page);
  expect(await page.evaluate(() => timesAsked)).toBe(0);
  await beginFour(page);
  expect(await page.evaluate(() => timesAsked)).toBe(1);
});

test("a window with no storage says so, and its games can be played and saved", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "SecurityError"));
  });
  await page.goto(server.url);
  await expect(page.locator(".site-note")).toContainText("cannot keep games");
  await beginFour(page);
  await setHidden(page, true);
  await page.waitForTimeout(1000);
  await setHidden(page, false);
  await page.getByRole("link", { name: "Shelf" }).click();
  await expect(savedGames(page)).toHaveCount(1);
  const { name } = await downloadBy(page, page.locator(".site-note").getByRole("button"));
  expect(name).toBe("my-games.fogtable");
});

test("over plain HTTP it plays, and says that it keeps nothing", async ({ page, server }) => {
  server.url = server.url.replace("127.0.0.1", "table.test");
  await page.goto(server.url);
  await expect(page.locator(".site-note")).toContainText("not HTTPS");
  await beginFour(page);
});

test("with its quota full it says so, loses nothing, and still saves the file", async ({
  page,
  server,
  context,
}) => {
  await server.game("four", { computer: { black: 1 } });
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(server.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(server.url);
  await box(page, "Fox and Geese").click();
  await button(page, "Start").click();
  await expect(page.locator(".problem:visible")).toContainText("no room left");
  await button(page, "Close").click();
  await expect(savedGames(page)).toHaveCount(1);
  await downloadBy(page, button(page, "Save my games"));

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await beginFour(page);
});

test("Safari is warned of its week, and its app is offered the file", async ({ page, server }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.standalone = location.search === "?installed";
  });
  await page.goto(`${server.url}?installed`);
  await expect(page.locator(".site-note")).toContainText("Add from a file");
  await page.goto(server.url);
  await beginFour(page);
  await page.getByRole("link", { name: "Shelf" }).click();
  await expect(page.locator(".site-note")).toContainText("after a week");
  await page.locator(".site-note").getByRole("button", { name: "Install" }).click();
  await expect(page.getByRole("dialog")).toContainText("The app will not see the games");
  await expectAccessible(page);
});

test("a friend on another device needs a table, and it says how to get one", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await box(page, "Four-in-a-Row").click();
  await page.getByRole("radio", { name: "Play a friend" }).check();
  await button(page, "Start").click();
  await expect(page.getByRole("dialog", { name: "That needs a table" })).toContainText(
    "It is free",
  );
  expect((await server.call("GET", "")).games).toEqual([]);

  await page.goto((await server.game("four", { computer: { black: 1 } })).url);
  await button(page, "Share").click();
  await button(page, "Show on a big screen").click();
  await expect(page.getByRole("dialog", { name: "That needs a table" })).toBeVisible();
});
