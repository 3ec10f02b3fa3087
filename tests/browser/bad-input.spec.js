import { expect, test } from "./support/app.js";

/** The message stands beside its field, and the field still holds what was typed. */
async function refusedBeside(player, box, typed, message) {
  await expect(player.box(box)).toHaveAccessibleDescription(new RegExp(message));
  await expect(player.box(box)).toHaveValue(typed);
}

test("a bad distance, hex or text is refused beside its field", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("hq/0");
  await player.type("Hex (optional)", "north");
  await player.tap("Move HQ");
  await refusedBeside(player, "Hex (optional)", "north", "A29.17");
  await player.tap("Back");

  await player.writeOrder({ to: "Polk 1", distance: -5 });
  await player.tap("Send order");
  await refusedBeside(player, "Distance in MP", "-5", "from 0 to 999 MP");
  await expect(player.box("Distance in MP")).toBeFocused();
  await player.type("Distance in MP", "20½");
  await player.sees("Arrives 10:30");
  await player.type("Text (optional)", "x".repeat(5001));
  await refusedBeside(player, "Text (optional)", "x".repeat(5001), "at most 5000 characters");
});

test("an order that the points cannot pay for is refused, and its text is kept", async ({ player }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Polk 1", distance: 10 });
  await player.sendOrder({ to: "Forrest 4", distance: 10, text: "Hold the ford" });
  await player.sees("This order costs 6 command points, and 2 are left this turn.");
  await expect(player.box("Text (optional)")).toHaveValue("Hold the ford");
  await player.press(player.page.getByRole("alert").getByRole("link"));
  await player.isAt("10.1 · Command points");
});

test("a cell off the field or taken, and a federation that does not exist, are refused", async ({ player }) => {
  await player.startBothSystems();
  await player.tab("Field");
  await player.tapCell(23, 29);
  for (const [cell, message] of [["46/2", "runs from 1/1 to 45/40"], ["19/33", "taken by federation 1"], ["x", "such as 19/33"]]) {
    await player.type("Move to cell", cell);
    await player.tap("Move");
    await refusedBeside(player, "Move to cell", cell, message);
  }
  await player.visit("commander");
  await player.type("Federation that he joins", "77");
  await player.tap("Join");
  await refusedBeside(player, "Federation that he joins", "77", "no federation 77");
});

test("a percentile roll of 100 and a time between turns are refused", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("shot-at/a");
  await player.type("Your roll, 00–99", "100");
  await player.tap("Enter roll");
  await refusedBeside(player, "Your roll, 00–99", "100", "from 0 to 99");
  await player.visit("clock");
  await player.type("Turn", "21:30");
  await player.tap("Correct");
  await refusedBeside(player, "Turn", "21:30", "night turns fall on the hour");
});

test("a broken link says so, and leads home", async ({ player }) => {
  for (const hash of ["#/nowhere", "#/calc/luck", "#/rule/99", "#/turn", "#/game/%3Cb%3E/turn"]) {
    await player.open(hash);
    await player.isAt("Broken link");
  }
  await player.open("#/game/elsewhere/turn");
  await player.sees("This device has no such game");
  await player.tap("Home");
  await player.startBothSystems();
  for (const path of ["order/9", "command/-1", "hq/1", "federation/a-77", "edit-commander/5", "shot-at/c"]) {
    await player.visit(path);
    await player.isAt("Broken link");
  }
});

test("a player's text stays text in the page and in the CSV", async ({ player, page }) => {
  await player.startBothSystems();
  const markup = '=1+1 <img src=x onerror="alert(1)">';
  await player.sendOrder({ to: "Polk 1", distance: 10, text: markup });
  await player.tab("Orders");
  await player.sees(markup);
  await expect(page.locator("img")).toHaveCount(0);
  expect(await player.download("Export CSV")).toContain(`"'=1+1 <img src=x onerror=""alert(1)"">"`);
});
