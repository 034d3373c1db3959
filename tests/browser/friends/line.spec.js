// What the page does while the line to the table is cut, slow or silently dead.

import { ARMY, click, inState, paste } from "../board-game/helpers.js";
import { ARMIES, square as field } from "../electronic/helpers.js";
import { button, expect, expectAccessible } from "../fixtures.js";
import { square as meadow } from "../junior/helpers.js";
import { moves } from "../talking-board/helpers.js";
import { answer, drop, notice, runningClocks, tapInTurn } from "./helpers.js";
import { callAs, fromMenu, gather, playAlone, test } from "./home.js";

const LAPTOP = { viewport: { width: 1440, height: 900 } };

const notesOf = async (page) => (await callAs(page, "?seat=red")).notes;

/** Leaves the page while its line is down, and comes back once the line is mended. */
async function comeBack(home, page) {
  const url = page.url();
  await page.goto("about:blank");
  home.wire.mend();
  await page.goto(url);
}

async function inBattle(home) {
  const page = await home.device("ann", LAPTOP);
  await playAlone(home, page, "electronic");
  await button(page, "Ready").waitFor();
  await callAs(page, "/actions", { seat: "red", number: 0, action: ARMIES[0].slice(4) });
  await page.waitForSelector("[data-state=your-turn]");
  return page;
}

async function writeNote(page, name, note) {
  await field(page, name).click();
  await page.getByRole("textbox", { name: "Your note" }).fill(note);
}

test("a move made in an outage of half a minute stays, and is sent @thorough", async ({ home }) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/);
  home.wire.cut("device-ann");
  await tapInTurn(ann, "d1");
  await ann.waitForTimeout(31_000);
  await expect(notice(ann)).toContainText("What you did is kept, and will be sent.");
  home.wire.mend();
  await expect(moves(bob)).toHaveText([/d1/]);
  await expect(notice(ann)).toBeEmpty();
});

test("a move made in an outage outlives the page, and is played once", async ({ home }) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/);
  home.wire.cut("device-ann");
  await tapInTurn(ann, "d1");
  await expect(notice(ann)).toContainText("What you did is kept");
  await comeBack(home, ann);
  await drop(bob, "e1");
  await expect(moves(ann)).toHaveText([/d1/, /e1/]);
  expect(await ann.evaluate(() => Object.keys(localStorage).join())).not.toContain("outbox");
});

test("a line that dies without closing is shown within 10 s, with no clock running @thorough", async ({
  home,
}) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/, { Clock: "5+3" });
  await drop(ann, "d1");
  await expect(runningClocks(ann)).toHaveCount(1);
  home.wire.swallow("device-ann");
  const shown = expect(notice(ann)).toContainText("not answering", { timeout: 10_000 });
  await drop(bob, "e1");
  await shown;
  await expect(runningClocks(ann)).toHaveCount(0);
  await expect(ann.locator(".players [data-to-act]")).toHaveCount(0);
  const times = await ann.locator(".clock").allTextContents();
  await expectAccessible(ann);
  await ann.waitForTimeout(1100);
  await expect(ann.locator(".clock")).toHaveText(times);

  home.wire.mend();
  await expect(moves(ann)).toHaveCount(2, { timeout: 30_000 });
  await expect(notice(ann)).toBeEmpty();
  await expect(ann.locator('[data-seat="white"] .clock')).toHaveAttribute("data-running");
});

test("a move whose answer is lost is not played again after a take-back", async ({ home }) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/);
  const held = home.wire.holdAnswerTo(/^POST \S+actions/);
  await drop(ann, "d1");
  const { lose } = await held;
  // Until the take-back is agreed, no retry gets through.
  home.wire.cut("/actions");
  lose();
  await fromMenu(ann, "Ask to take back");
  await answer(bob, "Accept");
  await expect(moves(bob)).toHaveCount(0);
  const retried = ann.waitForResponse(/actions$/);
  home.wire.mend();
  await retried;
  expect((await callAs(ann, "?seat=white")).played).toBe(0);
  await answer(ann, "OK");
  await drop(ann, "a1");
  await expect(moves(bob)).toHaveText([/a1/]);
});

