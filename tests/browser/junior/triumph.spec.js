import {
  button,
  expect,
  expectAccessible,
  openCurtain,
  PHONE,
  seededRandom,
  test,
} from "../fixtures.js";
import {
  BOTH_SET_UP,
  beginFromShelf,
  inState,
  nextDecision,
  prompt,
  square,
  tower,
} from "./helpers.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a child plays Triumph to its end @thorough", async ({ page, server }) => {
    const table = await beginFromShelf(page, server, "Junior Triumph", "4");
    const random = seededRandom(3);
    await button(page, "Ready").tap();
    for (let played = 1; ; played++) {
      const { result, legal } = await nextDecision(page, table, played);
      if (result) break;
      if (played === 8) await expectAccessible(page);
      const attacks = legal.filter((turn) => turn.includes("x"));
      const [from, to] = (attacks[0] ?? legal[Math.floor(random() * legal.length)]).split(/[-x]/);
      await square(page, from).tap();
      await (to.startsWith("t") ? tower(page, "red", to) : square(page, to)).tap();
    }
    await expect(prompt(page)).toContainText(/win|draw/);
    await expectAccessible(page);
  });
});

test("castles and towers swap in set-up, and turning the tablet loses nothing", async ({
  page,
  server,
}) => {
  const table = await server.game("triumph", { computer: { red: 1 } });
  await page.goto(table.url);
  await inState(page, "arranging");
  const label = async (locator) => (await locator.getAttribute("aria-label")).split(", ")[1];
  const front = await label(square(page, "a7"));
  const first = await label(tower(page, "blue", "t1"));
  for (const place of [
    square(page, "a7"),
    square(page, "d10"),
    tower(page, "blue", "t1"),
    tower(page, "blue", "t3"),
  ]) {
    await place.click();
  }
  await page.setViewportSize({ width: 820, height: 1180 });
  await button(page, "Ready").click();
  await inState(page, "your-turn");
  expect(await label(square(page, "d10"))).toContain(front.replace("your ", ""));
  expect(await label(tower(page, "blue", "t3"))).toBe(first);
});

test.describe("at normal speed", () => {
  test.use({ settings: { pace: "normal" } });

  test("a battle shows both castles and why one won, and again after the curtain @thorough", async ({
    page,
    server,
  }) => {
    const march = ["red d4-d5", "blue d7-d6"];
    await page.goto((await server.game("triumph", { actions: [...BOTH_SET_UP, ...march] })).url);
    await openCurtain(page);
    await inState(page, "your-turn");
    for (const name of ["d5", "c5"]) await square(page, name).click();
    await expect(prompt(page)).toContainText("Castles cannot swim.");
    await square(page, "d6").click();
    const words = "The queen beats the bat: 2 is more than 1.";
    await expect(prompt(page)).toContainText(words);
    await expect(page.locator(".duel .wins .sign-star")).toHaveCount(2);
    await expect(page.locator(".duel .loses .sign-star")).toHaveCount(1);
    await expect(page.locator(".curtain")).toContainText(words);
    await expect(page.locator(".portrait")).toHaveCount(0);
    await openCurtain(page);
    await expect(page.locator(".duel")).toBeVisible();
  });
});
