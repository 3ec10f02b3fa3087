// Fire, close combat and the loss sheets, with the brigades of Gaines Mill.
import { expect, importRoster, newGame, roster, take, test } from "./support/app.js";

const LEADERS = `side,command,level,parent,leader,rating,wrecked_at
Confederate,Army of Northern Virginia,army,,Lee,2,
Confederate,Valley Army,corps,Army of Northern Virginia,Jackson,0,
Confederate,Ewell's division,division,Valley Army,Ewell,3,2
Confederate,Winder's division,division,Valley Army,Winder,3,3
Confederate,Whiting's division,division,Valley Army,Whiting,2,2
Union,Army of the Potomac,army,,McClellan,2,
Union,5 Corps,corps,Army of the Potomac,Porter,3,
Union,Morell's division,division,5 Corps,Morell,2,3`;

async function gainesMill(player, seating, time = "14:30") {
  await newGame(player, { "Who uses this phone": seating }, { "First turn": time });
  if (seating === "Both sides") await take(player, "Confederate");
  await importRoster(player, LEADERS);
  await importRoster(player, roster("gaines-mill-brigades"));
}

async function pick(player, name, group = "Target") {
  await player.choose(group, "All");
  await player.choose("All brigades", name);
}

async function enter(player, dice) {
  for (const [roll, face] of dice) await player.choose(`${roll} roll`, String(face));
}

const DISORGANIZING = [["Fire", 8], ["Rounding", 2], ["Stragglers", 4], ["Morale", 62]];

const placesOfKeys = (page) =>
  page.locator(".keypad .keys:not(.four) > button, .dice-dock button").evaluateAll((keys) => keys.filter((key) => key.closest(".keys, .dice")).map((key) => JSON.stringify(key.getBoundingClientRect())));

const row = (player, name) => player.page.locator(".brigade", { hasText: name }).first();

async function mark(player, name, button, times = 1) {
  for (let count = 0; count < times; count += 1) await player.press(row(player, name).getByRole("button", { name: button }));
}

test("Undo takes back the dice of a fire that is half entered, and only then the tap before it", async ({ player }) => {
  await gainesMill(player, "Solo");
  await player.tab("Turn");
  await player.tap("Move HQ");
  await player.tab("Fire");
  await player.tap("On to Off. fire", "+A at range 1");
  await pick(player, "Carroll");
  await enter(player, [["Fire", 9]]);
  await player.tap("Undo: The dice tapped so far");
  await expect(player.group("Fire roll")).toBeVisible();
  await expect(player.button("Undo: HQ moved")).toBeVisible();
});

test("two firers at a brigade of the front take 4 taps, or 7 with real dice, and no key moves", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await gainesMill(player, "Solo");
  await player.tab("Fire");
  await player.tap("On to Off. fire");
  const places = await placesOfKeys(page);
  await player.tap("+A at range 1", "+B at range 1", "Flank", "Slope");
  await pick(player, "Kimball");
  expect(await placesOfKeys(page)).toEqual(places);
  await enter(player, [["Fire", 2], ["Rounding", 1], ["Stragglers", 1], ["Morale", 21]]);
  await player.tap("+A at range 1", "+B at range 1");
  await pick(player, "Carroll");
  await player.reads({ column: "5–6", "mean-casualties": "1.17", "p-retreat": "25.0", "p-rout": "2.8" });
  await enter(player, DISORGANIZING);
  await player.sees("Carroll: disorganized, back 1", "1 casualty, 2 stragglers", "fires as AA");
  expect(await placesOfKeys(page)).toEqual(places);
  expect(await page.locator(".keypad").evaluate((pad) => pad.scrollHeight - pad.clientHeight)).toBe(0);

  const aim = () => player.tap("+A at range 1", "+B at range 1", "Carroll");
  const byHand = await player.countTaps(() => aim().then(() => enter(player, DISORGANIZING)));
  const byTheApp = await player.countTaps(() => aim().then(() => player.tap("Roll")));
  expect([byTheApp, byHand]).toEqual([4, 7]);
  await player.menu("History");
  await expect(page.locator(".event", { hasText: "Fire at 4-1-1" })).toHaveCount(3);
});

