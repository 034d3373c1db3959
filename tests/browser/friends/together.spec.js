import { button, expect, expectAccessible, seededRandom } from "../fixtures.js";
import { moves, square } from "../talking-board/helpers.js";
import { answer, drop, question, tapInTurn, toast } from "./helpers.js";
import { callAs, fromMenu, gather, invite, join, playOne, takeLink, test } from "./home.js";

test("an invitation shows its terms, and only the first to accept gets the seat", async ({
  home,
}) => {
  const ann = await home.device("ann");
  const bob = await home.device("bob");
  const cy = await home.device("cy");
  const choices = { Clock: "15+10", "Memory aid": "Off", "Skill level": "2" };
  await invite(home, ann, /Electronic/, "<i>Ann</i>", choices);
  await expect(ann.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  expect(await ann.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);
  await button(ann, "Copy").click();
  await expect(ann.getByRole("status")).toHaveText("Copied.");
  await expectAccessible(ann);
  const link = await takeLink(ann);

  await cy.goto(link);
  await expect(cy.locator("h1")).toHaveText("<i>Ann</i> invites you to Electronic Stratego");
  await expect(cy.locator("dd")).toHaveText(["Blue", "Skill 2", /^15 minutes/, "Off for both"]);
  await expectAccessible(cy);
  await join(bob, link, "Bob");
  await expect(toast(ann)).toHaveText("Bob has come.");
  await expect(bob.locator(".players bdi")).toHaveText(["<i>Ann</i>", "Bob"]);
  await expect(bob.locator(".players .clock").first()).toHaveText(/^14:5/);
  const remembers = async () => (await import("/shared/settings.js")).remembers();
  expect([await bob.evaluate(remembers), await cy.evaluate(remembers)]).toEqual([false, true]);
  expect(bob.url()).not.toContain(link.split("/").at(-1));

  await button(cy, "Take the seat").click();
  await expect(cy.locator(".problem")).toHaveText("Someone has taken this seat already.");
  await cy.goto(bob.url());
  await expect(cy.locator(".notice")).toContainText("There is no such game");
});

test("two phones and a television come through a cut line with no move lost or doubled", async ({
  home,
}) => {
  const { ann, bob, tv } = await gather(home, /Four-in-a-Row/);
  const secondTab = await bob.context().newPage();
  await secondTab.goto(bob.url());
  await expect(ann).toHaveTitle(/^Your turn/);
  await drop(ann, "d1");
  await expect(bob).toHaveTitle(/^Your turn/);
  await expect(ann).not.toHaveTitle(/^Your turn/);

  home.wire.losesAnswerTo = /^POST \S+actions/;
  await drop(bob, "e1");
  await expect.poll(() => home.wire.losesAnswerTo).toBeUndefined();
  home.wire.cut("device-bob");
  await expect(bob.locator(".notice")).toContainText("not answering");
  await expect(ann.locator('.players [data-seat="black"]')).toContainText("not connected");
  await drop(ann, "d2");
  home.wire.mend();
  await expect(moves(bob)).toHaveCount(3);
  await expect(bob.locator(".notice")).toBeEmpty();

  // This move is made while the line is down, and goes through when it is back.
  home.wire.cut("device-bob");
  await tapInTurn(bob, "e2");
  await expect(bob.locator(".notice")).toContainText("not answering");
  home.wire.mend();
  await expect(moves(ann)).toHaveCount(4);
  await drop(ann, "d3");
  // Each tab connects again in its own time, and until then may show an earlier turn of Bob's.
  await expect(moves(secondTab)).toHaveCount(5);
  await expect(secondTab).toHaveTitle(/^Your turn/);
  await drop(secondTab, "e3");
  await expect(ann).toHaveTitle(/^Your turn/);
  await drop(ann, "d4");
  for (const page of [ann, bob, secondTab, tv]) {
    await expect(moves(page)).toHaveText([/d1/, /e1/, /d2/, /e2/, /d3/, /e3/, /d4/]);
    await expect(page.locator(".card h2")).toHaveText(page === ann ? "You won" : "Ann won");
  }
  await expectAccessible(tv);

  await button(bob, "Rematch").click();
  await answer(ann, "Accept");
  await expect(bob.locator(".card h2")).toHaveText("Your move, as White");
  await expect(tv.locator(".card h2")).toHaveText("Bob to move");
});

test("a move chosen on a page that is behind is refused, and the page catches up", async ({
  home,
}) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/);
  await drop(ann, "d1");
  await expect(moves(bob)).toHaveCount(1);

  home.wire.cut("&seat=black");
  await callAs(bob, "/actions", { seat: "black", number: 0, action: "e1" });
  await expect(moves(ann)).toHaveCount(2);
  await drop(ann, "d2");
  await tapInTurn(bob, "a1");
  await expect(bob.locator(".card")).toContainText("The game has moved on");

  home.wire.mend();
  await expect(moves(bob)).toHaveCount(3);
  await drop(bob, "b1");
  await expect(moves(ann)).toHaveText([/d1/, /e1/, /d2/, /b1/]);
});

