import {
  button,
  expect,
  expectAccessible,
  openCurtain,
  PHONE,
  seededRandom,
  test,
} from "../fixtures.js";
import { choose } from "../friends/home.js";
import { edge, hands, layFlat, preferFlat, square, TABLET, TWINS, toAct } from "./helpers.js";

const peekKey = (page, side) => edge(page, side).locator(".peek-key");
const peekWindow = (page, side) => edge(page, side).locator(".peek-window");
const turnsPlayed = (page, turns) =>
  page.waitForSelector(`[data-turns="${turns}"]:not([data-state=performing])`);

async function tap(page, name) {
  await page.locator(".tap-shield").waitFor({ state: "detached" });
  await square(page, name).tap({ force: true });
}

/** In the page: all that is drawn, but for captions, which come and go by the clock. */
function drawing() {
  const screen = document.querySelector(".screen").cloneNode(true);
  for (const caption of screen.querySelectorAll(".caption")) caption.remove();
  return screen.innerHTML;
}

test.use({ ...TABLET, settings: { pace: "instant", duelInPictures: true } });

for (const [game, { armies, turns }] of Object.entries(TWINS)) {
  test(`twin games of ${game} are drawn alike after every tap`, async ({ page, server }) => {
    const films = [];
    for (const army of armies) {
      await layFlat(page, server, game, army);
      const film = [await page.evaluate(drawing)];
      for (const [number, turn] of turns.entries()) {
        const [from, to] = turn.split("-");
        await tap(page, from);
        film.push(await page.evaluate(drawing));
        await tap(page, to);
        // Any piece that could be a Scout is asked whether it strikes from there.
        const stop = button(page, `Stop on ${to}`);
        if (await stop.isVisible()) await stop.tap();
        await turnsPlayed(page, number + 1);
        await toAct(page, number % 2 ? "red" : "blue");
        film.push(await page.evaluate(drawing));
      }
      films.push(film);
    }
    expect(new Set(films[0]).size).toBe(films[0].length);
    expect(films[1]).toEqual(films[0]);
  });
}