test("a swap made in an outage outlives the page", async ({ home }) => {
  const page = await home.device("ann", LAPTOP);
  await playAlone(home, page, "classic");
  await inState(page, "sound");
  await paste(page, ARMY);
  await expect.poll(async () => (await notesOf(page)).draft).toBe(ARMY);
  home.wire.cut("device-ann");
  await click(page, "a1", "b1");
  await expect(notice(page)).toContainText("What you did is kept");
  await comeBack(home, page);
  await expect(field(page, "a1")).toHaveAccessibleName(/^a1, Bomb/);
  expect((await notesOf(page)).draft).toBe(`B8${ARMY.slice(2)}`);
});

test("a Junior arrangement outlives a reload", async ({ home }) => {
  const page = await home.device("ann", LAPTOP);
  await playAlone(home, page, "triumph");
  await expect.poll(async () => Object.keys(await notesOf(page))).toHaveLength(1);
  const castles = () =>
    meadow(page, "a1")
      .locator("xpath=../..")
      .locator("[data-square]")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const before = await castles();
  await page.reload();
  await button(page, "Ready").waitFor();
  await expect.poll(castles).toEqual(before);
});

test("an army that was mirrored in an outage is still asked about", async ({ home }) => {
  const page = await home.device("ann", LAPTOP);
  await playAlone(home, page, "classic");
  await inState(page, "sound");
  await paste(page, "F123344455/5566667777/888889999S/BB99BB99BB");
  home.wire.cut("device-ann");
  await button(page, "Mirror").click();
  await expect(notice(page)).toContainText("not answering");
  home.wire.mend();
  await expect(notice(page)).toBeEmpty();
  await expect(page.locator(".stage")).not.toContainText(/not answer/);
  await button(page, "Ready").click();
  await expect(page.getByRole("dialog")).toContainText("Play this army?");
});

test("a note made in an outage outlives the page, and two tabs keep each other's", async ({
  home,
}) => {
  const page = await inBattle(home);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.waitForSelector("[data-state=your-turn]");
  await writeNote(page, "a8", "one");
  await writeNote(tab, "b8", "two");
  await expect.poll(() => notesOf(page)).toMatchObject({ a8: "one", b8: "two" });
  await tab.close();

  home.wire.cut("device-ann");
  await writeNote(page, "c8", "thr");
  await writeNote(page, "c8", "three");
  await writeNote(page, "d8", "four");
  await comeBack(home, page);
  for (const [name, note] of Object.entries({ a8: "one", b8: "two", c8: "three", d8: "four" }))
    await expect(field(page, name)).toHaveAccessibleName(new RegExp(`your note: ${note}`));
});

test("with the table down, the rules and a lesson say so, and the lesson then comes", async ({
  home,
}) => {
  const page = await home.device("ann");
  await page.goto(home.wire.url);
  await button(page, /Fox and Geese/).click();
  home.wire.cut("device-ann");
  await button(page, "Read the rules").click();
  await expect(page.getByRole("dialog").last()).toContainText("The table did not answer");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: /Learn by playing/ }).click();
  await expect(notice(page)).toContainText("not answering");
  home.wire.mend();
  await expect(page.locator(".talking-board")).toBeVisible();
  await expect(notice(page)).toBeEmpty();
});

test("with the table down, a review's words stay with its board @thorough", async ({ home }) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/);
  await drop(ann, "a1");
  await drop(bob, "b1");
  await callAs(ann, "/resign", { seat: "white" });
  await ann.getByRole("link", { name: "Review" }).click();
  await button(ann, "Close").click();
  await button(ann, "End").click();
  await expect(ann.locator(".stage")).toHaveAttribute("data-plays", "2");
  const current = ann.locator(".moves [aria-current]");
  home.wire.cut("device-ann");
  await button(ann, "Back").click();
  await expect(notice(ann)).toContainText("not answering");
  await expect(current).toContainText("Black b");
  home.wire.mend();
  await expect(ann.locator(".stage")).toHaveAttribute("data-plays", "1");
  await expect(current).toContainText("White a");
});
