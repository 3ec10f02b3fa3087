import { expect, newGame, sevenDays, take, test } from "./support/app.js";

async function passTo(player, side) {
  await player.tap("End turn");
  await take(player, side);
}

async function openCommand(player, name) {
  await player.tab("Army");
  await player.follow(name);
}

async function backToTurn(player) {
  await player.tap("Back");
  await player.tab("Turn");
}

test("thirteen turns of Gaines Mill, from 16:00 into the night", async ({ player, page }) => {
  test.slow();
  await sevenDays(player, "Both sides", "16:00");

  await test.step("16:00: a second army, a clause, and the ways compared", async () => {
    await player.tap("Add command");
    await player.choose("Level", "Army");
    await player.type("Name of the command (optional)", "Richmond garrison");
    await player.tap("It has a commander", "Its HQ is on the map", "Add command");
    await player.tab("Turn");
    await player.sees("Points 12 of 12", "Richmond garrison: No commander", "No command points");

    await player.writeOrder({ to: "Jackson 0", method: "Oral", type: "Attack", distance: 10, text: "Turn their right" });
    await player.tap("Divisional goals", "A goal for Ewell", "Compare ways", "Use Written");
    await player.sees("Cost 8 of 12");
    await player.tap("Send order");
    const taps = await player.countTaps(async () => {
      await player.writeOrder({ to: "Longstreet 4", method: "Oral", type: "Simple" });
      await player.tap("≤10", "Send order");
    });
    expect(taps).toBeLessThanOrEqual(6);
    await passTo(player, "Union");

    await player.menu("Standing modifiers");
    await player.choose("Acts on", "Initiative points");
    await player.type("Amount", "-2");
    await player.type("Note", "McClellan");
    await player.tap("Attacks only", "Add modifier", "Back", "Back");
    await player.tab("Orders");
    await player.tap("Record existing order", "Porter 3", "Attack", "Record order");
    await player.tab("Turn");
    await passTo(player, "Confederate");
  });

  await test.step("16:30: a delay, a distortion sent again out of sequence, and a loose cannon", async () => {
    expect(await player.countTaps(() => player.choose("#1 Jackson: acceptance", "7"))).toBe(1);
    await player.choose("#2 Longstreet: acceptance", "2");
    await player.tap("Send again");
    await player.isAt("Write order for 17:00");
    await player.press(player.page.getByRole("button", { name: /^Written earlier/ }));
    await player.tap("Send order");
    await player.sees("#3 Longstreet: sent, arrives 17:00");
    await passTo(player, "Union");

    await player.tap("Initiative", "Slocum 1", "Attack");
    await player.reads({ needed: 12 });
    await player.sees("−2 McClellan");
    await player.choose("Initiative roll", "2");
    await player.sees("Tell your opponent now: Slocum is a loose cannon, and held no accepted order");
    await player.tap("Porter is under fire");
    await passTo(player, "Confederate");
    await player.sees("In the last Union turn, Slocum was a loose cannon");
  });

  await test.step("17:00: initiative, a goal by its clause, and a stoppage check that comes due", async () => {
    await player.tap("Initiative", "Jackson 0");
    await player.sees("may not be used to get that very order");
    await player.choose("Initiative roll", "11");
    await player.tap("Initiative", "Winder 3");
    await player.sees("Jackson has tried initiative this turn");
    await player.tap("AP Hill 4");
    await player.choose("Initiative roll", "9");
    await player.choose("#1 Jackson, D1: accepted on 1–2", "1");
    await player.sees("#4 AP Hill", "#5 Ewell: goal accepted");
    await player.tap("Other modifier");
    await player.tap("More: Acceptance value");
    await player.reads({ value: 6 });
    await player.choose("#3 Longstreet: acceptance", "4");

    // The Union player takes the phone in the Confederate turn, to log his losses.
    await player.tap("Hand over");
    await take(player, "Union");
    await openCommand(player, "Porter 3");
    await player.tap("Morell is wrecked", "Leader lost", "Sykes 2");
    await player.choose("Replacement's rating", "2");
    await player.type("Replacement", "Warren");
    await player.tap("Fill the post");
    await backToTurn(player);
    await player.tap("HQ displaced", "Hand back");
    await take(player, "Confederate");
    await passTo(player, "Union");

    await player.reads({ needed: 6 });
    await player.choose("Sykes: attack stoppage", "6");
    await player.sees("the attack goes on");
    await player.tap("Start movement", "Ride on");
    await passTo(player, "Confederate");
  });

  await test.step("17:30: a reinforcement, a detachment, house charts and a correction", async () => {
    await player.tap("HQ enters");
    await player.openOrder(5);
    await player.tap("Rejoin", "Back");
    await openCommand(player, "DH Hill 4");
    await player.tap("Jackson 0", "Detach");
    await player.sees("Detached: DH Division");
    await backToTurn(player);
    await player.menu("House charts");
    await player.type("Command points at rating 2, 1", "14");
    await player.tap("Off", "Save", "Back");
    await player.sees("Points 14 of 14*");
    await player.doesNotSee("Move HQ");
    await player.openOrder(3);
    await player.tap("Correct", "D2", "Correct", "Back", "Back");
    await player.choose("#3 Longstreet, D2: accepted on 1", "2");
    await passTo(player, "Union");
    await player.doesNotSee("Due now");
    await passTo(player, "Confederate");
  });

  await test.step("18:00 to 19:00: the phone is forgotten, and the clock jumps", async () => {
    await player.follow("Correct the clock");
    await player.tap("19:00", "Correct");
    await player.sees("Owed from 18:00");
    for (const face of ["5", "3", "1"]) await player.choose("#3 Longstreet, D2: accepted on 1", face);
    await player.doesNotSee("Due now");
    await player.follow("History");
    await expect(page.locator(".event", { hasText: "Clock set to 19:00" })).toContainText("correction");
    await expect(page.locator(".event", { hasText: "#3 Longstreet: sent" })).toContainText("out of sequence");
    await player.tap("Back");
  });

  await test.step("quiet turns into the night", async () => {
    for (const next of ["19:30", "20:00", "21:00 ", "22:00 ", "23:00 ", "0:00, day 2 ", "1:00, day 2 ", "2:00, day 2 "]) {
      expect(await player.countTaps(() => player.tap("End turn"))).toBe(1);
      await take(player, "Union");
      await passTo(player, "Confederate");
      await player.isAt(`${next} · Command`);
    }
    await player.tap("Jackson was fired on last turn");
    await player.sees("−3 night");
    await player.reads({ needed: 7 });
    await player.choose("Jackson: attack stoppage", "6");
    await player.sees("#1 Jackson: Stopped");
    await openCommand(player, "AP Hill 4");
    await player.tap("Emergency retreat", "Back");
  });

  await test.step("the log filters, tells each story, prints and exports", async () => {
    await player.tab("Orders");
    await player.sees("5 orders");
    await page.getByLabel("Command", { exact: true }).selectOption({ label: "Longstreet 4" });
    await page.getByLabel("Status", { exact: true }).selectOption("Distorted");
    await expect(page.locator(".log tbody tr")).toHaveCount(1);
    expect(await player.download("Export CSV")).toContain('2,"16:30","Longstreet","Lee","Simple, oral","Distorted"');
    await player.tab("Orders");
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("columnheader")).toHaveText(["Number", "Arrival", "Receiver", "Sender", "Type and method", "Status"]);
    await expect(page.getByRole("button")).toHaveCount(0);
    await page.emulateMedia({ media: "screen" });
    await player.follow("#1");
    await player.sees("Turn their right", "rolled 7, D1", "rolled 1, Accepted", "Stopped");
  });
});

