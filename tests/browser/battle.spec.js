import { expect, importRoster, newGame, roster, test } from "./support/app.js";

const shifted = ({ x, y }, across, down) => ({ x: x + across, y: y + down });
const lastTap = (page) => page.locator(".last");

async function cellSize(player) {
  return (await player.cellPoint(2, 1)).x - (await player.cellPoint(1, 1)).x;
}

test("a whole battle, by touch", async ({ player, page }) => {
  test.slow();
  await newGame(player, { Rules: "Austerlitz battle" });
  await importRoster(player, roster("federations"));
  await player.tab("Field");

  await test.step("two commanders tie, and the one chosen takes the best place", async () => {
    await player.tap("Set the commander");
    for (const name of ["Soult", "Lannes"]) {
      await player.tap("Add commander");
      await player.type("Name (optional)", name);
      await player.type("ComC (command capability)", "20");
      await player.tap("Add commander");
    }
    await player.sees("Choose which of them leads");
    await player.tap("Lannes leads");
    await player.type("Or absent: morale that it costs, %", "12");
    await player.tap("Absent");
    await expect(player.box("Morale lost in all, %")).toHaveValue("12");
    await player.tap("Back", "Best place for the commander", "Fit to the troops");
    await player.tapCell(19, 30);
    expect((await player.cellsOf("area-squares"))[0]).toBe("14/25");
    await player.tap("Assign to federation 1", "Troops");
    await player.sees("4 friends get +1 · reach 5 (20 ÷ 4)", "2 on a measuring line, by our ruling");
  });

  await test.step("the enemy is raised in bulk, and placed tap by tap", async () => {
    await player.tap("Army A: switch to Army B", "List", "Add federations");
    await player.type("Numbers", "1-3");
    await player.tap("Add federations", "Back");
    for (const x of [18, 20, 22]) await player.tapCell(x, 31);
    await expect(lastTap(page)).toHaveText("Federation 3 to 22/31 (Army B)");
    await player.tap("Army B: switch to Army A");
  });

  await test.step("a pan or a pinch that starts on a federation moves nothing", async () => {
    await player.tapCell(19, 30);
    const [start, size] = [await player.cellPoint(19, 30), await cellSize(player)];
    await player.drag([0, 20, 40, 60].map((pixels) => [shifted(start, pixels, -pixels / 2)]));
    const panned = await player.cellPoint(19, 30);
    expect([panned.x - start.x, panned.y - start.y].map(Math.round)).toEqual([60, -30]);
    await player.drag([50, 65, 80, 100].map((gap) => [panned, shifted(panned, -gap, 0)]));
    expect((await cellSize(player)) / size).toBeCloseTo(2, 1);
    await expect(lastTap(page)).toHaveText("Federation 3 to 22/31 (Army B)");
    await player.sees("4 · 18e de Ligne", "19/30");
    await player.tap("Put it down", "Fit to the troops");
  });

  await test.step("a painted wood blocks his sight", async () => {
    await player.tap("Terrain");
    await player.drag([[await player.cellPoint(18, 32)], [await player.cellPoint(19, 32)]]);
    expect(await player.cellsOf("wood")).toEqual(["18/32", "19/32"]);
    await player.tap("Troops");
    expect(await player.cellsOf("area-unseen")).toContain("19/30");
    await player.tapCell(19, 30);
    await player.sees("In the area, but out of sight. His sight is blocked at 19/32: wood");
    expect(await player.cellsOf("obstacle")).toEqual(["19/32"]);
  });

  await test.step("morale checks, with sight overruled, and a charge that is undone", async () => {
    await player.tap("Morale check", "Infantry attacks cavalry (−20)");
    await player.reads({ chance: 45 });
    await player.tap("The commander can see it");
    await player.reads({ chance: 50 });
    await player.type("Your roll, 00–99", "50");
    await player.tap("Enter roll");
    await expect(page.getByRole("alert")).toContainText("rolled 50, failed, does not move");
    await player.tap("Dismiss");
    await player.tapCell(25, 30);
    await player.tap("Morale check", "Cavalry charges a square (−35)");
    await player.type("Enemy federation in square (optional)", "3");
    await player.type("Your roll, 00–99", "00");
    await player.tap("Enter roll");
    expect(await player.cellsOf("fleeing")).toContain("22/31");
    await player.press(page.getByRole("button", { name: /^Undo: / }));
    await expect(page.locator("path.fleeing")).toHaveCount(0);
  });

  await test.step("he is killed, and the checklist survives a reload", async () => {
    await player.tapCell(19, 33);
    await player.tap("Shot at");
    for (const roll of ["01", "00"]) {
      await player.type("Your roll, 00–99", roll);
      await player.tap("Enter roll");
    }
    await player.isAt("The commander is killed");
    await player.sees("1 · Garde à pied: 80%");
    await player.tap("Pass: federation 1", "Fail: federation 2");
    await player.type("Roll of federation 3", "60");
    await player.tap("Enter roll: federation 3");
    await player.reload();
    await player.sees("60: flees", "5 of 8 to go");
    await player.type("Roll of federation 4", "07");
    await player.tap("Roll the rest");
    await player.sees("All checks are made.", "4 · 18e de Ligne: 55%7: passed");
    for (const cost of ["40", "10"]) {
      await player.type("Morale that his death costs, %", cost);
      await player.tap("Add");
    }
    await player.sees("10% is lost, with the 10% for his death.");
  });

  await test.step("the next battle goes on without him, and its winner gains", async () => {
    await player.visit("battle-end");
    await player.tap("Army A won");
    await player.sees("The commander is dead");
    await player.tap("Next battle");
    await player.sees("Tap a cell to place federation 1.");
    await player.visit("edit-commander/0");
    await player.type("ComC (command capability)", "14");
    await player.tap("Correct");
    await player.visit("federation/a-2");
    await player.tap("Commander here");
    await player.visit("battle-end");
    await player.tap("Army A won");
    await player.visit("shot-at/a");
    await player.sees("The battle is over, so nobody is shot at.");
    await player.visit("battle-end");
    await player.choose("Gain in ComC", "5");
    await player.tap("Next battle");
    await player.visit("commander");
    await player.sees("Soult ComC 18 · leads");
  });
});

