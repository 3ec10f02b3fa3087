// Starting a scenario, passing one on, and the end of the game.
import { readFileSync } from "node:fs";
import { expect, importRoster, newGame, roster, take, test, waitUntilOffline } from "./support/app.js";

const SAMPLE = readFileSync("tests/scenarios/v1.json", "utf8");

async function start(player, name, ...seat) {
  await player.tap("New game");
  const box = { 5: "In their Quiet Fields II", 6: "Gaines Mill", 7: "Malvern Hill" }[name[0]];
  if (!name.startsWith("6.1")) await player.press(player.page.getByText(`${box}: `));
  await player.follow(name);
  await player.tap(...seat, "Start game");
}

async function endGame(player) {
  await player.tap("End game", "Yes, end it", "Chronicle");
  await player.isAt("Chronicle");
}

const claim = (page, title) => page.getByRole("listitem").filter({ hasText: title });

test("Gaines Mill 6.1 from Home to its chronicle, offline, on one phone", async ({ player, page, host }) => {
  test.slow();
  await player.open();
  await waitUntilOffline(page);
  await host.stop();
  await player.reload();
  const taps = await player.countTaps(async () => {
    await start(player, "6.1 Bloodbath at Mechanicsville", "Both sides");
    await take(player, "Confederate");
  });
  expect(taps).toBe(5);
  await player.isAt("16:00 · Command");
  await player.sees("Attacking: Assault Beaver Dam Creek", "wait in reserve");
  await player.doesNotSee("Ellerson");

  await player.tab("Losses");
  for (let count = 0; count < 4; count += 1) await player.press(page.locator(".brigade", { hasText: "Pender" }).getByRole("button", { name: "+X casualty" }));
  await player.tab("Turn");
  await player.tap("End turn");
  await take(player, "Union");

  await player.writeOrder({ to: "Porter 3", distance: 10, text: "Bring up Morell" });
  await expect(player.button("Send order")).toHaveCount(0);
  await player.choose("McClellan's rating", "0");
  await player.reads({ value: 3 });
  await player.sees("Arrives 17:00");
  await player.tap("Send order");
  await player.tab("Losses");
  for (let count = 0; count < 3; count += 1) await player.press(page.locator(".brigade", { hasText: "Seymour" }).getByRole("button", { name: "+X casualty" }));
  await player.menu("Victory");
  await expect(claim(page, "Confederate casualties")).toContainText("secret");
  await player.sees("Confederate points: 12", "Union points: ?");
  await player.visit("chronicle");
  await player.isAt("Victory");
  await player.visit("turn");

  for (let turn = 1; turn < 9; turn += 1) {
    await player.tap("End turn");
    await take(player, "Confederate");
    await player.tap("End turn");
    await take(player, "Union");
    if (turn === 2) await player.choose("#4 Porter: acceptance", "7");
    if (turn === 3) await player.choose("#4 Porter, D1: accepted on 1–2", "2");
  }
  await player.isAt("20:00 · Command");
  await player.sees("This is the last turn");
  await player.tap("Victory sheet", "End game", "Cancel");
  await player.sees("Union points: ?");
  await endGame(player);

  await player.sees("Confederate victory. Confederate 12, Union 12.", "Casualties: Confederate 4, Union 3");
  const [confederate, union] = await page.getByRole("table", { name: "Turn by turn" }).getByRole("cell").allTextContents();
  expect(confederate).toMatch(/Assault Beaver Dam Creek.*P-AH Pender: casualties 0 → 4/s);
  expect(union).toMatch(/Bring up Morell.*16:00 sent, arrives 17:00.*17:00 rolled 7, D1.*17:30 rolled 2, Accepted/s);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: /^Casualties so far/ })).toBeVisible();
  await expect(player.button("Print")).toBeHidden();
});

