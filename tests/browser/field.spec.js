// The commander's squares from a first visit, and the picture under a finger.
import { expect, test } from "./support/app.js";

test.use({ viewport: { width: 360, height: 640 } });

async function placeCommander(player, ...cells) {
  await player.open();
  await player.tap("Place the commander");
  await player.isAt("Field");
  for (const [x, y] of cells) await player.tapCell(x, y);
}

async function expectOnPicture(player, ...cells) {
  const { x, y, width, height } = await player.page.locator(".stage").boundingBox();
  const isShown = (point) => point.x > x + 24 && point.x < x + width && point.y > y + 24 && point.y < y + height;
  for (const cell of cells) await expect.poll(async () => isShown(await player.cellPoint(...cell)), String(cell)).toBe(true);
}

test("seven taps show his squares round five friends, and they follow his ComC and the facing", async ({ player, page }) => {
  await placeCommander(player, [22, 35]);
  expect(await player.cellsOf("area-squares")).toHaveLength(50);
  for (const [x, y] of [[19, 32], [27, 30], [22, 32], [25, 35], [21, 37]]) await player.tapCell(x, y);
  await player.sees("4 friends get +1", "2 on a measuring line, by our ruling");

  await player.touchRepeatedly(player.button("Less: ComC"), 2, 120);
  await player.sees("3 friends get +1 · reach 4 (18 ÷ 4)");
  await page.getByRole("combobox", { name: "ComC" }).selectOption("12");
  await player.tap("Faces north: turn south");
  await player.sees("2 friends get +1 · reach 3 (12 ÷ 4)");

  await player.tap("Done");
  await player.tapCell(18, 37);
  await player.sees("18/37. Clear, altitude 1");
  await player.tapCell(21, 37);
  await player.tap("Commander here", "Morale check");
  await player.type("EF of federation 6", "6,7");
  await player.tap("Set EF: federation 6");
  await player.reads({ chance: 84 });
});

test("the door opens an untouched field again, and makes no second game of it", async ({ player, page }) => {
  await placeCommander(player);
  await player.tap("Home", "Place the commander");
  await player.isAt("Field");
  await player.tap("Home");
  await expect(page.getByRole("link", { name: "Austerlitz battle" })).toHaveCount(1);
});

test("the squares and the army are kept in view", async ({ player }) => {
  await placeCommander(player, [18, 30]);
  await expectOnPicture(player, [13, 25], [23, 30]);
  await player.press(player.page.getByRole("button", { name: /^Undo: / }));
  await player.menu("Field settings");
  for (const side of ["Width", "Height"]) await player.type(`${side}, in cells`, "20");
  await player.tap("Save", "Back");
  await expectOnPicture(player, [10, 10], [10, 20]);
});

test("terrain is painted only on the picture, and turning the phone ends a stroke", async ({ player, page }) => {
  await placeCommander(player);
  await player.tap("Zoom in", "Zoom in", "Terrain");
  const start = await player.cellPoint(21, 35);
  await player.drag([[start], [{ x: start.x, y: 2 }], [{ x: 300, y: 2 }]]);
  const painted = await player.cellsOf("wood");
  expect(painted.length).toBeGreaterThan(2);
  expect(painted.every((cell) => cell.startsWith("21/"))).toBe(true);
  await expectOnPicture(player, ...painted.slice(1).map((cell) => cell.split("/").map(Number)));

  await player.tap("Village");
  const [from, to] = [await player.cellPoint(22, 34), await player.cellPoint(23, 34)];
  const turn = () => page.setViewportSize({ width: 640, height: 360 }).then(() => player.settled());
  await player.drag([[from], [to], turn, [{ x: 60, y: 150 }], [{ x: 200, y: 120 }]]);
  expect(await player.cellsOf("village")).toEqual(["22/34", "23/34"]);
});

test("on its side with large text, the picture keeps half the screen and every control can be reached", async ({ player, page }) => {
  await placeCommander(player, [22, 35]);
  await page.setViewportSize({ width: 640, height: 360 });
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 28 } });
  await expect.poll(() => page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("28px");
  const { width, height } = await page.locator(".stage").boundingBox();
  expect([width >= 320, height >= 180]).toEqual([true, true]);
  await player.tap("Less: ComC", "Faces north: turn south", "Done", "Best place for the commander");
  await expectOnPicture(player, [22, 35]);
});
