// The army HQ and the order form: the heart of a CWB game.
import { expect, test } from "./support/app.js";

const TEXT = "Text (optional)";

async function keepTheLog(player) {
  await player.open();
  await player.tap("Keep the order log");
  await player.choose("Army commander's rating", "3");
  await player.choose("Subordinate's rating", "2");
  await player.tap("Start game");
}

const scrolls = (page) => page.locator(".body").first().evaluate((body) => body.scrollHeight > body.clientHeight + 1);

test("from a first visit the −2 shows on the player's own order in six taps, with no Fire or Losses", async ({ player, page }) => {
  await keepTheLog(player);
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Turn", "Orders", "Army", "Reference"]);
  await player.tap("HQ stationary", "Write order");
  await player.sees("−2 HQ moving");
  await player.reads({ value: 3, a: 14 });
  await expect(player.group("Odds: Stationary")).toContainText("A 22%");
  expect(player.taps).toBe(6);

  await player.tap("Back", "Game menu", "Show Fire and Losses", "Back");
  await player.tab("Fire");
});

test("with the HQ rule off, the HQ's sheet promises no −2 and no settling roll", async ({ player }) => {
  await player.open("#/order-log");
  await player.tap("Start game");
  await player.sees("Choose one.");
  await player.choose("Army commander's rating", "3");
  await player.choose("Subordinate's rating", "2");
  await player.tap(/^Options/, "Off", "Start game");
  await player.visit("hq/0");
  await player.tap("Move HQ");
  await player.visit("hq/0");
  await player.sees("This game has no HQ rule");
  await player.doesNotSee(/−2|It may settle/);
});

test("after Move HQ the form shows next turn's order with its −2, and keeps it for then", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.startBothSystems();
  await player.tap("Move HQ");
  await player.writeOrder({ to: "Forrest 4", distance: 10, text: "Screen the fords" });
  await player.isAt("Write order for 9:30");
  await player.reads({ value: 2 });
  await player.sees("Arrives 10:00", "Written before the move: value 4");
  expect(await scrolls(page)).toBe(false);
  await player.tap("Keep for next turn");
  await player.sees("The order is kept.");
  await player.tap("End turn", "Open the order to Forrest");
  await player.reads({ value: 2 });
  await expect(player.box(TEXT)).toHaveValue("Screen the fords");
  await player.tap("Send order");
  await expect(page.getByRole("img", { name: "written while moving, −2" })).toBeVisible();
  await player.doesNotSee("is not sent yet");
});

test("an order written before the move is logged with its own value, and that answer ends with its turn", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tap("Move HQ");
  await player.writeOrder({ to: "Forrest 4", method: "Oral", distance: 30 });
  await player.press(page.getByRole("button", { name: /^Written before the move/ }));
  await player.choose("HQ then", "Stationary");
  await player.reads({ value: 3 });
  await player.tap("Send order");
  await expect(page.getByRole("img", { name: "written while stationary" })).toBeVisible();
  await player.tap("End turn", "Move HQ", "Write order");
  await player.press(page.getByRole("button", { name: /^Written earlier/ }));
  await player.sees("−2 HQ moving");
});

for (const [form, picker, open] of [
  ["write", "To", "Send order"],
  ["initiative", "Leader"],
  ["record-order", "To", "Record order"],
]) {
  test(`each receiver has his own draft: ${form}`, async ({ player }) => {
    await player.startBothSystems();
    for (const name of ["Polk 1", "Forrest 4"]) {
      await player.visit(form);
      await player.choose(picker, name);
      await expect(player.box(TEXT)).toHaveValue("");
      await player.type(TEXT, `For ${name}`);
      await player.tap("Back");
    }
    await player.visit(form);
    await player.choose(picker, "Polk 1");
    await expect(player.box(TEXT)).toHaveValue("For Polk 1");
    if (!open) return;
    await player.tap("In person", open);
    await player.tab("Orders");
    await player.sees("For Polk 1");
    await player.doesNotSee("For Forrest");
  });
}

test("undoing Send order brings the draft back, and Redo uses it up", async ({ player, page }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Forrest 4", method: "Oral", type: "Attack", distance: 17, text: "Take the bridge" });
  await player.press(page.getByRole("button", { name: /^Undo/ }));
  await player.tap("Write order");
  await expect(player.box(TEXT)).toHaveValue("Take the bridge");
  await expect(player.box("Distance in MP")).toHaveValue("17");
  await expect(player.button("Attack")).toHaveAttribute("aria-pressed", "true");
  await player.tap("Back");
  await player.press(page.getByRole("button", { name: /^Redo/ }));
  await player.tap("Write order");
  await expect(player.box(TEXT)).toHaveValue("");
});

test("undoing Send order leaves a newer draft its words, and the distance that it showed", async ({ player, page }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Forrest 4", distance: 17, text: "Take the bridge" });
  await player.writeOrder({ to: "Forrest 4", text: "Burn it" });
  await player.tap("Back");
  await player.press(page.getByRole("button", { name: /^Undo/ }));
  await player.tap("Write order");
  await expect(player.box(TEXT)).toHaveValue("Burn it");
  await expect(player.box("Distance in MP")).toHaveValue("17");
});

test("Send again keeps an edit", async ({ player }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Polk 1", method: "In person", text: "Advance" });
  await player.choose("#1 Polk: acceptance", "2");
  await player.tap("End turn", "Send again");
  await player.type(TEXT, "Advance at once");
  await player.tap("Back", "Send again");
  await expect(player.box(TEXT)).toHaveValue("Advance at once");
});

test("correcting the HQ asks about this turn's orders by number, and a corrected ride moves the arrival", async ({ player, page }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Forrest 4", distance: 30 });
  await player.tap("HQ stationary", "Moving", "Correct");
  await player.sees("Was the HQ moving already when you wrote #1?");
  await player.tap("Yes, it was", "Back");
  await expect(page.getByRole("img", { name: "written while moving, −2" })).toBeVisible();
  await player.visit("correct-order/1");
  await player.tap("≤10", "Correct");
  await player.visit("turn");
  await player.sees("#1 arrives 9:30");
});

test("a typed time means the next one, and one in the past is questioned", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("clock");
  await player.type("Turn", "22:00");
  await player.tap("Correct");
  await player.visit("arrival/1");
  await player.page.locator("#input-time").fill("5:00");
  await expect(player.box("Day")).toHaveValue("2");
  await player.type("Day", "1");
  await player.tap("Set arrival");
  await player.sees("5:00 is in the past. Do you mean it?");
  await player.tap("Cancel", "More: Day", "Set arrival");
  await player.visit("turn");
  await player.sees("due 5:00, day 2");
});

test("each sample opens on its heart", async ({ player }) => {
  await player.open();
  await player.tap("Sample game", "An order from a moving HQ", "Write order");
  await player.sees("−2 HQ moving");
  await player.tap("Back", "Home", "Sample game", "A commander and his friends");
  await player.sees("4 friends get +1", "1 more out of sight");
});