test("nothing of one side's secret play is in the other's page", async ({ player, page }) => {
  const everyScreen = async () => {
    let pages = "";
    for (const path of ["turn", "orders", "order/1", "write/0", "army", "history", "hq/0", "modifiers", "menu", "reference"]) {
      await player.visit(path);
      pages += await page.evaluate(() => document.title + document.body.innerHTML + [...document.querySelectorAll("input, textarea")].map((box) => box.value));
    }
    return pages.replaceAll(/game\/[0-9a-f]+/g, "");
  };
  const unionSees = async (secretPlay) => {
    await sevenDays(player, "Both sides");
    await player.tab("Turn");
    await secretPlay();
    await player.tap("End turn");
    const curtain = await page.locator("#app").innerText();
    await take(player, "Union");
    await expect(player.button("Undo")).toBeDisabled();
    return curtain + (await everyScreen());
  };

  const afterQuiet = await unionSees(async () => {});
  const afterBusy = await unionSees(async () => {
    await player.sendOrder({ to: "Jackson 0", method: "In person", type: "Attack", text: "Flank march" });
    await player.writeOrder({ to: "Ewell 3", text: "Half written" });
    await player.tap("Back");
    await player.choose("#1 Jackson: acceptance", "7");
    await player.tap("Move HQ");
  });
  expect(afterBusy).not.toMatch(/Jackson|Flank march|Half written/);
  expect(afterBusy).toBe(afterQuiet);

  await player.visit("orders");
  await player.reload();
  await player.isAt("Pass the phone");
});