test("a brigade's state is kept into the next turn, aged at Rally, and put right with one tap", async ({ player }) => {
  await gainesMill(player, "One side");
  await player.tab("Fire");
  await player.tap("Column 5–6");
  await pick(player, "Archer");
  await enter(player, [["Fire", 8], ["Rounding", 2], ["Stragglers", 4], ["Morale", 64]]);
  await player.sees("Say: “disorganized, back 1”");
  await player.tab("Turn");
  await player.tap("Rally");
  await player.sees("Change these markers", "DG → Sh");
  await player.tap("End turn", "Off. fire", "Column 1", "Archer");
  await expect(player.button("Sh: shaken")).toHaveAttribute("aria-description", "kept");
  await player.tap("Sh: shaken");
  await expect(player.button("Sh: shaken")).toHaveAttribute("aria-pressed", "false");
  await enter(player, [["Fire", 12], ["Stragglers", 6], ["Morale", 66]]);
  await player.tap("On to My turn");
  await player.isAt("15:00 · Command");
  await player.sees("While you were away", "routed");
});

test("a turn of fighting wrecks a division, which changes the next stoppage check", async ({ player }) => {
  await gainesMill(player, "One side");
  await player.visit("record-order");
  await player.choose("To", "Jackson 0");
  await player.tap("Attack", "Record order");
  await player.tab("Turn");
  await player.tap("Jackson was fired on last turn");
  await player.reads({ needed: 4 });
  await player.tap("Jackson was fired on last turn", "End turn");

  await player.tab("Losses");
  await mark(player, "Hood", "+X casualty", 12);
  await expect(row(player, "Hood")).toContainText("Wrecked");
  await mark(player, "Law", "+X casualty", 2);
  await player.tab("Fire");
  await player.tap("On to Off. fire", /^Column 21/);
  await pick(player, "Law");
  await player.tap("Leader", "+2");
  await enter(player, [["Fire", 12], ["Stragglers", 6], ["Morale", 66], ["Leader loss", 2]]);
  await player.sees("routed, back 2", "leader killed", "small-arms firers are low", "division is wrecked");
  await player.tab("Turn");
  await player.choose("Leader hit", "Whiting 2");
  await player.choose("Replacement's rating", "1");
  await player.tap("Fill the post");
  await player.doesNotSee("Who needs a successor?");

  await player.tap("Begin my turn");
  await player.sees("1 of 3 wrecked", "1 wrecked");
  await player.reads({ needed: 7 });
});

test("behind the curtain a fire shows only what goes on the map, until the sheets are opened", async ({ player, page }) => {
  await gainesMill(player, "Both sides");
  await player.tab("Fire");
  await player.tap("On to Off. fire", "+A at range 1", "+B at range 1");
  await pick(player, "Carroll");
  await player.reads({ column: "5–6" });
  await expect(page.locator("output[name=p-retreat]")).toHaveCount(0);
  await enter(player, DISORGANIZING);
  await player.sees("Carroll: disorganized, back 1");
  const secrets = /casualt(y|ies) \d|\d casualt|\d straggler|morale C|strength 2|row 6|Boxes/;
  expect(await page.locator("#app").innerHTML()).not.toMatch(secrets);
  await player.menu("History");
  expect(await page.locator(".event").first().innerHTML()).not.toMatch(secrets);
  for (const path of ["brigade/b-3", "division/b-3"]) {
    await player.visit(path);
    await player.isAt("Broken link");
  }
  await player.visit("losses");
  await expect(page.getByRole("main")).not.toContainText("Carroll");
  await expect(page.locator(".last")).toHaveText("Fire at 4-1-1 Carroll: disorganized, back 1. Rolled 8");

  await player.follow("Tally and ammunition");
  await player.tap("Both players see both loss sheets", "Open the sheets", "Back", "Union");
  await expect(row(player, "Carroll").getByRole("img")).toHaveAccessibleName(/casualties 1, stragglers 2/);
  await expect(row(player, "Carroll").getByRole("button")).toHaveCount(0);
});

test("a close combat shows its chance first, and goes on after a reload", async ({ player, page }) => {
  await gainesMill(player, "Solo");
  await player.tab("Fire");
  await player.tap("Close combat");
  await pick(player, "Archer", "Attacker");
  await pick(player, "Carroll", "Defender");
  await expect(page.locator("output[name=p-take]")).toHaveText(/^\d\d\.\d$/);
  await enter(player, [["Fire", 3], ["Stragglers", 1]]);
  await player.reload();
  await player.sees("Fire 3: 1", "The attacker fires. Fire roll");
  await enter(player, [["Fire", 7], ["Rounding", 6], ["Stragglers", 1], ["Morale", 11], ["Morale", 66], ["Morale", 11]]);
  await player.sees("Takes the hex", "2 casualties, 4 stragglers");
  await player.tap("Done");
  await player.isAt("Defensive fire");
});

