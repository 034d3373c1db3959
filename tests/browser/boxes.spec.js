// Each game's box lists the options that the shelf offers. The rules are the authority on them.

import { expect, test } from "./fixtures.js";

/** Each box's id, and the values that it offers for each option, the default first. */
async function offeredOptions() {
  const { BOXES } = await import("./games/index.js");
  return BOXES.map(({ id, options }) => ({
    id,
    options: options.map(({ name, alternatives }) => ({
      name,
      values: alternatives.map(({ value }) => JSON.parse(value)),
    })),
  }));
}

test("a box has the rules' defaults, and offers only values that they allow @server", async ({
  page,
  server,
}) => {
  const optionsInForce = async (game, options) => {
    const table = await server.game(game, { options });
    const update = await table.update();
    await server.call("DELETE", `/${table.id}`);
    return update.options;
  };
  await page.goto(server.url);
  const boxes = await page.evaluate(offeredOptions);
  expect(boxes).toHaveLength(9);

  for (const { id, options } of boxes) {
    const defaults = Object.fromEntries(options.map(({ name, values }) => [name, values[0]]));
    expect.soft(await optionsInForce(id, {}), id).toMatchObject(defaults);
    for (const { name, values } of options) {
      for (const value of values.slice(1)) {
        const chosen = { [name]: value };
        expect.soft(await optionsInForce(id, chosen), id).toMatchObject(chosen);
      }
    }
  }
});