test("a rating is asked for once, and remembered for the box's other scenarios", async ({ player }) => {
  await player.open();
  await start(player, "5.1 The Cornfield", "Union");
  await player.tap("Begin my turn", "Hooker was fired on last turn");
  await player.doesNotSee("Needs");
  await player.choose("Hooker's rating", "3");
  await player.reads({ needed: 3 });
  await player.tap("Home");
  await start(player, "5.5 The Battle of Antietam");
  await player.sees("1 Corps · Hooker 3", "12 Corps · Mansfield ?");
  await player.tap("More: McClellan points");
  await player.menu("Victory");
  await player.tap("Sharpsburg, held by the Union");
  await player.type("Confederate casualties", "33");
  await player.tap("Set: Confederate casualties");
  await player.sees("Union points: ?");
  const untold = player.page.getByRole("button", { name: /^No: / });
  while (await untold.count()) await player.press(untold.first());
  await player.sees("As it stands: Union massive victory. Confederate 7, Union 23.");
});

test("Gettysburg's first morning is saved as a scenario, and opens whole on another phone", async ({ player, page }) => {
  await newGame(player, { "Who uses this phone": "Solo" }, { "First turn": "8:30" });
  await importRoster(player, roster("first-morning"));
  await player.tab("Turn");
  const report = () => page.getByRole("list", { name: "Morning report" }).textContent();
  const before = await report();
  await player.tap("End turn", "End turn");
  await player.menu("Save as scenario");
  await player.type("Name of the scenario", "First morning");
  await player.type("Last turn (optional)", "14:00");
  await player.tap("Save as scenario");
  await player.sees("12 turns from 8:30");
  const file = await player.download("Download");
  await player.tap("Remove from this phone", "Yes, remove it");
  await player.doesNotSee("First morning");

  await player.open("#/import");
  await player.type("Or paste its text", file);
  await player.tap("Import pasted text");
  await player.isAt("First morning");
  await player.open("#/new");
  await player.follow("First morning");
  await player.tap("Start game");
  expect(await report()).toBe(before);
});

test("a mistake in a scenario is named by its place, and nothing is kept", async ({ player }) => {
  await player.open("#/import");
  await player.pickFile(SAMPLE.replace('"to": "9 Corps"', '"to": "<b>9</b>"'));
  await player.sees("In union, order 1: No command of this side is named “<b>9</b>”.");
  await player.open("#/new");
  await player.sees("6.5 Gaines Mill");
  await player.doesNotSee("Your scenarios");
});

test("with a phone each, the chronicle takes the opponent's backup, and keeps it", async ({ player, page }) => {
  await player.open();
  await start(player, "6.5 Gaines Mill", "Union");
  await player.visit("victory");
  await endGame(player);
  await player.follow("Make the file for him");
  const union = await player.download("Download");
  await player.open("#/");
  await start(player, "6.5 Gaines Mill", "Confederate");
  await player.menu("Back up");
  const own = await player.download("Download");
  await player.visit("victory");
  await endGame(player);
  await player.pickFile(own);
  await player.sees("That file is not the Union player's own side.");
  await player.pickFile(union);
  await player.sees("Hold Boatswain's Swamp", "Casualties: Confederate 16, Union 3", "Make the file for him");
  await player.reload();
  await expect(page.getByRole("table", { name: "Turn by turn" })).toContainText("Hold Boatswain's Swamp");
  await player.visit("turn");
  await player.sees("Game over");
  await player.doesNotSee("Due now");
});

test("Glendale starts in five taps, and its victory sheet shows each test and why", async ({ player, page }) => {
  await player.open();
  await start(player, "7.2 Glendale", "Solo");
  expect(player.taps).toBeLessThanOrEqual(5);
  await player.sees("Take the Quaker Road", "White Oak Bridge is down");
  await player.visit("victory");
  await player.sees("As it stands: Draw.", "Confederate casualties since the start (0) must be at least 1.5 × Union casualties since the start (0)");
  await player.tap(/^A hex of the Willis Church Road/);
  await player.sees("As it stands: Confederate major victory.");
  await expect(claim(page, "The road is cut")).toContainText("yes");
});

test("New game does not shift as the scenarios load", async ({ player, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/scenarios.json", (route) => held.then(() => route.continue()));
  await player.open("#/new");
  const before = await player.group("Rules").boundingBox();
  release();
  await player.sees("A small one to begin with", "Malvern Hill: 5 scenarios");
  expect(await player.group("Rules").boundingBox()).toEqual(before);
});