test("a player with no orders keeps a sheet by hand, and recovers stragglers on the hour", async ({ player }) => {
  await newGame(player, {}, { "First turn": "9:30" });
  await player.tab("Losses");
  await player.tap("Add brigade");
  await player.type("ID on the counter", "=2-1");
  await player.choose("Morale", "C");
  await player.type("Boxes in all", "4");
  await player.type("Wrecked at", "5");
  await player.tap("Add brigade");
  await player.sees("22.0");
  await player.type("Wrecked at", "2");
  await player.tap("Add brigade");
  await player.touchRepeatedly(row(player, "=2-1").getByRole("button", { name: "+/" }), 5, 120);
  await player.sees("eliminated", "than boxes, 4", "Rule\u00a022.0");
  await player.tab("Turn");
  await player.doesNotSee("may recover");
  await player.tap("End turn", "My turn", "Recover", "=2-1", "Rally");
  await enter(player, [["Recovery", 4]]);
  await player.sees("1 straggler recovered, returns to the map");
  await player.visit("roster");
  expect(await player.download("Export brigades")).toContain("Confederate,'=2-1,,,infantry,C,4,2,,,3,");
});

test("with a phone each the firer says his points and pays for his guns", async ({ player }) => {
  await gainesMill(player, "One side");
  await player.visit("tally");
  await player.type("Artillery ammunition", "10");
  await player.tap("Set totals");
  await player.visit("fire");
  await player.tap("On to Off. fire", "+Guns", "+5 guns at range 2–3", "+Guns", "+4 guns at range 2–3");
  await player.sees("Say: “Column 5–6, guns only”", "spends 2 ammunition");
  await player.tap("Fired");
  await player.visit("tally");
  await expect(player.box("Artillery ammunition")).toHaveValue("8");
});

const LINKS = {
  "fire?points=6&morale=c": { "mean-casualties": "1.17", "p-retreat": "25.0" },
  "fire?points=0.5&night=1&morale=e&state=routed": { column: "<1" },
  "fire?points=6&morale=c&to-wreck=5&roll=8&half=2&straggle=4&check=62": { casualties: 1, stragglers: 2, retreat: 1 },
  "fire?points=6&trench=1&slope=1&flank=1&roll=8&half=2&straggle=4&check=44": { casualties: 1, stragglers: 2, retreat: 0 },
  "fire?firers=3-3.3-3.3-3&roll=2&half=1&straggle=1&check=13": { casualties: 0, stragglers: 0, retreat: 0 },
  "fire?firers=5-1&target=guns&guns=3&roll=12&check=13": { "guns-lost": 2 },
  "close-combat?defender-state=routed&attacker-fire.roll=2&attacker-fire.straggle=1&defender.check=11&beaten.check=11": { taken: 1 },
  "morale-check?morale=c": { "p-retreat": "25.0" },
  "stragglers?morale=b&cause=second-march&straggle=5": { stragglers: 2 },
  "recovery?morale=b&recover=4&night=1": { recovered: 2 },
  "gun-loss?battery=4&gun-loss=5": { "guns-lost": 2 },
  "extended-line?level=ab&hexes=3": { levels: "B, B, B" },
};

test("each combat calculator's link gives its figures", async ({ player }) => {
  for (const [link, figures] of Object.entries(LINKS)) {
    await player.open(`#/calc/${link}`);
    await player.reads(figures);
    await player.doesNotSee("is not used");
  }
  await player.open("#/calc/rally?rating=3&rally=5");
  await player.sees("Rally 5: disorganized");
  await player.tap("Again", "Roll");
  expect(player.page.url()).toMatch(/rating=3&rally=[1-6]$/);
});

test("bad input to a fire is named with its rule, and gives no figure", async ({ player, page }) => {
  const faults = {
    "roll=8&check=17": ["check is “17”", "Rule\u00a024.2"],
    "firers=11-1": ["at most 10 gun points, not 11", "Rule\u00a020.3"],
    "firers=a-3": ["Small arms reach 2 hexes, not 3", "Rule\u00a020.3"],
    "morale=f": ["morale is “f”"],
    "points=lots": ["points is “lots”"],
    "flank=2": ["flank is “2”"],
    "to-wreck=-1": ["to-wreck is “-1”"],
    "points=0": ["0 points"],
  };
  for (const [inputs, words] of Object.entries(faults)) {
    await player.open(`#/calc/fire?${inputs}`);
    await player.sees(...words);
    await expect(page.locator("output[name=casualties], output[name=mean-casualties]")).toHaveCount(0);
  }
});
