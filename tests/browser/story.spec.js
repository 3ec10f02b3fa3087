import { expect, test, waitUntilOffline } from "./support/app.js";

test("an order, a move of the HQ and the commander's squares, then a reload with the server stopped", async ({ player, page, host }) => {
  await player.startBothSystems();
  await player.sees("Points 8 of 8", "HQ stationary", "illustrative");

  await player.writeOrder({ to: "Forrest 4", type: "Complex", distance: 20 });
  await player.reads({ value: 2, a: 14, d1: 42, d2: 36, dt: 8 });
  await player.sees("Cost 8 of 8", "Arrives 10:00");
  await player.tap("Send order");
  await player.tap("HQ stationary");
  await player.type("Hex (optional)", "a29.17");
  await player.tap("Move HQ");
  await player.sees("HQ moving −2", "At A29.17");
  await player.tap("End turn");

  await player.isAt("9:30 · Command");
  await player.writeOrder({ to: "Forrest 4", type: "Complex" });
  await expect(player.box("Distance in MP")).toHaveValue("20");
  await player.sees("−2 HQ moving");
  await player.reads({ value: 0, a: 0, d1: 42, d2: 47, dt: 11 });
  await player.tap("Back");
  await player.openOrder(1);
  await player.reads({ value: 2 });
  await player.doesNotSee("HQ moving");
  await player.tap("Back", "Back", "Start movement");
  await player.choose("Settling roll", "4");
  await player.tap("End turn");

  await player.isAt("10:00 · Command");
  await player.tap("Write order");
  await player.reads({ value: 2 });
  await player.tap("Back", "End turn");
  await player.sees("A roll for Forrest comes first");
  await player.choose("#1 Forrest: acceptance", "7");
  await player.sees("#1 Forrest: rolled 7, D1");
  await player.tap("End turn");
  await player.choose("#1 Forrest, D1: accepted on 1–2", "2");
  await player.sees("#1 Forrest: rolled 2, Accepted", "entered his HQ's hex");

  await player.tab("Field");
  const before = await player.cellsOf("area-squares");
  expect([before.length, before[0], before.at(-1)]).toEqual([50, "14/28", "24/32"]);
  await player.tapCell(19, 33);
  await player.tapCell(20, 32);
  await player.tap("Move HQ");
  const after = await player.cellsOf("area-squares");
  expect([after.length, after[0], after.at(-1)]).toEqual([50, "15/27", "25/31"]);

  await waitUntilOffline(page);
  await host.stop();
  await player.reload();
  await player.isAt("Field");
  expect(await player.cellsOf("area-squares")).toEqual(after);
  await player.open();
  await player.isAt("Field");
  await player.tab("Turn");
  await player.isAt("10:30 · Movement");
  await player.tap("HQ moving −2");
  await player.sees("HQ moved to A29.17", "HQ settled: rolled 4");
});

test("undo names what it takes back, and an undone roll stays in the history", async ({ player, page }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Polk 1", method: "In person" });
  await player.choose("#1 Polk: acceptance", "2");
  await player.tap("Undo: #1 Polk: rolled 2, Distorted", "Redo: #1 Polk: rolled 2, Distorted", "Undo: #1 Polk: rolled 2, Distorted");
  await player.choose("#1 Polk: acceptance", "Roll");
  await player.reload();
  await player.follow("History");
  await expect(page.locator(".struck")).toHaveText("#1 Polk: rolled 2, Distorted");
  await player.sees("#1 Polk: app rolled");
});

test("a double tap on Send order sends one order", async ({ player }) => {
  await player.startBothSystems();
  await player.writeOrder({ to: "Polk 1", method: "Oral", distance: 10 });
  await player.button("Send order").evaluate((button) => [button.click(), button.click()]);
  await player.isAt("9:00 · Command");
  await player.settled();
  await player.sees("Points 4 of 8");
});

test("the app is installable, with icons of the sizes that it claims", async ({ player, page, context }) => {
  await player.open();
  await waitUntilOffline(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons = [...JSON.parse(data).icons, { src: "apple-touch-icon.png", sizes: "180x180" }];
  expect(icons.some((icon) => icon.purpose === "maskable")).toBe(true);
  for (const { src, sizes } of icons) {
    const size = await page.evaluate(async (file) => {
      const { width, height } = await createImageBitmap(await (await caches.match(file)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});
