// A table on a home network: a server, a wire that can be cut, and devices that come to it.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test as base } from "@playwright/test";
import { button, expect, PHONE } from "../fixtures.js";
import { Server } from "../server.js";

/** Carries connections to the server, as a network would, and can lose them. */
class Wire {
  #links = new Set();
  #listener = createServer((near) => this.#carry(near));
  /** Whose connections are refused, by a mark in their requests. */
  #cutOff;
  /** Loses the answer to the next request that this matches, once the server has given it. */
  losesAnswerTo;

  async listen() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://table.test:${this.#listener.address().port}/`;
  }

  #carry(near) {
    const far = connect(this.serverPort, "127.0.0.1");
    const link = { said: "", drop: () => [near, far].map((end) => end.destroy()) };
    this.#links.add(link);
    near.on("data", (bytes) => {
      link.said = /^[A-Z]+ \//.test(bytes) ? `${bytes}` : link.said;
      if (this.#cutOff && link.said.includes(this.#cutOff)) link.drop();
      else far.write(bytes);
    });
    far.on("data", (bytes) => {
      if (!this.losesAnswerTo?.test(link.said)) return near.write(bytes);
      this.losesAnswerTo = undefined;
      link.drop();
    });
    for (const end of [near, far]) end.on("close", link.drop).on("error", link.drop);
  }

  cut(mark) {
    this.#cutOff = mark;
    for (const link of this.#links) if (link.said.includes(mark)) link.drop();
  }

  mend() {
    this.#cutOff = undefined;
  }

  close() {
    for (const link of this.#links) link.drop();
    this.#listener.close();
  }
}

export const TV = { viewport: { width: 1920, height: 1080 } };

export async function openHome(browser, pace = "instant") {
  const [wire, faults, contexts] = [new Wire(), [], []];
  await wire.listen();
  const server = await Server.start(["--public-url", wire.url]);
  wire.serverPort = new URL(server.url).port;
  return {
    wire,
    server,
    faults,
    /** A browser of its own, whose requests carry its name. */
    async device(name, shape = PHONE) {
      const context = await browser.newContext({ ...shape, userAgent: `device-${name}` });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on(
        "console",
        (line) => /Content Security/.test(line.text()) && faults.push(line.text()),
      );
      await context.addInitScript((json) => {
        if (location.protocol === "http:") localStorage["fogtable.1.settings"] ??= json;
      }, JSON.stringify({ pace }));
      return context.newPage();
    },
    async close() {
      for (const context of contexts) await context.close();
      wire.close();
      await server.discard();
    },
  };
}

export const test = base.extend({
  home: async ({ browser }, use) => {
    const home = await openHome(browser);
    await use(home);
    await home.close();
    expect(home.faults).toEqual([]);
  },
});

export const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).click();

/** The link in the dialog that is open, which is then closed. */
export async function takeLink(page) {
  const url = await page.getByRole("textbox", { name: "The link" }).inputValue();
  await button(page, "Close").click();
  return url;
}

export async function fromMenu(page, choice) {
  await button(page, /^(Friend|Share)$/).click();
  await button(page, choice).click();
}

/** Opens the dialog of an invitation to the game in a box. */
export async function invite(home, page, box, name, choices = {}) {
  await page.goto(home.wire.url);
  await button(page, box).click();
  await choose(page, "Opponent", "Play a friend");
  await page.getByLabel("Your name").fill(name);
  for (const [group, choice] of Object.entries(choices)) await choose(page, group, choice);
  await button(page, "Start").click();
}

export async function join(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take the seat").click();
  await page.locator(".players").waitFor();
}

/** Ann and Bob on their phones, and a television. */
export async function gather(home, box, choices) {
  const [ann, bob, tv] = [
    await home.device("ann"),
    await home.device("bob"),
    await home.device("tv", TV),
  ];
  await invite(home, ann, box, "Ann", choices);
  await join(bob, await takeLink(ann), "Bob");
  await fromMenu(ann, "Show on a big screen");
  await tv.goto(await takeLink(ann));
  await tv.locator(".players").waitFor();
  return { ann, bob, tv };
}

/** Calls the API about the game that a page is showing, as that page's device. */
export const callAs = (page, route, body) =>
  page.evaluate(
    async ([route, body]) => {
      const post = body && {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      };
      const response = await fetch(`api/games/${location.hash.split("/")[2]}${route}`, post);
      return response.status === 204 ? null : response.json();
    },
    [route, body && JSON.stringify(body)],
  );

/** Plays for whichever of the two is to act: an arrangement, or else `pick`'s choice. */
export async function playOne(pages, pick) {
  const { places, to_act } = await callAs(pages[0], "");
  const [seat] = to_act;
  if (!seat) return false;
  const page =
    pages[places.find((place) => place.seat === seat).occupant.kind === "person" ? 0 : 1];
  const { legal, played } = await callAs(page, `?seat=${seat}`);
  const exact = legal.filter((action) => !["setup", "restore", "raid", "advance"].includes(action));
  const action = exact.length ? pick(exact) : (await callAs(page, "/proposal", { seat })).action;
  expect(await callAs(page, "/actions", { seat, number: played, action })).toBeNull();
  return true;
}
