import { edge, square, TABLET, toAct } from "../family/helpers.js";
import { button, expect, openCurtain } from "../fixtures.js";
import { choose, takeLink, test } from "./home.js";

test("one army stays on a phone and one behind a peek, while both move on the board", async ({
  home,
}) => {
  const board = await home.device("board", TABLET);
  const phone = await home.device("phone");
  const heard = [];
  board.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => heard.push(payload)),
  );
  board.on(
    "response",
    async (response) =>
      response.url().includes("/api/") && heard.push(await response.text().catch(() => "")),
  );
  await board.goto(home.wire.url);
  await button(board, /^Electronic/).click();
  await choose(board, "Opponent", "Two, here");
  await choose(board, "Sharing the screen", "Face to face");
  await button(board, "Start").click();
  await button(board, "Red: use a phone").click();
  await phone.goto(await takeLink(board));
  await button(phone, "Move it here").click();

  await openCurtain(board, "Blue");
  await board.waitForSelector("[data-state=sound]");
  await button(board, "Ready").click();
  await expect(edge(board, "blue")).toContainText("Waiting for Red");
  await phone.waitForSelector("[data-state=sound]");
  await button(phone, "Rulebook sample").click();
  await button(phone, "Ready").click();
  await board.waitForSelector("[data-state=your-turn]");
  await expect(edge(board, "red").locator(".peek-key")).toBeHidden();
  await expect(edge(board, "blue").locator(".peek-key")).toBeVisible();

  await square(board, "b3").tap();
  await square(board, "b5").tap();
  await expect(edge(board, "red")).toContainText("Not that. Your phone says why.");
  await expect(phone.locator(".refusal")).toContainText("Only a Scout");
  await board.locator(".tap-shield").waitFor({ state: "detached" });
  await square(board, "b4").tap();
  await toAct(board, "blue");
  await expect(square(phone, "b4")).toHaveAccessibleName(/your Miner/);
  await board.reload();
  await toAct(board, "blue");

  expect(heard.join()).toContain('"phones":["red"]');
  for (const secret of ["7895F587", '"seat":"red","to_act"', "Only a Scout"])
    expect(heard.join()).not.toContain(secret);
});
