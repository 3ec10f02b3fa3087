// A game with something on every screen, and the links to all of them.
import { readFileSync } from "node:fs";
import { roster } from "./app.js";

export const LONG_NAME = "Pierre Gustave Toutant-Beauregard of the Provisional Army";

export const OUTSIDE = [
  ...["", "order-log", "samples", "new", "scenario/gaines-mill-6-5", "scenario/none", "import", "settings", "backup", "reference", "reference?q=delay", "charts", "rules", "rulings", "rule/v5", "rule/area", "nowhere"],
  ...["acceptance?busy=1", "ways?hq=moving", "initiative", "stoppage", "influence", "morale?ef=99"].map((link) => `calc/${link}`),
  ...["fire?firers=a-1.5-3&leaders=2&guns=3&rows=1", "fire?roll=8&half=2&straggle=4", "fire?roll=2", "close-combat", "rally", "extended-line"].map((link) => `calc/${link}`),
];

export const IN_GAME = [
  ...["turn", "write/0", "ways/0", "initiative", "orders", "order/1", "record-order", "correct-order/2", "hq/0", "clock", "menu", "history"],
  ...["army", "command/0", "command/1", "initiative/1", "arrival/2", "reminders", "stopped", "add-command", "correct-command/3", "leader-loss/0", "modifiers", "house-charts", "roster", "reference", "backup"],
  ...["fire", "close-combat", "check/morale-check", "check/stragglers", "check/recovery", "check/gun-loss", "losses", "add-brigade", "brigade/a-0", "division/a-0", "tally", "victory", "save-scenario"],
  ...["field", "field-settings", "federations", "federations?order=best", "federation/a-2", "add-federations", "commander", "edit-commander"],
  ...["plan", "plan-rows", "turn-sheet", "replay", "morale/a-3", "shot-at/a", "shot-at/b", "battle-end"],
];

export async function busyGame(player) {
  await player.startBothSystems();
  await player.visit("add-command");
  await player.type("Leader", LONG_NAME);
  await player.tap("Add command");
  await player.sendOrder({ to: "Polk 1", method: "In person", type: "Attack", text: "Cross at Alexander's Bridge and attack as far as the La Fayette road." });
  await player.choose("#1 Polk: acceptance", "7");
  await player.tap("End turn");
  await player.sendOrder({ to: `${LONG_NAME} 2`, distance: 10 });
  await player.choose("#1 Polk, D1: accepted on 1–2", "1");
  await player.tap("Initiative", "Forrest 4");
  await player.choose("Initiative roll", "7");
  await player.tap("Do it anyway");
  await player.visit("add-command");
  await player.type("Leader", "Longstreet");
  await player.tap("Add command");
  await player.visit("arrival/4");
  await player.tap("Set arrival");
  await player.visit("stopped");
  await player.type("Note", LONG_NAME);
  await player.tap("Leave the note");
  await player.visit("turn");
  await player.tap("Polk is under fire", "Move HQ", "End turn");
  await player.writeOrder({ to: "Forrest 4", type: "Complex", distance: 24 });

  await player.visit("commander");
  await player.tap("Union", "Add commander", "Add commander");
  await player.type("Federation that he joins", "2");
  await player.tap("Join", "Confederate");
  await player.visit("shot-at/b");
  await player.type("Your roll, 00–99", "0");
  await player.tap("Enter roll", "Fail: federation 1");
  await player.visit("roster");
  await player.type("Or paste cells, with their header row", `brigade,name,parent,morale,boxes,wrecked_at,casualties,stragglers\n1-C,${LONG_NAME},Cheatham,C,31,4,2,2\n2-C,Smith,Cheatham,B,7,3,0,1`);
  await player.tap("Import");
  await player.visit("turn");
  await player.tap("My turn");
  await player.visit("fire");
  await player.tap("On to Off. fire", "+A at range 1");
  await player.visit("close-combat");
  await player.choose("Attacker", "All");
  await player.tap("Smith", "Morale C");
  await player.type("Strength, in unmarked boxes", "9");
  await player.tap("Roll");
  await player.visit("roster");
  await player.type("Or paste cells, with their header row", roster("seven-days-leaders"));
}

/** Calls `look(name)` on each screen of a busy game, and on each outside it. */
export async function everyScreen(player, look) {
  await busyGame(player);
  for (const path of IN_GAME) {
    await player.visit(path);
    await look(path);
  }
  await player.visit("field");
  await player.page.evaluate(() => new Promise(requestAnimationFrame));
  for (const tool of ["Terrain", "Best place for the commander", "Troops"]) {
    await player.tap(tool);
    await look(`field: ${tool}`);
  }
  await player.tap("Fit to the troops");
  await player.tapCell(19, 30);
  await look("field: picked");
  for (const path of OUTSIDE) {
    await player.open(`#/${path}`);
    await look(`/${path}`);
  }
  await player.open("#/place-commander");
  await player.isAt("Field");
  await look("field: empty");
  await player.tapCell(22, 35);
  await look("field: placing");
  await player.visit("morale/a-1");
  await look("a check with no EF");
  await player.open("#/import");
  await player.pickFile(readFileSync("tests/printouts/report.txt"));
  await player.isAt("AU-901, battle 12");
  await look("printout");
  await player.tap("Start game");
  await look("field: groups");
  await player.visit("groups");
  await look("groups");
  await player.open("#/import");
  await player.pickFile(readFileSync("tests/printouts/plan.txt"));
  await player.sees("Which game is it for?");
  await look("which game");
  await player.press(player.page.getByRole("button", { name: /^AU-901/ }));
  await player.tap("Import", "Plan");
  await player.type("Federations to pick", "13");
  for (const tool of ["Pick", "Best place", /^Check/]) {
    await player.tap(tool);
    await look(`plan: ${tool}`);
  }
  for (const path of ["plan-rows", "turn-sheet"]) {
    await player.visit(path);
    await look(`planned: ${path}`);
  }
  await player.open("#/import");
  await player.pickFile(readFileSync("tests/printouts/result.txt"));
  await player.isAt("Result of AU-901, battle 12");
  await look("result");
  await player.press(player.page.getByRole("button", { name: /^AU-901/ }));
  await player.sees("Deployment");
  await look("replay");
  await player.open("#/new");
  await player.tap("Both sides", "Start game");
  await look("curtain");

  await player.open("#/scenario/in-their-quiet-fields-5-5");
  await player.tap("Union", "Start game");
  for (const path of ["turn", "notes", "write/0", "victory"]) {
    await player.visit(path);
    await look(`Antietam: ${path}`);
  }
  await player.open("#/scenario/gaines-mill-6-5");
  await player.tap("Start game");
  await player.visit("victory");
  await player.tap("End game");
  await look("ending");
  await player.tap("Yes, end it", "Chronicle");
  await look("chronicle");
}
