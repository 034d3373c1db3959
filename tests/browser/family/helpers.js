import { expect } from "../fixtures.js";

export { square } from "../learning/helpers.js";

export const TABLET = { viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true };

/** Two armies for each game that differ wherever the taps of `turns` cannot tell. */
export const TWINS = {
  electronic: {
    armies: [
      "7895F587/83S21348/98694969 ...*.*../*...*.../..*....*",
      "F7895587/38S21438/98496996 ..*...*./*...*.../..*....*",
    ],
    turns: ["b3-b4", "g8-g7", "a3-a6", "g7-g6"],
  },
  classic: {
    armies: [
      "8BFB67B7B7/48B386B489/6359954955/9199S26789",
      "F8BB76BB77/84B386B498/3659945955/9299S16798",
    ],
    turns: ["b4-b5", "i7-i6", "a4-a6", "f7-f6"],
  },
  duel: {
    armies: [
      "FB8......./B8......../..S2....../9...1....9",
      "B8F......./8B......../..2S....../9...9....1",
    ],
    turns: ["e4-e5", "j7-j6", "a4-a6", "f7-f6"],
  },
  triumph: {
    armies: ["2G32/4153/3G24/2431 DTX", "G232/1453/G342/4213 XTD"],
    turns: ["a4-a5", "d7-d6", "a5-a6", "c7-d7"],
  },
};

export const edge = (page, side) => page.locator(`.edge.${side}`);
export const toAct = (page, side) => expect(edge(page, side)).toHaveClass(/to-act/);

export async function preferFlat(page, game) {
  await page.addInitScript((key) => {
    localStorage[key] ??= '{"isFlat":true}';
  }, `fogtable.1.sharing.${game}`);
}

/** Opens a game between two people, with both set up and the screen between them. */
export async function layFlat(page, server, game, army = TWINS[game].armies[0], turns = []) {
  const played = turns.map((turn, n) => `${n % 2 ? "blue" : "red"} ${turn}`);
  const table = await server.game(game, {
    actions: [`red setup ${army}`, `blue setup ${army}`, ...played],
  });
  await preferFlat(page, game);
  await page.goto(table.url);
  await page.waitForSelector("[data-state=your-turn]");
  return table;
}

/** Fingers on a touch screen, of which several may be down at once. */
export async function hands(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const press = async (id, locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    down.set(id, { id, x: x + width / 2, y: y + height / 2 });
    await send("touchStart", [...down.values()]);
  };
  const lift = async (id) => {
    await send("touchEnd", [down.get(id)]);
    down.delete(id);
  };
  return { press, lift, tap: (id, locator) => press(id, locator).then(() => lift(id)) };
}

export const HIDDEN = [
  { kind: "hide", side: "red", flag: "e1", bombs: ["d1", "f1", "a2", "e2", "c3", "h3"] },
  { kind: "hide", side: "blue", flag: "d10", bombs: ["e10", "c10", "h9", "d9", "f8", "a8"] },
];

/** Opens the unit for a real board, with both sides' bombs in. */
export async function switchOn(page, server, skill) {
  await page.addInitScript(
    (json) => {
      localStorage["fogtable.1.unit"] ??= json;
    },
    JSON.stringify({ skill, entries: HIDDEN }),
  );
  await page.goto(`${server.url}#/unit`);
  await page.waitForSelector(".tallies");
}
