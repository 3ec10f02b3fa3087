import { readdirSync, readFileSync } from "node:fs";
import { expect, importRoster, newGame, roster, test } from "./support/app.js";

test("a copied backup, pasted in beside its own game, keeps both", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.startBothSystems();
  await player.menu("Back up");
  await player.tap("Copy");
  await player.sees("Copied.");
  await player.tap("Back", "Back", "End turn", "Home", "Import");
  await player.type("Or paste its text", await page.evaluate(() => navigator.clipboard.readText()));
  await player.tap("Import pasted text");
  await player.sees("both are kept", "· 9:00", "· 9:30");
});

test("the share sheet gets the backup as a text file", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => files[0].type === "text/plain";
    navigator.share = async ({ files }) => void (window.shared = await files[0].text());
  });
  await player.startBothSystems();
  await player.menu("Back up");
  await player.tap("Share");
  await player.sees("Shared.");
  expect(await page.evaluate(() => window.shared)).toBe(await player.download("Download"));
});

test("one side can be exported alone, and plays on as a one-side game", async ({ player }) => {
  await newGame(player, { "Who uses this phone": "Solo" });
  await importRoster(player, roster("seven-days-leaders"));
  await player.tab("Turn");
  await player.sendOrder({ to: "Jackson 0", distance: 10, text: "Flank march" });
  await player.tap("End turn");
  await player.sendOrder({ to: "Porter 3", distance: 10, text: "Hold the creek" });
  await player.menu("Back up");
  await player.sees("The whole game, with its secret orders");
  await player.tap("Union side only");
  const backup = await player.download("Download");
  expect(backup).not.toMatch(/Jackson|Flank march/);
  await player.open("#/import");
  await player.pickFile(backup);
  await player.follow("Civil War battle");
  await player.tap("End turn");
  await player.sees("#1 Porter: acceptance");
});

test("every frozen save opens in the app", async ({ player, page }) => {
  const files = readdirSync("tests/saves", { recursive: true }).filter((name) => name.endsWith(".json"));
  expect(files.length).toBeGreaterThanOrEqual(4);
  for (const name of files) {
    await player.open("#/import");
    await player.pickFile(readFileSync(`tests/saves/${name}`));
    await player.sees("Imported");
    await player.press(page.getByRole("listitem").first());
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Command|Movement|turn|Game over|Field|Pass the phone/);
  }
});

test("a file that is cut off, foreign or too large is refused by name, and nothing is added", async ({ player }) => {
  await player.startBothSystems();
  await player.menu("Back up");
  const backup = await player.download("Download");
  await player.open("#/import");
  const files = [
    [backup.slice(0, 900), "The backup is cut off."],
    ["[".repeat(100_000), "This is not an Adjutant backup."],
    ["\nDear Sir", "Line 2 does not begin a backup or a scenario"],
    [Buffer.from(backup, "utf16le"), "UTF-16 with no byte-order mark"],
    [backup.replace('"parent":0', '"parent":7'), "does not fit the game so far"],
    [Buffer.alloc(30_000_001, " "), "at most 30 MB"],
  ];
  for (const [file, message] of files) {
    await player.pickFile(file);
    await player.sees(message);
  }
  await player.open("#/backup");
  expect(JSON.parse(await player.download("Download")).games).toHaveLength(1);
});

test("pasted cells are previewed before anything changes, and their faults are named", async ({ player }) => {
  await newGame(player, { Rules: "Austerlitz battle" });
  await player.visit("roster");
  const box = "Or paste cells, with their header row";
  await player.type(box, "No.\tEF\tPosition\n1\t5,0\t19/33\n2\t4\t05-Mar\n1\t3\t2/2");
  await player.sees("Row 3, column position", "into a date", "Row 4, column number");
  await expect(player.button("Import")).toHaveCount(0);
  await player.type(box, "No.\tEF\tPosition\n1\t5,0\t19/33\n2\t4\t50/3");
  await player.sees("Row 3, column position: 50/3 is off the field");
  await player.type(box, "No.\tEF\tPosition\n1\t5,0\t19/33");
  await player.sees("1 federation for Army A", "Infantry, EF 5 · 19/33");
  await player.tap("Import");
  await player.sees("Federation 1 set");
});

test("rosters come out as they went in, and a new game can take an earlier one's armies", async ({ player }) => {
  await newGame(player, { Rules: "Both" }, { "Name of the game (optional)": "First day" });
  await importRoster(player, Buffer.from(`\ufeff${roster("federations").replaceAll(",", "\t")}`, "utf16le"));
  await importRoster(player, roster("seven-days-leaders"));
  await player.visit("roster");
  const lines = (csv) => csv.trim().split(/\r?\n/).sort();
  expect(lines(await player.download("Export federations"))).toEqual(lines(roster("federations")));
  expect(lines(await player.download("Export leaders"))).toEqual(lines(roster("seven-days-leaders")).filter((line) => !line.startsWith("Union")));

  await player.open("#/new");
  await player.tap("Both", "Armies of an earlier game", "First day", "Start game");
  await player.tab("Army");
  await player.sees("Whiting 2", "8 federations");
});
