// Focus and caret survive whatever the page does while the player types.
import { expect, test } from "./support/app.js";

const BOXES = [
  ["write/0", "Text (optional)"],
  ["write/0", "Distance in MP"],
  ["hq/0", "Hex (optional)"],
  ["reference", "Search the rules"],
  ["calc/morale", "Modifier, in percentage points"],
  ["add-command", "Leader"],
];

const caret = (box) => box.evaluate((control) => [control.value, control.selectionStart, control === document.activeElement]);

test("typing in the middle of a text keeps the focus and the caret, as messages come and go", async ({ player, page }) => {
  await player.startBothSystems();
  for (const [path, name] of BOXES) {
    await player.visit(path);
    await player.type(name, "15");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("x2", { delay: 20 });
    await player.settled();
    expect(await caret(player.box(name)), name).toEqual(["1x25", 3, true]);
    for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
    await player.settled();
    expect(await caret(player.box(name)), name).toEqual(["15", 1, true]);
  }
});

test("an input method's composition is not cut short", async ({ player, page, context }) => {
  await player.startBothSystems();
  const devtools = await context.newCDPSession(page);
  for (const [path, name] of BOXES) {
    await player.visit(path);
    await player.type(name, "15");
    await page.keyboard.press("ArrowLeft");
    for (const text of ["k", "か", "かw", "かわ"]) {
      await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await player.settled();
    }
    await devtools.send("Input.insertText", { text: "川" });
    await player.settled();
    expect(await caret(player.box(name)), name).toEqual(["1川5", 2, true]);
  }
});
