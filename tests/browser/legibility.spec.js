// What a newcomer must be able to read, tell apart and reach.
import { expect, importRoster, newGame, test } from "./support/app.js";

/** As a browser's translator does: each text that it may touch is swapped for a node of its own. */
function translate() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) if (texts.currentNode.parentElement.translate) found.push(texts.currentNode);
  for (const text of found) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  return found.length;
}

test("the clock, the cost and the odds stay true in a translated page", async ({ player, page }) => {
  await player.startBothSystems();
  expect(await page.evaluate(translate)).toBeGreaterThan(10);
  await player.tap("End turn");
  await player.isAt("9:30 · Command");
  await player.writeOrder({ to: "Forrest 4", distance: 24 });
  await page.evaluate(translate);
  await player.choose("Type", "Complex");
  await player.sees("Cost 8 of 8");
  await player.reads({ value: 2, a: 14 });
});

test("two leaders of one name, and two unnamed games, can be told apart", async ({ player, page }) => {
  await newGame(player);
  await importRoster(player, "command,level,leader,rating\nANV,army,Lee,2\nDRJ,division,Jones,2\nJRJ,division,Jones,2");
  await player.tab("Turn");
  await player.sendOrder({ to: "Jones (JRJ) 2", method: "In person" });
  await player.sees("#1 Jones (JRJ): acceptance");
  await newGame(player);
  await player.tap("Home");
  const titles = page.locator('a[href^="#/game/"] .strong');
  await expect(titles).toHaveCount(2);
  expect(new Set(await titles.allTextContents()).size).toBe(2);
});

test("a notice names who fled, and who gained", async ({ player, page }) => {
  await player.startBothSystems();
  await player.visit("morale/a-6");
  await player.tap("Cavalry charges a square (−35)");
  await player.type("Enemy federation in square (optional)", "2");
  await player.type("Your roll, 00–99", "0");
  await player.tap("Enter roll");
  await expect(page.getByRole("alert")).toContainText(/Federation 2 .*flee/);
  await player.visit("edit-commander/0");
  await player.type("ComC (command capability)", "14");
  await player.tap("Correct");
  await player.visit("battle-end");
  await player.tap("Confederate won");
  await player.choose("Gain in ComC", "5");
  await expect(page.getByRole("alert")).toContainText(/Bragg.* 18/);
});

test("at 360 by 560 no question hides, and the field keeps half the screen", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.startBothSystems();
  await importRoster(player, "command,level,parent,leader,rating\nCheatham,division,Polk's corps,Cheatham,2\nHindman,division,Polk's corps,Hindman,2");
  await player.tab("Turn");
  await player.writeOrder({ to: "Polk 1", method: "In person" });
  await player.tap("Divisional goals", "A goal for Cheatham", "A goal for Hindman", "Send order");
  for (const name of ["Cheatham is within command radius", "Hindman is within command radius", "Roll"]) {
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  }
  await player.tab("Field");
  await player.tapCell(19, 30);
  expect((await page.locator(".stage").boundingBox()).height).toBeGreaterThanOrEqual(280);

  await player.type("Move to cell", "3/3");
  await player.box("Move to cell").press("Enter");
  const [stage, piece] = [await page.locator(".stage").boundingBox(), await player.cellPoint(3, 3)];
  expect(piece.x - stage.x).toBeGreaterThan(0);
  expect(piece.y - stage.y).toBeGreaterThan(0);
});

test("a calculator's link, copied in a game, works without that game", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.startBothSystems();
  await player.visit("calc/acceptance?sender=0&receiver=4&value=-1");
  await player.tap("Copy link");
  await player.sees("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${player.url}#/calc/acceptance?sender=0&receiver=4&value=-1`);
  await player.reads({ value: 3 });
});

test("Compare ways takes the first step of a ride, and the draft keeps", async ({ player }) => {
  await player.startBothSystems();
  await player.writeOrder({ to: "Forrest 4", distance: 24, text: "Screen the right" });
  await player.tap("Compare ways", "Use Ride there", "Move HQ");
  await player.sees("HQ moving −2");
  await player.tap("End turn", "Write order");
  await expect(player.button("In person")).toHaveAttribute("aria-pressed", "true");
  await expect(player.box("Text (optional)")).toHaveValue("Screen the right");
});

test("a first visit shows how much of the app has arrived", async ({ player, page, context }) => {
  const network = await context.newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput: 200_000, uploadThroughput: -1 });
  await page.goto(player.url, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector("progress")?.position > 0.2 && document.querySelector("progress").position < 0.9);
  await player.ready();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});
