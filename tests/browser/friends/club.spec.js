import { button, downloadBy, expect } from "../fixtures.js";
import { challenge, inspect, joinClub, link, openClub } from "./club-helpers.js";
import { callAs, choose, playOne, TV, takeLink, test } from "./home.js";

const inGame = (page) => page.waitForSelector(".players");

/** Four-in-a-Row by taps, until `winner` has four in column a. */
async function win(winner, loser) {
  const columns = new Map([
    [winner, ["a", "a", "a", "a"]],
    [loser, ["c", "e", "g", "c"]],
  ]);
  const { places } = await callAs(winner, "");
  const order = places[0].occupant.kind === "person" ? [winner, loser] : [loser, winner];
  for (let turn = 0; columns.get(winner).length > 0; turn++) {
    const page = order[turn % 2];
    await page.waitForSelector("[data-state=your-turn]");
    await page.locator(`[data-square="${columns.get(page).shift()}6"]`).tap();
    await expect.poll(async () => (await callAs(page, "")).event_count).toBeGreaterThan(turn);
    await page.waitForSelector(".tap-shield", { state: "detached" });
  }
}

test("a tournament runs from its creation to its winner, on phones @thorough", async ({ home }) => {
  await openClub(home);
  const players = [];
  for (const name of ["Ann", "<b>Bob</b>", "Wilhelmina Maximiliana X"])
    players.push(await joinClub(home, name));
  const [ann] = players;
  await button(ann, "New tournament").tap();
  await ann.getByLabel("Its name").fill("Winter Cup");
  await ann.getByRole("combobox", { name: "Game" }).selectOption("four");
  await ann.getByLabel("Seconds between rounds").fill("2");
  await inspect(ann, "plan");
  await button(ann, "Open for entries").tap();
  for (const page of players) {
    if (page !== ann) await link(page, /Winter Cup/).tap();
    await button(page, "Enter").tap();
    await button(page, "Withdraw").waitFor();
  }
  await ann.getByText("3 players").waitFor();
  await button(ann, "Big screen").tap();
  const tv = await home.device("tv", TV);
  await tv.goto(await takeLink(ann));
  await button(ann, "Start").tap();

  for (const round of [1, 2, 3]) {
    await tv.getByRole("heading", { name: `Round ${round}` }).waitFor();
    const paired = await tv.locator(".pairing").innerText();
    const pair = players.filter((_, n) => paired.includes(["Ann", "<b>Bob</b>", "Wilhelmina"][n]));
    for (const page of pair) {
      // One who is still looking at the last game is asked, and the other is taken there.
      const go = button(page, "Go to the game");
      if (round === 2 && page.url().includes("#/game") && (await callAs(page, "")).result)
        await go.tap();
      await page.waitForSelector(".players .clock[data-running]");
    }
    if (round === 2) await pair[0].reload();
    await win(...pair);
    if (round > 1)
      for (const page of players) if (page.url().includes("#/game")) await link(page, "Club").tap();
  }
  for (const page of [...players, tv])
    await expect(page.locator(".winners")).toHaveText("Winner:Ann");
  await expect(ann.locator("tbody tr").nth(1)).toContainText("<b>Bob</b>");
  await inspect(ann, "tournament");
  await inspect(tv, "screen");
  const { contents } = await downloadBy(ann, button(ann, "Standings as CSV"));
  expect(`${contents}`).toContain('1,"Ann",1500,2,');

  await link(ann, "Ratings").tap();
  await expect(ann.locator("tr.own")).toContainText(/Ann17\d\d\?2/);
  await expect(ann.locator("tr.landmark")).toHaveCount(5);
  await inspect(ann, "ratings");
  await link(ann, "You").tap();
  await expect(ann.getByRole("img", { name: /The rating over 2 games/ })).toBeVisible();
  await inspect(ann, "profile");
});