test("a take-back and a draw need consent, and phrases reach everyone @thorough", async ({
  home,
}) => {
  const { ann, bob, tv } = await gather(home, /Electronic/, { Clock: "5+3" });
  const step = (legal) => legal.find((action) => /^(a3-a4|a8-a7)$/.test(action));
  for (let n = 0; n < 4; n++) await playOne([ann, bob], step);
  const lastTurn = (page) => page.locator(".log li").first();
  await expect(lastTurn(tv)).toContainText("a8 to a7");
  await fromMenu(bob, "Nice move!");
  for (const page of [ann, tv]) await expect(toast(page)).toHaveText("Bob: Nice move!");

  await fromMenu(bob, "Ask to take back");
  await expect(question(ann)).toContainText("Bob asks to take their move back.");
  await expect(question(tv)).toBeHidden();
  await expectAccessible(ann);
  await answer(ann, "Accept");
  for (const page of [ann, bob, tv]) await expect(lastTurn(page)).toContainText("a3 to a4");

  await fromMenu(ann, "Offer a draw");
  await expect(question(bob)).toContainText("Ann offers a draw.");
  await playOne([ann, bob], step);
  await expect(question(bob)).toBeHidden();
  await expect(lastTurn(ann)).toContainText("a8 to a7");
  await fromMenu(ann, "Offer a draw");
  await answer(bob, "Accept");
  await expect(toast(tv)).toHaveText("A draw was agreed.");
});

test("on a phone, a toast leaves the clocks in view", async ({ home }) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/, { Clock: "5+3" });
  await ann.setViewportSize({ width: 360, height: 560 });
  await fromMenu(bob, "Nice move!");
  await expect(toast(ann)).toHaveText("Bob: Nice move!");
  // The longest toasts are refusals, which no tap can be sure to bring.
  const gaps = await toast(ann).evaluate((toast) => {
    toast.append(" and a great many more words than there is room for");
    const clocks = [...document.querySelectorAll(".players .clock")];
    const { left } = toast.getBoundingClientRect();
    return clocks.map((clock) => left - clock.getBoundingClientRect().right);
  });
  expect(gaps.map((gap) => gap >= 0)).toEqual([true, true]);
});

test("a television that missed a take-back and another move shows the true position @thorough", async ({
  home,
}) => {
  const { ann, bob, tv } = await gather(home, /Four-in-a-Row/);
  await drop(ann, "a1");
  await expect(moves(tv)).toHaveText([/a1/]);
  home.wire.cut("device-tv");
  await fromMenu(ann, "Ask to take back");
  await answer(bob, "Accept");
  await drop(ann, "g1");
  home.wire.mend();
  await expect(moves(tv)).toHaveText([/g1/]);
  await expect(square(tv, "a1")).toHaveAccessibleName("a1, empty");
});

