import { button, expect, expectAccessible, openCurtain, test } from "../fixtures.js";
import { choose } from "../friends/home.js";
import { edge, HIDDEN, hands, square, switchOn, TABLET } from "./helpers.js";

const entered = (page, count) =>
  expect(page.locator(".real-board")).toHaveAttribute("data-entries", `${HIDDEN.length + count}`);
const rankKey = (page, side, name) => button(edge(page, side), new RegExp(`^${name}`));
const keyOrder = (page, side) => edge(page, side).locator(".keypad b").allTextContents();

async function tap(page, locator) {
  await page.locator(".tap-shield").waitFor({ state: "detached" });
  await locator.tap();
}

async function strike(page, attacker, defender) {
  await tap(page, button(edge(page, "red"), "Strike"));
  await tap(page, rankKey(page, "blue", defender));
  await tap(page, rankKey(page, "red", attacker));
}

test.use(TABLET);

test("a whole game: hiding, a bomb, a strike and its advance, a probe, and the Flag", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await button(page, /^Electronic/).tap();
  await page.getByRole("link", { name: "Real board" }).tap();
  await choose(page, "Skill level", "2");
  await button(page, "Start").tap();
  for (const { side, flag, bombs } of HIDDEN) {
    await openCurtain(page);
    for (const name of [flag, ...bombs]) await square(page, name).tap();
    if (side === "red") {
      await square(page, "h3").tap();
      await square(page, "a1").tap();
      await button(page, "Ready").tap();
      await expect(page.locator(".refusal")).toContainText("only if it also touches your Flag");
      await square(page, "a1").tap();
      await square(page, "h3").tap();
    }
    await button(page, "Ready").tap();
  }
  await entered(page, 0);
  await expect(page.locator('[data-marks~="bomb"], .token')).toHaveCount(0);
  await expectAccessible(page);

  await tap(page, square(page, "b8"));
  await expect(edge(page, "blue")).toContainText("Red's piece is safe on b8.");
  await tap(page, square(page, "a8"));
  await rankKey(page, "red", "Major").waitFor();
  await page.reload();
  await tap(page, rankKey(page, "red", "Major"));
  await expect(edge(page, "blue")).toContainText("A bomb on a8 blows up Red's Major (4).");

  await strike(page, "Miner", "Scout");
  await expect(edge(page, "blue")).toContainText("Red's piece beats Blue's Scout (9).");
  await tap(page, square(page, "a8"));
  await expect(edge(page, "blue")).toContainText("Red's Miner (8) defuses a bomb on a8.");
  await expect(page.locator(".tally.red").getByLabel(/^Major/)).toHaveAccessibleName(/1 of 2 left/);
  await expect(page.locator(".tally.blue").getByLabel(/^Scout/)).toHaveAccessibleName(
    /4 of 5 left/,
  );

  await tap(page, button(edge(page, "blue"), "Probe"));
  await expect(edge(page, "blue").locator(".keypad")).toHaveCount(0);
  await tap(page, rankKey(page, "red", "Captain"));
  await expect(edge(page, "blue")).toContainText("class 2");
  await strike(page, "Miner", "Flag");
  await expect(edge(page, "blue")).toContainText("Red won");
  await expect(page.locator('[data-marks~="bomb"]')).toHaveCount(12);
});

test("both tap at once, on keys that change places, and skill 3 names neither", async ({
  page,
  server,
}) => {
  await switchOn(page, server, 3);
  const { press, lift } = await hands(page);
  const orders = new Set();
  for (const count of [1, 2, 3]) {
    await tap(page, button(edge(page, "red"), "Strike"));
    await page.locator(".tap-shield").waitFor({ state: "detached" });
    orders.add(`${await keyOrder(page, "red")}`);
    await press(1, rankKey(page, "red", "Scout"));
    await press(2, rankKey(page, "blue", "Colonel"));
    await lift(1);
    await lift(2);
    await entered(page, count);
  }
  expect(orders.size).toBeGreaterThan(1);
  await expect(edge(page, "red")).toContainText("Red's piece loses to Blue's piece.");
  await expect(page.locator(".tally.red")).toContainText("less 3 unnamed");
  await expect(page.locator("[data-lost]")).toHaveCount(0);
});

test("a slip is undone only if both agree", async ({ page, server }) => {
  await switchOn(page, server, 1);
  await expect(button(page, "Probe")).toHaveCount(0);
  await strike(page, "Spy", "Colonel");
  await entered(page, 1);
  for (const [answer, left] of [
    ["No", 1],
    ["Agree", 0],
  ]) {
    await tap(page, button(page, "Undo a slip"));
    await tap(page, button(edge(page, "red"), "Agree"));
    await entered(page, 1);
    await tap(page, button(edge(page, "blue"), answer));
    await entered(page, left);
  }
  await page.reload();
  await entered(page, 0);
});

test.describe("with ranks called out", () => {
  test.use({ settings: { pace: "instant", callsRanks: true } });

  /** In the page: a voice that keeps what it is given. */
  function listenIn() {
    window.said = [];
    const voice = { name: "Ann", voiceURI: "ann", lang: "en-GB", localService: true };
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const speak = ({ text }) => text && window.said.push(text);
    Object.defineProperty(window, "speechSynthesis", {
      value: { getVoices: () => [voice], cancel() {}, speak },
    });
  }

  test("the unit and the game speak only the ranks that the skill shows", async ({
    page,
    server,
  }) => {
    await page.addInitScript(listenIn);
    await switchOn(page, server, 2);
    await strike(page, "General", "Captain");
    await expect.poll(() => page.evaluate(() => window.said)).toEqual(["Blue: Captain."]);

    const army = "setup 7895F587/83S21348/98694969 ...*.*../*...*.../..*....*";
    const table = await server.game("electronic", {
      options: { skill: 2 },
      computer: { blue: 1 },
      actions: [`red ${army}`],
    });
    await page.goto(table.url);
    await page.waitForSelector("[data-state=your-turn]");
    await table.act("red a3xa8");
    await expect
      .poll(() => page.evaluate(() => window.said[1]))
      .toMatch(/^(Red: Scout|Blue: Spy)\./);
  });
});
