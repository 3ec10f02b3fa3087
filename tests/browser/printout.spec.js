// A made-up turn report and plan. Whatever of the report must be kept nowhere has the word PRIVATE.
import { readFileSync } from "node:fs";
import { expect, inDatabase, test, waitUntilOffline } from "./support/app.js";

const REPORT = readFileSync("tests/printouts/report.txt");
const [TEXT, PLAN] = [REPORT.toString("latin1"), readFileSync("tests/printouts/plan.txt", "utf8")];

test.use({ viewport: { width: 360, height: 640 } });

async function expectNothingPrivate(page) {
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href, history.state]));
  const boxes = await page.locator("textarea").evaluateAll((all) => all.map(({ value }) => value));
  expect([stored, await page.content(), boxes, await inDatabase(page, "(store) => store.getAll()")].join()).not.toContain("PRIVATE");
}

test("offline, a report and a plan give the commander's cover at deployment", async ({ player, page, host }) => {
  await player.open("#/import");
  await waitUntilOffline(page);
  await host.stop();
  await player.pickFile(REPORT);
  await player.sees("HILL, ComC 19", "80 groups", "SULAYMÁN, ComC 14", "It has a small fortress");
  await player.touchRepeatedly(player.button("Start game"), 2, 120);
  await player.isAt("Field");
  await player.sees("Faces south");
  expect(await player.cellsOf("village")).toEqual(["30/8", "31/8"]);

  await player.tap("Home", "Import");
  await player.type("Or paste its text", PLAN);
  await player.tap("Import pasted text");
  await player.press(page.getByRole("button", { name: "AU-901, battle 12" }));
  await player.sees("4 starts put back", "23/3, since it may not enter the wall at 23/4");
  await player.tap("Import");
  await player.sees("8 friends get +1", "8 on a measuring line");
  expect([await player.cellsOf("token-host"), (await player.cellsOf("token-bonus")).length]).toEqual([["23/9"], 8]);
  await player.tap("Best place for the commander");
  await player.sees("Federation 13: 8 get +1", "front row · 8 on a measuring line", "2 rows back");
  await expectNothingPrivate(page);
});

test("each tap puts down the next group, and a drag lays a row", async ({ player, page }) => {
  await player.open("#/import");
  await player.pickFile(REPORT);
  await player.choose("Your army", "Morocco");
  await player.tap("Start game");
  await player.tapCell(23, 35);
  await player.drag([[await player.cellPoint(11, 32)], [await player.cellPoint(20, 33)], [await player.cellPoint(35, 32)]]);
  await player.sees("25 federations set (Morocco)", "Tap to place group 27");
  await page.getByRole("combobox", { name: "Next group" }).selectOption("99");
  for (const x of [11, 13, 15]) await player.tapCell(x, 39);
  await player.visit("groups");
  await player.sees("federation 100", "federation 27");
});

test("a pasted report is stored nowhere, whole or cut, and a cut one makes no battle", async ({ player, page }) => {
  await player.open("#/import");
  for (const [end, message] of [["Simulated battle", "hold no printout"], [" 30 >", "row 30 of the map is missing"]]) {
    await player.type("Or paste its text", TEXT.slice(0, TEXT.indexOf(end)));
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("PRIVATE");
    await player.tap("Import pasted text");
    await player.sees(message);
    await expectNothingPrivate(page);
  }
  expect(await inDatabase(page, "(store) => store.count()")).toBe(0);

  await player.open("#/place-commander");
  await player.isAt("Field");
  await player.visit("roster");
  await player.type("Or paste cells, with their header row", TEXT);
  await player.tap("Import it as a report");
  await player.isAt("AU-901, battle 12");
  await expectNothingPrivate(page);
});

test("the player picks his battle, and the arm of an unknown code", async ({ player }) => {
  await player.open("#/import");
  await player.pickFile(TEXT + TEXT.replaceAll("No. 12", "No. 13").replace(/\n {2}4 {2}\w\w/, "\n  4  Zz"));
  await player.tap("AU-901, battle 13", "Start game");
  await player.sees("Choose the arm of Zz.");
  await player.choose("The arm of Zz, in Great Britain", "Artillery");
  await player.tap("Start game");
  await player.visit("groups");
  await player.sees("Group 4 · Zz");
});
