// An Austerlitz battle from its plan to its replay, on the made-up battle 12.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

async function importFile(player, name) {
  await player.open("#/import");
  await player.pickFile(readFileSync(`tests/printouts/${name}.txt`));
}

const openInItsGame = (player) => player.press(player.page.getByRole("button", { name: /^AU-901/ }));

async function planned(player) {
  await importFile(player, "report");
  await player.tap("Start game");
  await player.isAt("Field");
  await importFile(player, "plan");
  await openInItsGame(player);
  await player.tap("Import", "Plan");
}

const coverAt = (player, stage) => expect(player.button(stage));

test("several federations are sent with one tap and given an order by name, and the cover follows", async ({ player, page }) => {
  await planned(player);
  await coverAt(player, "Destination 2").toHaveAttribute("aria-description", "8 get +1");
  await player.tap("Destination 2");
  await player.tapCell(23, 15);
  await player.tapCell(24, 15);
  await player.tapCell(23, 17);
  await coverAt(player, "Destination 2").toHaveAttribute("aria-description", "1 get +1");
  await page.getByRole("combobox", { name: "Order", exact: true }).selectOption({ label: "32 · Go to destination 1, fire at 2" });
  await coverAt(player, "Destination 2").toHaveAttribute("aria-description", "8 get +1");
  await player.press(page.getByRole("button", { name: /^Undo: Plan changed for federations 13 and 14/ }));
  await player.tap("Best place");
  await player.sees("Federation 13: 1 keep +1", "Destination 2 loses friends 9–12 and 15–17");
  await player.visit("federation/a-13");
  await player.sees("· 23/9", "destination 2 at 23/17");
});

test("a finding leads to its federation, and goes once it is mended", async ({ player, page }) => {
  await planned(player);
  await player.type("Federations to pick", "7");
  await player.tap("Pick");
  await page.getByRole("combobox", { name: "Order", exact: true }).selectOption("43");
  await player.tap("Put them down", /^Check/, "Federation 7: It follows, but its additional order names no leader.", "Orders");
  await page.getByRole("combobox", { name: "Additional order" }).selectOption("8");
  await player.sees("Federation 7", "To 17/15 in at least");
  await player.tap(/^Check/);
  await player.doesNotSee("It follows");
});

test("findings that say the same are one line, which picks all its federations to be mended at once", async ({ player, page }) => {
  await planned(player);
  await player.tap("Check 35", /^Each of federations 13–16, .*cannot take formation 2/, "Orders");
  await page.getByRole("combobox", { name: "Formation" }).selectOption("1");
  await player.tap(/^Check/);
  await player.doesNotSee("cannot take formation");
});

test("the sheet that is copied or exported comes back unchanged", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await planned(player);
  await player.tap("Sheet", "Copy");
  await player.sees("Paste it at cell C13");
  const exported = await player.download("Export CSV");
  for (const text of [await page.evaluate(() => navigator.clipboard.readText()), exported]) {
    await player.visit("roster");
    await player.type("Or paste cells, with their header row", text);
    await player.sees("0 new, 0 changed");
    await player.tap("Import");
    await player.visit("turn-sheet");
    expect(await player.download("Export CSV")).toBe(exported);
  }
});

test("a result is replayed round the commander, and is kept in its game", async ({ player, page }) => {
  await planned(player);
  await importFile(player, "result");
  await player.tap("Replay in its game");
  await player.sees("Deployment: 8 get +1");
  await page.getByRole("slider", { name: "Round" }).fill("20");
  await player.reload();
  await player.sees("Round 20: he flees, and none get +1", "At 23/18, with 8 friends in his area");
  await expect(player.button("Great Britain")).toHaveAttribute("aria-description", /morale level 40%\s80 federations, 1 fleeing/);
  await player.tapCell(22, 18);
  await player.sees("1,200 men at 22/18, fires at 12");
  await player.tap("Morocco");
  await page.getByRole("combobox", { name: "The commander's federation" }).selectOption("63");
  await player.sees("Round 20: 20 get +1", "A guess: where the enemy's commander rode");
  await page.getByRole("slider", { name: "Round" }).fill("25");
  await player.sees("Morocco wins", "SULAYMÁN ends at ComC 17");
  await player.visit("backup");
  expect(await player.download("Download")).not.toContain("PRIVATE");
});
