// The controls for putting things right. The rules themselves are tested natively.
import { expect, importRoster, newGame, sevenDays, test } from "./support/app.js";

const CELLS = "Or paste cells, with their header row";

test("correcting Accepted to D1 restores the order before it, rolls next turn, and is told in the history", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tab("Orders");
  await player.tap("Record existing order", "Forrest 4", "Record order");
  await player.tab("Turn");
  await player.sendOrder({ to: "Forrest 4", method: "In person" });
  await player.choose("#2 Forrest: acceptance", "9");
  await player.visit("correct-order/2");
  await player.tap("Correct");
  await player.sees("That would change nothing.");
  await player.tap("D1", "Complex", "Correct");
  await player.sees("Points 2 of 8", "D1, next roll 9:30");
  await player.doesNotSee("Due now");
  await player.press(page.getByRole("button", { name: /^Undo/ }));
  await player.press(page.getByRole("button", { name: /^Redo/ }));
  await expect(page.getByRole("status").filter({ hasText: "Redone: #2 Forrest corrected" })).toHaveCount(1);
  await player.follow("History");
  await player.sees("status from Accepted to D1", "cost from 4 to 6", "#1 Forrest corrected: status from Replaced to Accepted");
});

test("an order keeps a removed receiver, and its goals can be edited, printed and exported", async ({ player, page }) => {
  await sevenDays(player, "One side");
  await player.tab("Turn");
  await player.sendOrder({ to: "Longstreet 4", method: "Oral", distance: 30 });
  await player.writeOrder({ to: "Jackson 0", method: "Oral", distance: 30 });
  await player.tap("Divisional goals", "A goal for Ewell", "Other modifier", "Less: Acceptance value", "Send order");
  await player.visit("correct-order/2");
  await player.type("Ewell's goal (optional)", "Take the mill");
  await player.tap("Correct");
  await player.tab("Army");
  await player.follow("Longstreet 4");
  await player.tap("Correct", "Remove command");
  await player.visit("correct-order/1");
  await player.type("Text (optional)", "Hold");
  await player.tap("Correct");
  await player.sees("#1 Longstreet corrected: text from none to “Hold”");

  await player.visit("orders?status=open");
  expect(await player.download("Export CSV")).toContain("Goal for Ewell (complex) Take the mill\nAcceptance value −1");
  await page.emulateMedia({ media: "print" });
  for (const text of ["1 order of 2. Filtered: Open", "Goal for Ewell (complex) Take the mill", "Acceptance value −1"]) {
    await expect(page.getByText(text)).toBeVisible();
  }
});

test("a late order takes the HQ as it stood in the Command Phase", async ({ player }) => {
  await player.startBothSystems();
  await player.tap("Move HQ", "Write order");
  await player.press(player.page.getByRole("button", { name: /^Written before the move/ }));
  await expect(player.button("Stationary")).toHaveAttribute("aria-pressed", "true");
});

test("a jump of the clock counts the rolls owed, and they can be rolled or waived at once", async ({ player, page }) => {
  await player.startBothSystems();
  for (const to of ["Polk 1", "Forrest 4"]) await player.sendOrder({ to, method: "Oral", distance: 10 });
  await player.follow("Correct the clock");
  await player.tap("11:00", "Correct");
  await player.sees("Up to 6 rolls owed");
  await player.tap("Roll the rest");
  await player.doesNotSee("Owed from");
  await player.press(page.getByRole("button", { name: /^Undo: #1 Polk: app rolled/ }));
  await player.tap("Waive them");
  await player.sees("Waived up to 6 rolls", "Due now");
});

test("the HQ comes to another cell only after the question whether it moved", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("federation/a-2");
  await player.tap("Commander here");
  await player.sees("Is going to 15/29 its move, or a correction?");
  await player.tap("Correction", "Take off the field");
  await player.visit("field");
  await player.sees("Tap a cell to place federation 2.");
  await player.tapCell(20, 31);
  await player.tap("Move HQ");
  await player.sees("HQ moving");
});

test("the next battle asks first if this one has no winner", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("battle-end");
  await player.tap("Next battle");
  await player.sees("This battle has no winner");
  await player.tap("Do it anyway");
  await player.sees("Tap a cell to place federation 1.");
});

test("a roster's preview says what is new, what changes and what it passed over, for the side that is chosen", async ({ player }) => {
  await newGame(player, { Rules: "Both", "Who uses this phone": "Solo" }, { "Army commander": "Lee" });
  await importRoster(player, "command,level,leader,rating\nFirst,corps,Hill,1");
  await player.visit("roster");
  await player.type(CELLS, "name,type,parent,leader,rating,Notes\nFirst,corps,,Hill,３,old\nHeth,division,First,Heth,2,");
  await player.sees("1 new, 1 changed, 0 unchanged", "rating from 1 to 3", "Confederate division under First", "Columns passed over: “Notes”");
  await player.choose("Army", "Union");
  await player.sees("3 new, 0 changed", "Union corps under Union army");
  await player.tap("Import");
  await player.visit("roster");
  expect(await player.download("Export leaders")).toContain("Union,Heth,division,First");
  await player.pickFile(Buffer.alloc(19_000_000, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"));
  await player.sees("This file is not text");
});

test("a new game that would not get the earlier one's armies does not start", async ({ player }) => {
  await newGame(player, {}, { "Army commander": "Lee", "Name of the game (optional)": "First day" });
  await player.open("#/new");
  await player.choose("Your side", "Union");
  await player.tap("Armies of an earlier game", "First day", "Start game");
  await player.sees("The earlier game has no Union commands.");
});
