// Nothing that a player made leaks, vanishes or is miscounted on its way out of a game.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { Player } from "./support/player.js";

const SCENARIO = readFileSync("tests/scenarios/v1.json", "utf8");

async function start(player, scenario, choices) {
  await player.open(`#/scenario/${scenario}`);
  for (const [group, name] of Object.entries(choices)) await player.choose(group, name);
  await player.tap("Start game");
}

async function anotherPhone(browser, player) {
  return new Player(await (await browser.newContext()).newPage(), player.url);
}

test("with a phone each, both name the same winner once the files are exchanged, and Home has no second game", async ({ player, browser }) => {
  const phones = [player, await anotherPhone(browser, player)];
  const files = [];
  for (const [place, phone] of phones.entries()) {
    await start(phone, "gaines-mill-6-1", { "Your side": ["Confederate", "Union"][place] });
    await phone.visit("tally");
    await phone.page.locator("#input-earlier").fill(String(4 + place));
    await phone.press(phone.page.locator(".foot .primary"));
    await phone.visit("victory");
    await phone.tap("End game", "Yes, end it");
    await phone.sees("No winner yet.");
    await phone.follow("Make the file for him");
    await phone.sees("He takes it in on his victory sheet.");
    files.push(await phone.download("Download"));
    await phone.tap("Back");
  }
  for (const [place, phone] of phones.entries()) {
    await phone.pickFile(files[1 - place]);
    await phone.sees("Confederate victory. Confederate 20, Union 12.", "Your opponent's file:", "ended at");
  }
  await player.tap("Back", "Home");
  await expect(player.page.getByRole("link", { name: /played/ })).toHaveCount(1);
});

test("a backup of a curtained game is told in its history", async ({ player, page }) => {
  await start(player, "gaines-mill-6-1", { "Who uses this phone": "Both sides" });
  await player.press(page.getByRole("button", { name: /Confederate/ }));
  await player.visit("backup");
  expect(await player.download("Download")).toContain("backed_up");
  await player.visit("history");
  await player.sees("A backup of both sides was made");
});

test("a corrected scenario is told from the earlier one, both come back from a backup, and removing one asks first", async ({ player, browser }) => {
  const { name } = JSON.parse(SCENARIO);
  for (const text of [SCENARIO, SCENARIO, SCENARIO.replace('"points": 4', '"points": 5')]) {
    await player.open("#/import");
    await player.pickFile(text);
    await player.sees("Kept on this phone");
  }
  await player.tap("Remove from this phone", "Cancel");
  await player.open("#/backup");
  const [backup, other] = [await player.download("Download"), await anotherPhone(browser, player)];
  await other.open("#/import");
  await other.pickFile(backup);
  await other.sees("2 scenarios under New game.");
  await other.tap("New game");
  await other.sees(`${name} (earlier 1)`);
});

test("a calculator's link carries the house charts", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open(`#/calc/acceptance?hq=moving&charts=${encodeURIComponent('{"settings":[["moving-hq",-3]],"cells":[],"hq_rule_off":false}')}`);
  await player.reads({ value: 1 });
  await player.tap("Copy link");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("moving-hq");
});

for (const [link, input] of [["stragglers?roll=5", "roll"], ["morale?ef=5&lots=40", "lots"], ["acceptance?charts=x", "charts"]]) {
  test(`${link} names the input that it cannot take, and shows no figure`, async ({ player, page }) => {
    await player.open(`#/calc/${link}`);
    await player.sees(`The link's “${input}”`);
    await expect(page.locator("output")).toHaveCount(0);
  });
}

test("the close combat calculator takes a share of an extended line and a column that forms line", async ({ player, page }) => {
  const chance = async (inputs) => {
    await player.open(`#/calc/close-combat?${inputs}`);
    return Number(await page.locator("output[name=p-take]").innerText());
  };
  expect(await chance("defender-share=b")).toBeGreaterThan(await chance(""));
  expect(await chance("attacker-in-column=1&attacker-forms-line=1")).toBeGreaterThan(await chance("attacker-in-column=1"));
});

test("Home lists the game that was played last first, though the clock has been set back", async ({ player, page }) => {
  await player.open("#/sample");
  await player.isAt("9:30 · Command");
  await page.clock.setFixedTime(new Date("2001-01-01"));
  await player.tap("Home", "Sample game", "A commander and his friends", "Home");
  await expect(page.getByRole("link", { name: /played/ }).first()).toContainText("the commander");
});

test("in Solo, Import or export on the Union's sheet is the Union's", async ({ player }) => {
  await start(player, "gaines-mill-6-1", { "Who uses this phone": "Solo" });
  await player.tab("Losses");
  await player.tap("Union", "Import or export");
  expect(await player.download("Export brigades")).not.toContain("Confederate");
});

test("the longest row of boxes goes on in further lines, at full size", async ({ player, page }) => {
  await player.startBothSystems();
  await player.visit("roster");
  await player.type("Or paste cells, with their header row", "brigade,morale,boxes,wrecked_at\n1-A,B,99,50");
  await player.tap("Import");
  await player.visit("losses");
  const scale = await page.getByRole("img", { name: /^Boxes 99/ }).evaluate((row) => row.getScreenCTM().a);
  expect(scale).toBeGreaterThan(0.7);
});

test("an opponent's side that save format 2 kept on Home is taken into its game", async ({ player, page }) => {
  const ids = [];
  for (const side of ["Union", "Confederate"]) {
    await start(player, "gaines-mill-6-1", { "Your side": side });
    await player.visit("victory");
    await player.tap("End game", "Yes, end it");
    ids.push(/game\/([^/]+)/.exec(page.url())[1]);
  }
  await page.evaluate(([union, own]) => localStorage.setItem(`adjutant:draft/${own}/a/chronicle`, `opponent=${union}`), ids);
  await player.tap("Chronicle");
  await player.sees("Your opponent's file:", "Hold Beaver Dam Creek");
});