test("a challenge is posted, taken and watched, and its armies stay secret afterwards", async ({
  home,
}) => {
  const host = await openClub(home, "By invitation");
  await button(host, "Show the link").tap();
  const invitation = await takeLink(host);
  const guest = await home.device("guest");
  await guest.goto(`${home.wire.url}#/club`);
  await guest.getByText("by invitation").waitFor();
  await guest.goto(invitation);
  await guest.getByText("whoever runs this machine can read its database").waitFor();
  await inspect(guest, "joining");
  const ann = await joinClub(home, "Ann", invitation);
  const bob = await joinClub(home, "Bob", invitation);

  await button(ann, "Find a game").tap();
  await inspect(ann, "challenge");
  await challenge(ann, "barrage");
  await button(bob, "Accept").waitFor();
  await inspect(bob, "lobby");
  await button(bob, "Accept").dblclick();
  await Promise.all([ann, bob].map(inGame));
  await link(host, "Lobby").tap();
  await link(host, /Ann/).and(host.locator(".card-link")).tap();
  for (let n = 0; n < 4; n++) await playOne([ann, bob], ([first]) => first);
  await callAs(bob, "/resign", {
    seat: (await callAs(bob, "")).places.find(({ name }) => name === "Bob").seat,
  });

  await link(host, "Club").waitFor();
  await expect(host.locator(".status")).toHaveText(/Ann won/);
  await expect(link(host, "Review")).toBeHidden();
  await inspect(host, "watching");
  for (const page of [ann, bob]) {
    await link(page, "Review").waitFor();
    await button(page, "Friend").tap();
    await page.getByRole("switch", { name: /Show my army/ }).tap();
  }
  await link(host, "Review").waitFor();
});

test("the tab and a notification tell of a challenge and a turn, and one press goes there", async ({
  home,
}) => {
  await openClub(home);
  const ann = await joinClub(home, "Ann");
  const bob = await joinClub(home, "Bob");
  await bob.addInitScript(() => {
    document.hasFocus = () => false;
    window.told = [];
    window.Notification = class extends EventTarget {
      static permission = "granted";
      constructor(_, { body }) {
        super();
        window.told.push(body);
      }
    };
    Object.defineProperty(window, "isSecureContext", { value: true });
  });
  await link(bob, "Shelf").tap();
  await bob.reload();
  await link(bob, "Club").waitFor();

  await link(ann, "Bob").tap();
  await button(ann, "Challenge").tap();
  await challenge(ann, "four", { Clock: "By days", Stake: "Casual", "Your side": "White" });
  await expect(bob).toHaveTitle("(1) Fogtable");
  await link(bob, "Challenged").tap();
  await button(bob, "Accept").tap();
  await inGame(bob);
  await link(bob, "Shelf").tap();
  await expect(bob).toHaveTitle("Fogtable");

  await link(ann, "Next game").tap();
  await inGame(ann);
  await playOne([ann, bob], ([first]) => first);
  await expect(bob.locator("link[rel=icon]")).toHaveAttribute("href", "icon-waiting.svg");
  const told = await bob.evaluate(() => window.told);
  expect([told[0], told.at(-1)]).toEqual(["Ann challenges you", "Your turn"]);
  await inspect(bob, "shelf");
  await link(bob, "Next game").tap();
  await bob.waitForSelector("[data-state=your-turn]");
});

test("a locked-out member gets a new link, and back into a game by consent @thorough", async ({
  home,
}) => {
  const host = await openClub(home);
  const ann = await joinClub(home, "Ann");
  const bob = await joinClub(home, "Bob");
  await button(ann, "Find a game").tap();
  await challenge(ann, "barrage", { Clock: "By days" });
  await button(bob, "Accept").tap();
  await inGame(bob);

  await link(host, "Members").tap();
  await link(host, "Ann").tap();
  await button(host, "Give a new link").tap();
  await host.waitForSelector(".tap-shield", { state: "detached" });
  await button(host.getByRole("dialog"), "Give a new link").tap();
  const phone = await home.device("new");
  await phone.goto(await takeLink(host));
  await button(phone, "Open the shelf").tap();
  await link(phone, "Next game").tap();
  await phone.getByText("your opponent must let you back").waitFor();
  await ann.reload();
  await button(ann, "Join").waitFor();
  await button(bob, "Let them in").tap();
  await phone.waitForSelector("[data-state=sound]");

  await button(host, "Suspend").tap();
  await button(host, "Reinstate").waitFor();
  await inspect(host, "hosting");
  await phone.goto(`${home.wire.url}#/club`);
  const { contents } = await downloadBy(phone, button(phone, "Take my data"));
  expect(JSON.parse(contents).games_in_progress).toHaveLength(1);
});

test("the computer is played on any clock", async ({ home }) => {
  await openClub(home);
  const ann = await joinClub(home, "Ann");
  await button(ann, "Find a game").tap();
  await choose(ann, "Opponent", "The computer");
  await ann.getByLabel("Minutes each").fill("7");
  await challenge(ann, "four", { "Your side": "White" });
  await expect(ann.locator(".players .clock")).toHaveText(/^(7:00|6:5\d)$/);
  await ann.locator('[data-square="d6"]').tap();
  await expect.poll(async () => (await callAs(ann, "")).event_count).toBe(2);
  await callAs(ann, "/resign", { seat: "white" });
  await button(ann, "Rematch").tap();
  await expect(ann.locator('.players [data-seat="black"] .clock')).toBeVisible();
});
