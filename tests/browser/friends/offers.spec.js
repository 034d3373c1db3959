// Offers, rematches and clocks between two devices.

import { button, expect } from "../fixtures.js";
import { answer, drop, question, runningClocks } from "./helpers.js";
import { callAs, fromMenu, gather, invite, join, playOne, takeLink, test } from "./home.js";

const heading = (page) => page.locator(".card h2");

async function finished(home) {
  const devices = await gather(home, /Four-in-a-Row/);
  await drop(devices.ann, "a1");
  await callAs(devices.bob, "/resign", { seat: "black" });
  return devices;
}

test("the answer to an offer stays until it is read @thorough", async ({ home }) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/);
  await drop(ann, "a1");
  await fromMenu(ann, "Offer a draw");
  await answer(bob, "Decline");
  await expect(question(ann)).toContainText("Bob declined the draw.");
  await ann.reload();
  await expect(question(ann)).toContainText("Bob declined the draw.");
  await answer(ann, "OK");
  await expect(question(ann)).toBeHidden();
});

test("whoever offers a rematch is told in Review that it began, and an old link follows it", async ({
  home,
}) => {
  const { ann, bob, tv } = await finished(home);
  const oldGame = ann.url();
  const oldLink = tv.url();
  await tv.goto("about:blank");
  await button(ann, "Rematch").click();
  await expect(question(ann)).toContainText("You have offered a rematch.");
  await ann.getByRole("link", { name: "Review" }).click();
  await expect(ann.locator("h1")).toContainText("Review");
  await button(ann, "Close").click();
  await answer(bob, "Accept");
  await expect(ann.getByRole("dialog")).toContainText("the game has begun");
  await button(ann, "Go to the game").click();
  await expect(heading(ann)).toHaveText("Bob to move");

  await tv.goto(oldLink);
  await expect(heading(tv)).toHaveText("Bob to move");
  await ann.goto(oldGame);
  await button(ann, "Go to the rematch").click();
  await expect(heading(ann)).toHaveText("Bob to move");
});

test("whoever offers a rematch is told on the shelf that it began @thorough", async ({ home }) => {
  const { ann, bob } = await finished(home);
  await button(ann, "Rematch").click();
  await expect(question(ann)).toContainText("You have offered a rematch.");
  await ann.getByRole("link", { name: "Shelf" }).click();
  await answer(bob, "Accept");
  await button(ann, "Go to the game").click();
  await expect(heading(ann)).toHaveText("Bob to move");
});

test("a host who is away before their first move loses no time", async ({ home }) => {
  const ann = await home.device("ann");
  const bob = await home.device("bob");
  await invite(home, ann, /Four-in-a-Row/, "Ann", { Clock: "5+3" });
  const link = await takeLink(ann);
  const url = ann.url();
  await ann.goto("about:blank");
  await join(bob, link, "Bob");
  await bob.waitForTimeout(1500);
  await expect(bob.locator(".clock")).toHaveText(["5:00", "5:00"]);
  await expect(runningClocks(bob)).toHaveCount(0);
  await ann.goto(url);
  await expect(runningClocks(bob)).toHaveCount(1);
});

test.describe("at the normal pace", () => {
  test.use({ pace: "normal" });

  test("a clock waits while its screen acts out a peek @thorough", async ({ home }) => {
    const { ann, bob } = await gather(home, /Quest/, { Clock: "5+3" });
    const update = () => callAs(ann, "");
    while ((await update()).view.turns === 0) await playOne([ann, bob], ([first]) => first);
    const { places, to_act } = await update();
    const index = places.findIndex(({ seat }) => seat === to_act[0]);
    const book = (places[index].occupant.kind === "person" ? ann : bob).locator(".storybook");
    const timeLeft = async () => (await update()).company.clocks[index];

    const before = await timeLeft();
    await ann.waitForTimeout(1000);
    expect(await timeLeft()).toBe(before);
    await expect(book).toHaveAttribute("data-state", "your-turn");
    await expect.poll(timeLeft).toBeLessThan(before);
  });
});