test("a peek shows only while its key is held, and the other hand can move meanwhile", async ({
  page,
  server,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await layFlat(page, server, "classic");
  const { press, lift, tap } = await hands(page);
  await peekKey(page, "red").tap();
  await page.waitForTimeout(600);
  await expect(peekWindow(page, "red")).toBeHidden();
  expect(asked.filter((url) => url.includes("seat="))).toEqual([]);
  await expectAccessible(page);

  await press(1, peekKey(page, "red"));
  await expect(peekWindow(page, "red").getByRole("img")).toHaveAccessibleName(
    /c1: Flag.*b4: Marshal/,
  );
  await expect(peekWindow(page, "blue")).toBeHidden();
  await tap(2, square(page, "b4"));
  await tap(2, square(page, "b5"));
  await toAct(page, "blue");
  await expect(peekWindow(page, "red").getByRole("img")).toHaveAccessibleName(/b5: Marshal/);
  await lift(1);
  await expect(peekWindow(page, "red")).toBeEmpty();

  await peekKey(page, "blue").focus();
  await page.keyboard.down(" ");
  await expect(peekWindow(page, "blue").getByRole("img")).toHaveAccessibleName(/h10: Flag/);
  await page.keyboard.up(" ");
  await expect(peekWindow(page, "blue")).toBeEmpty();
});

test("every refusal looks the same, and its reason is in the peek", async ({ page, server }) => {
  await layFlat(page, server, "electronic");
  const { press, lift } = await hands(page);
  for (const [from, to, reason] of [
    ["b3", "b6", "Only a Scout"],
    ["a3", "b5", "straight line"],
  ]) {
    await tap(page, from);
    await tap(page, to);
    await expect(edge(page, "red").locator(".refusal")).toHaveText(
      "Not that. Hold Peek to see why.",
    );
    await expect(page.locator("body")).not.toContainText(reason);
    await expect(page.locator('[data-marks~="fault"]')).toHaveCount(0);
    await press(1, peekKey(page, "red"));
    await expect(peekWindow(page, "red")).toContainText(reason);
    await lift(1);
  }
});

test("each side's keys work at its own edge, on its own turn", async ({ page, server }) => {
  await layFlat(page, server, "electronic", undefined, ["b3-b4"]);
  const strike = (side) => button(edge(page, side), "Strike");
  await strike("red").tap();
  await expect(page.locator('.key[aria-pressed="true"]')).toHaveCount(0);
  await strike("blue").tap();
  await tap(page, "h8");
  await tap(page, "h3");
  await toAct(page, "red");
  for (const side of ["red", "blue"]) await expect(edge(page, side)).toContainText("both fall");
});

test("a move is taken back with consent, and the curtain can come back", async ({
  page,
  server,
}) => {
  await layFlat(page, server, "classic", undefined, ["b4-b5"]);
  await button(page, "Take back").tap();
  await button(page, "Allow it").tap();
  await toAct(page, "red");
  await button(page, "Seating").tap();
  await button(page, "Pass it behind a curtain").tap();
  await button(page, "Play face to face instead").tap();
  await toAct(page, "red");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [title, game] of [
    [/^Junior Triumph/, "triumph"],
    [/^Junior Duel/, "duel"],
  ]) {
    test(`${game} is set up once in secret, with a handicap, and then played by what glows`, async ({
      page,
      server,
    }) => {
      await page.goto(server.url);
      await button(page, title).tap();
      await choose(page, "Opponent", "Two, here");
      await choose(page, "Sharing the screen", "Face to face");
      await page.getByText("Handicap", { exact: true }).tap();
      await choose(page, "The stronger side", game === "duel" ? "Red" : "Villains");
      await choose(page, "Plays without", "Top two");
      await button(page, "Start").tap();
      for (const side of ["Red", "Blue"]) {
        await openCurtain(page, side);
        await page.waitForSelector("[data-state=arranging]");
        await button(page, "Ready").tap();
      }
      await toAct(page, "red");
      await expect(page.locator("h1")).toContainText("handicap on");
      await expect(page.locator(".token")).toHaveCount(game === "duel" ? 18 : 28);

      const table = server.table(page.url());
      const random = seededRandom(5);
      for (let turns = 0; turns < 12; turns++) {
        const [mover] = (await table.update()).to_act;
        if (!mover) break;
        const { legal } = await table.update(mover);
        const [from, to] = legal[Math.floor(random() * legal.length)].split(/[-x]/);
        await expect(square(page, from)).toHaveAttribute("data-marks", /glowing/);
        await tap(page, from);
        await expect(square(page, to)).toHaveAttribute("data-marks", /glowing/);
        await tap(page, to);
        await turnsPlayed(page, turns + 1);
        if (turns === 5) await page.reload();
      }
      await expect(page.locator(".curtain")).toHaveCount(0);
      // The armies differ in every run, and now and then a Flag has fallen by now.
      const { result } = await table.update();
      if (!result) await server.call("POST", `/${table.id}/resign`, { seat: "red" });
      await expect(button(page, "Rematch")).toBeInViewport();
    });
  }
});

test("a whole game is played by taps, with a reload in the middle", async ({ page, server }) => {
  const army = "FB8......./B8......../..S2....../9...1....9";
  const exposed = "9B8......./B8......../..S2....../9...1....F";
  const table = await server.game("duel", {
    actions: [`red setup ${army}`, `blue setup ${exposed}`],
  });
  await preferFlat(page, "duel");
  await page.goto(table.url);
  for (const turn of ["red e4 e5", "blue f7 f6", "red a4 a6", "blue f6 f5", "red a6 a7"]) {
    const [side, ...squares] = turn.split(" ");
    await toAct(page, side);
    await page.waitForSelector("[data-state=your-turn]");
    for (const name of squares) await square(page, name).tap();
    if (squares[1] === "a6") await toAct(page, "blue").then(() => page.reload());
  }
  await expect(edge(page, "blue")).toContainText("won");
  expect((await table.update("red")).result).toMatchObject({ winner: "red", reason: "flag" });
  await button(page, "Rematch").tap();
  await openCurtain(page);
  await page.waitForSelector("[data-state=arranging]");
});
