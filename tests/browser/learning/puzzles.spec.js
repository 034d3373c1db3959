import { button, expect, expectAccessible, PHONE, test } from "../fixtures.js";
import { puzzlesOf, square, type } from "./helpers.js";

const card = (page) => page.locator(".puzzle");
const turnsLeft = (page, turns) => expect(card(page)).toHaveAttribute("data-turns", `${turns}`);
const ownRating = async (page) => Number(/You (\d+)/.exec(await card(page).textContent())[1]);

/** The wins that the referee accepts after a puzzle's own plays and some `more`. */
async function solutionsOf(server, game, { position, before }, more, turns) {
  const plays = [...before, ...more].map((line) => line.split(/ (.*)/));
  const asked = {
    options: {},
    position,
    plays: plays.map(([seat, action]) => ({ seat, action })),
    turns,
  };
  return (await server.request("POST", `studies/${game}/solutions`, JSON.stringify(asked))).json();
}

for (const game of ["electronic", "classic", "duel", "barrage", "four", "fox"]) {
  test(`a puzzle of ${game} is solved, which raises the rating`, async ({ page, server }) => {
    const puzzle = puzzlesOf(game).find(({ turns }) => turns === 3);
    const defender = puzzlesOf(game).find(({ seat }) => seat !== puzzle.seat).seat;
    await page.goto(`${server.url}#/puzzles/${game}/${puzzle.id}`);
    await turnsLeft(page, 3);
    await page.keyboard.press("/");
    const played = [];
    for (const turns of [3, 2, 1]) {
      await turnsLeft(page, turns);
      const solutions = await solutionsOf(server, game, puzzle, played, turns);
      // Any win that is as quick will do.
      const { action, reply } = solutions.at(turns === 1 ? -1 : 0);
      await type(page, action);
      played.push(`${puzzle.seat} ${action}`, `${defender} ${reply}`);
    }
    await expect(card(page)).toContainText("Solved at the first try.");
    const rating = await ownRating(page);
    expect(rating).toBeGreaterThan(1000);
    if (["classic", "four"].includes(game)) await expectAccessible(page);
    await button(page, "Next").click();
    await expect(page).not.toHaveURL(new RegExp(puzzle.id));
    await page.reload();
    expect(await ownRating(page)).toBe(rating);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wrong answer costs rating once, and the solution is drawn", async ({ page, server }) => {
    const puzzle = puzzlesOf("four").find(({ turns, before }) => turns === 2 && before.length < 16);
    const [{ action }] = await solutionsOf(server, "four", puzzle, [], 2);
    const isEmpty = (column) => !puzzle.before.some((line) => line.endsWith(` ${column}`));
    const wrong = [..."agbfced"].find((column) => column !== action && isEmpty(column));
    await page.goto(`${server.url}#/puzzles/four/${puzzle.id}`);
    await square(page, `${wrong}1`).tap();
    await expect(card(page)).toContainText("Not that.");
    const rating = await ownRating(page);
    expect(rating).toBeLessThan(1000);
    await button(page, "Solution").tap();
    await expect(page.locator(".board-notes > *").first()).toBeAttached();
    expect(await ownRating(page)).toBe(rating);
    await square(page, `${action}1`).tap();
    await turnsLeft(page, 1);
  });
});

test("a theme chooses the next puzzle", async ({ page, server }) => {
  await page.goto(server.url);
  await button(page, /^Stratego/).click();
  await page.getByRole("link", { name: "Puzzles" }).click();
  const idOf = () => page.url().split("/").at(-1);
  await card(page).waitFor();
  const first = idOf();
  await page.getByLabel("Theme").selectOption("spy_and_marshal");
  await expect.poll(idOf).not.toBe(first);
  expect(puzzlesOf("classic").find(({ id }) => id === idOf()).themes).toContain("spy_and_marshal");
});

test("the puzzle of the day goes by the date", async ({ page, server }) => {
  const shownOn = async (time) => {
    await page.clock.setFixedTime(time);
    await page.goto(server.url);
    await page.getByRole("link", { name: "Puzzle of the day" }).click();
    return `${await card(page).textContent()} ${await page.locator("h1").textContent()}`;
  };
  const morning = await shownOn("2027-03-01T08:00");
  expect(await shownOn("2027-03-01T22:00")).toBe(morning);
  expect(await shownOn("2027-03-02T08:00")).not.toBe(morning);
});
