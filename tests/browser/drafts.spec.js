// A draft ends when the thing that it is about does, and never decides a later roll unseen.
import { expect, newGame, test } from "./support/app.js";

const lastTap = (page) => page.locator(".last");

async function killTheCommander(player) {
  await player.visit("shot-at/a");
  await player.type("Your roll, 00–99", "0");
  await player.tap("Enter roll");
}

test("an abandoned Correct form does not put an accepted order back under way", async ({ player, page }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Forrest 4", method: "In person" });
  await player.visit("correct-order/1");
  await player.tap("D1", "Under way");
  await player.type("Text (optional)", "Hold the ford");
  await player.visit("turn");
  await player.choose("#1 Forrest: acceptance", "5");
  await player.visit("correct-order/1");
  await expect(player.button("Accepted")).toHaveAttribute("aria-pressed", "true");
  await player.tap("Correct");
  await expect(lastTap(page)).toHaveText(/^#1 Forrest corrected: text [^;]*Hold the ford”$/);
});

test("a tick for the commander's sight ends when a wood comes between", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("morale/a-4");
  await player.tap("The commander can see it", "The commander can see it");
  await player.visit("field");
  await player.tap("Terrain");
  await player.tapCell(19, 32);
  await player.visit("morale/a-4");
  await expect(player.button("The commander can see it")).toHaveAttribute("aria-pressed", "false");
});

test("rolls typed in one battle's checklist are not used in the next", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("commander");
  await player.tap("Add commander", "Add commander");
  await killTheCommander(player);
  await player.type("Roll of federation 3", "99");
  await player.visit("battle-end");
  await player.tap("Union won", "Next battle", "Do it anyway");
  await player.tapCell(19, 33);
  await player.visit("federation/a-1");
  await player.sees("The commander is here.");
  await killTheCommander(player);
  await expect(player.box("Roll of federation 3")).toHaveValue("");
});

test("a morale figure that is not sent is marked, and is not shown as the army's", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("commander");
  await player.type("Morale lost in all, %", "40");
  await player.reload();
  await player.sees("0% is lost.", "Not saved yet");
  await player.doesNotSee("40% is lost.");
  await player.box("Morale lost in all, %").press("Enter");
  await player.sees("40% is lost.");
  await player.doesNotSee("Not saved yet");
});

test("a draft to a leader who is removed is not sent to another", async ({ player }) => {
  await player.startBothSystems();
  await player.writeOrder({ to: "Polk 1", distance: 10, text: "For Polk alone" });
  await player.visit("correct-command/1");
  await player.tap("Remove command");
  await player.visit("write/0");
  await player.tap("Send order");
  await player.isAt("Write order");
  await expect(player.box("Text (optional)")).toHaveValue("");
  await player.visit("turn");
  await player.press(player.page.getByRole("button", { name: /^Undo/ }));
  await player.tap("Write order");
  await expect(player.box("Text (optional)")).toHaveValue("For Polk alone");
});

test("placing goes on in order after a piece was left picked, and after a second tap", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tab("Field");
  await player.tapCell(19, 30);
  await player.visit("battle-end");
  await player.tap("Next battle", "Do it anyway");
  for (const [x, number] of [[18, 1], [18, 1], [19, 2], [20, 3], [21, 4], [22, 5]]) {
    // Slower than a double tap.
    await page.waitForTimeout(450);
    await player.tapCell(x, 31);
    await expect(lastTap(page)).toContainText(`Federation ${number} to ${x}/31`);
  }
});

test("Roll cannot discard a typed roll", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("morale/a-3");
  await player.type("Your roll, 00–99", "42");
  await expect(player.button("Roll")).toBeDisabled();
  await player.box("Your roll, 00–99").press("Enter");
  await player.sees("rolled 42");
});

test("Set the commander opens the sheet of the picked piece's army", async ({ player }) => {
  await player.startBothSystems();
  await player.tab("Field");
  await player.tap("Fit to the troops");
  await player.tapCell(19, 25);
  await player.tap("Set the commander");
  await expect(player.button("Union", player.group("Army"))).toHaveAttribute("aria-pressed", "true");
});

test("an army typed in its booklet's order puts each division under the corps before it", async ({ player }) => {
  await newGame(player);
  await player.visit("add-command");
  for (const [level, name] of [["Army", "Lee"], ["Corps", "Hill"], ["Division", "Heth"], ["Corps", "Ewell"], ["Division", "Early"]]) {
    await player.choose("Level", level);
    await player.type("Leader", name);
    await player.tap("Add, and another");
  }
  await player.sees("Added: Early's division (Early 2), under Ewell's corps");
});

test("a division is added from its corps, and the next keeps its level and parent", async ({ player }) => {
  await newGame(player);
  await player.visit("add-command");
  await player.type("Leader", "Lee");
  await player.tap("Add, and another");
  await player.type("Leader", "Ewell");
  await player.tap("Add command");
  await player.visit("army");
  const taps = await player.countTaps(async () => {
    await player.follow("Add to Ewell 2");
    for (const [name, button] of [["Early", "Add, and another"], ["Rodes", "Add command"]]) {
      await player.type("Leader", name);
      await player.tap(button);
    }
  });
  expect(taps).toBe(3);
  await player.follow("Rodes 2");
  await player.sees("Division under Ewell");
});