test("a solo player sees each side in its turn, and can undo across them", async ({ player }) => {
  await sevenDays(player, "Solo");
  await player.tab("Turn");
  await player.tap("End turn");
  await player.sees("McClellan 0");
  await player.tap("Undo: Union turn of 9:00 began");
  await player.sees("Lee 2");
});

test("a newcomer has a small army and an order from one form, even with no army commander", async ({ player }) => {
  await newGame(player, { "Your side": "Union" }, { "Corps leader": "Porter" });
  await player.sees("No commander");
  await player.tap("Initiative");
  await player.choose("Initiative roll", "11");
  await player.sees("#1 Porter: accepted by initiative");
  expect(await player.countTaps(() => player.tap("End turn"))).toBe(1);
  await player.isAt("9:30 · Command");
});

test("after a jump of the clock the app asks whether the HQ settled, and any roll of a step can go first", async ({ player }) => {
  await player.startBothSystems();
  for (const to of ["Polk 1", "Forrest 4"]) await player.sendOrder({ to, method: "Oral", distance: 10 });
  await player.tap("Move HQ");
  await player.follow("Correct the clock");
  await player.tap("10:30", "Correct", "It settled", "Roll next: #2 Forrest");
  await player.sees("HQ stationary", "Owed from 9:30");
  await player.choose("#2 Forrest: acceptance", "6");
  await player.sees("#2 Forrest: rolled 6, Accepted", "#1 Polk: acceptance");
});

test("Print takes the whole log, oldest first, though the screen shows a page of it", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tab("Orders");
  for (let order = 0; order < 26; order += 1) await player.tap("Record existing order", "Record order");
  await expect(page.locator(".log tbody tr")).toHaveCount(25);
  await page.evaluate(() => (window.print = () => (window.printed = [...document.querySelectorAll(".log tbody th")].map((cell) => cell.textContent))));
  await player.tap("Print");
  expect(await page.evaluate(() => window.printed)).toEqual(Array.from({ length: 26 }, (_, index) => `#${index + 1}`));
});

test("nothing of one side's stays in the browser's history", async ({ player, page, context }) => {
  await sevenDays(player, "Both sides");
  await player.tab("Turn");
  await player.sendOrder({ to: "Jackson 0", type: "Attack", distance: 24 });
  await player.openOrder(1);
  await player.tap("Back", "Back");
  await player.tab("Reference");
  await player.follow(/^Compare ways/);
  await page.goBack();
  await player.type("Search the rules", "retreat");
  await player.follow("Emergency retreat");
  await page.goBack();
  await expect(player.box("Search the rules")).toHaveValue("retreat");
  await player.tap("Hand over");
  await take(player, "Union");

  const { entries } = await (await context.newCDPSession(page)).send("Page.getNavigationHistory");
  const ofGame = entries.filter(({ url }) => url.includes("#/game/"));
  expect([...new Set(ofGame.map(({ url, title }) => `${url.replace(/.*#\/game\/\w+/, "")} ${title}`))]).toEqual(["/ Adjutant"]);
  for (const step of ["forward", "back", "back", "back"]) {
    await page.evaluate((way) => new Promise((done) => [addEventListener("popstate", done, { once: true }), history[way]()].length), step);
    await player.settled();
    await player.isAt("9:00 · Confederate turn");
    expect(await page.evaluate(() => JSON.stringify(history.state))).not.toMatch(/retreat|calc|order|reference/);
  }
});

test("behind a curtain, a reload returns the same player to his half-written order", async ({ player }) => {
  await sevenDays(player, "Both sides");
  await player.tab("Turn");
  await player.writeOrder({ to: "Ewell 3", text: "Half written" });
  await player.reload();
  await take(player, "Confederate");
  await expect(player.box("Text (optional)")).toHaveValue("Half written");
});