test("a tap near any corner of a cell hits that cell, at every zoom", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tab("Field");
  await player.tap("Terrain", "Zoom out", "Zoom out", "Zoom out");
  for (let zoom = 0; zoom < 7; zoom += 1) {
    for (const corner of [[0.15, 0.15], [0.85, 0.85]]) {
      await player.tapCell(20, 31, corner);
      expect(await player.cellsOf("wood")).toContain("20/31");
      await player.press(page.getByRole("button", { name: /^Undo: Wood painted on 1 cell/ }));
    }
    await player.tap("Zoom in");
  }
});

test("the wheel zooms about the pointer, and only a mouse's main button taps", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tab("Field");
  await player.tap("Terrain");
  const [under, size] = [await player.cellPoint(20, 31), await cellSize(player)];
  await page.mouse.move(under.x, under.y);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await cellSize(player)) / size).toBeCloseTo(1.2, 1);
  const after = await player.cellPoint(20, 31);
  expect(Math.hypot(after.x - under.x, after.y - under.y)).toBeLessThan(1);

  await page.mouse.click(under.x, under.y, { button: "middle" });
  await player.settled();
  expect(await player.cellsOf("wood")).not.toContain("20/31");
  await page.mouse.click(under.x, under.y);
  await player.settled();
  expect(await player.cellsOf("wood")).toContain("20/31");
});

test("the keyboard and the list do what a thumb does", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tab("Field");
  await page.getByRole("application").focus();
  const said = page.locator(".unseen[role=status]");
  await page.keyboard.press("ArrowLeft");
  const [x, y] = (await player.cellsOf("cursor"))[0].split("/").map(Number);
  for (const [steps, keys] of [[23 - x, ["ArrowLeft", "ArrowRight"]], [29 - y, ["ArrowUp", "ArrowDown"]]]) {
    for (let step = 0; step < Math.abs(steps); step += 1) await page.keyboard.press(keys[Number(steps > 0)]);
  }
  await expect(said).toContainText("Federation 3, Confederate, +1");
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(said).toHaveText("Federation 3 to 23/27 (Confederate)");

  await player.tap("List");
  await player.sees("23/27 · Outside", "15/29 · In the area, out of sight", "19/30 · +1");
  await player.follow("Federation 1");
  await player.type("Move to cell", "23/30");
  await player.tap("Move", "Correction", "Back");
  await player.sees("23/27 · +1");
  await player.tap("Back");
  await player.sees("HQ stationary");
});

test("a field of 100 × 100 prints whole, with the commander's federation", async ({ player, page }) => {
  await player.startBothSystems();
  await player.menu("Field settings");
  for (const side of ["Width", "Height"]) await player.type(`${side}, in cells`, "100");
  await player.tap("Squares only", "Save", "Back");
  await player.tab("Field");
  expect(await player.cellsOf("area-lines")).toEqual([]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Confederate: Bragg, ComC 20, with federation 1")).toBeVisible();
  const [sheet, corner] = [await page.locator(".stage").boundingBox(), await player.cellPoint(100, 100, [1, 1])];
  expect(corner.x).toBeLessThanOrEqual(sheet.x + sheet.width);
  expect(corner.y).toBeLessThanOrEqual(sheet.y + sheet.height);
});

test("in a game of both systems his death takes the HQ off the field, and offers the leader loss", async ({ player }) => {
  await player.startBothSystems();
  await player.visit("shot-at/a");
  await player.type("Your roll, 00–99", "0");
  await player.tap("Enter roll", "Log the CWB leader loss");
  await player.isAt("New leader for Bragg's army");
  await player.visit("field");
  await player.sees("Checks owed: 9");
  await player.doesNotSee("HQ stationary");
});