test("a page that was thrown away acts out what it missed @thorough", async ({ home }) => {
  const { ann, bob } = await gather(home, /Four-in-a-Row/);
  await drop(ann, "a1");
  await drop(bob, "b1");
  await expect(bob.locator(".card h2")).toHaveText("Ann to move");
  const url = bob.url();
  await bob.goto("about:blank");
  await drop(ann, "c1");
  await bob.goto(url);
  await expect(bob.locator("#spoken")).toHaveText("White, C1.");
});

test("a seat moves to another device, and the old one is told @thorough", async ({ home }) => {
  const { ann } = await gather(home, /Fox and Geese/);
  const tablet = await home.device("tablet");
  await fromMenu(ann, "Move to another device");
  await tablet.goto(await takeLink(ann));
  await button(tablet, "Move it here").click();
  await expect(tablet.locator(".card h2")).toHaveText("Your move, as the fox");
  await expect(ann.locator(".notice")).toContainText("another device");
  await tablet.goto(home.wire.url);
  await expect(tablet.locator(".saved-game")).toContainText("with Bob");
});

for (const box of [/Electronic/, /Quest/, /Triumph/, /Sneak/]) {
  const tag = /Quest|Triumph|Sneak/.test(box.source) ? " @thorough" : "";
  test(`${box.source} is followed on all three screens, through a restart and a reload${tag}`, async ({
    home,
  }) => {
    const { ann, bob, tv } = await gather(home, box);
    const random = seededRandom(5);
    const pick = (legal) => legal[Math.floor(random() * legal.length)];
    const url = tv.url();
    for (let n = 0; n < 24 && (await playOne([ann, bob], pick)); n++) {
      if (n === 15) await tv.goto("about:blank");
      if (n !== 10) continue;
      await home.server.kill();
      await home.server.restart();
    }
    await tv.goto(url);
    await tv.locator(".players").waitFor();
    const { places } = await callAs(ann, "");
    await callAs(ann, "/resign", {
      seat: places.find(({ occupant }) => occupant.kind === "person").seat,
    });
    await Promise.all(
      [ann, bob, tv].map((page) =>
        expect(page.getByRole("button", { name: "Download the record" })).toBeVisible({
          timeout: 90_000,
        }),
      ),
    );
    await expect(button(bob, "Rematch")).toBeVisible();
    await expect(button(tv, "Rematch")).toHaveCount(0);
  });
}

test("the big screen's link is a spectator's in a player's own browser too @thorough", async ({
  home,
}) => {
  const { ann, bob, tv } = await gather(home, /Electronic/);
  for (let n = 0; n < 2; n++) await playOne([ann, bob], () => {});
  const hdmi = await ann.context().newPage();
  await hdmi.goto(tv.url());
  const squares = (page) =>
    page
      .locator(".field-frame [data-square]")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  await expect(ann.locator(".unit")).toHaveAttribute("data-state", "your-turn");
  await expect.poll(async () => (await squares(tv)).join()).toContain("Red's piece");
  await expect.poll(() => squares(hdmi)).toEqual(await squares(tv));
  await expect(button(hdmi, "Resign")).toBeHidden();
});

test("a television keeps Sneak's sides where they are, and speaks to nobody @thorough", async ({
  home,
}) => {
  const { ann, bob, tv } = await gather(home, /Sneak/);
  await expect(tv.locator(".desk h2")).toHaveText("The Barracks are being put in order");
  while ((await callAs(ann, "")).view.turns === 0) await playOne([ann, bob], ([first]) => first);
  await expect(tv.locator(".phases b")).toHaveText("Blue's turn");
  await expect(tv.locator(".camp.near")).toHaveAttribute("data-side", "red");
  await expect(tv.locator("main")).not.toContainText(/\byour?\b/i);
});
