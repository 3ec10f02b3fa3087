import axe from "axe-core";
import { expect, test } from "./support/app.js";
import { everyScreen } from "./support/screens.js";

for (const [colorScheme, viewport] of [["light", { width: 360, height: 740 }], ["dark", { width: 360, height: 740 }], ["dark", { width: 1024, height: 768 }]]) {
  test(`axe finds nothing on any screen, ${colorScheme} at ${viewport.width} px`, async ({ player, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await page.addInitScript(axe.source);
    const found = [];
    await everyScreen(player, async (screen) => {
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }));
      found.push(...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html.slice(0, 120)}`));
    });
    expect(found).toEqual([]);
  });
}

/** Runs in the page. A table may scroll within its own box, as WCAG allows. */
function misfits() {
  // A keypad keeps its keys while the dice take their place.
  const isShown = (control) => !control.closest("[hidden]");
  const wide = [document.documentElement, ...document.querySelectorAll(".top, .body, .foot, .live, .tabs")].filter((box) => box.scrollWidth > box.clientWidth + 1);
  const small = [...document.querySelectorAll("button, select, textarea, input:not([type=file]), .tab, .entry")].filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return isShown(control) && Math.min(width, height) < 43.5;
  });
  const main = [...document.querySelectorAll(".foot .primary")].filter(isShown).filter((button) => {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  const named = (fault) => (element) => `${fault}: ${element.className} ${element.textContent.slice(0, 30)}`;
  return [...wide.map(named("too wide")), ...small.map(named("under 44 px")), ...main.map(named("hidden"))];
}

const SIZES = { "320 px": [320, 568, "100%"], "200% text": [360, 740, "200%"], landscape: [740, 360, "100%"] };

for (const [name, [width, height, fontSize]] of Object.entries(SIZES)) {
  test(`every screen fits ${name}`, async ({ player, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.addInitScript((size) => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = size)), fontSize);
    const found = [];
    await everyScreen(player, async (screen) => found.push(...(await page.evaluate(misfits)).map((fault) => `${screen}: ${fault}`)));
    expect(found).toEqual([]);
  });
}

async function tabTo(page, control) {
  for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs += 1) {
    expect(tabs, `Tab reaches ${control}`).toBeLessThan(60);
    await page.keyboard.press("Tab");
  }
}

async function pressByKeyboard(player, name) {
  await tabTo(player.page, player.button(name).first());
  await player.page.keyboard.press("Enter");
  await player.settled();
}

test("an order is written and rolled for by keyboard alone, and its result is announced", async ({ player, page }) => {
  const press = (name) => pressByKeyboard(player, name);
  await player.open();
  for (const name of ["Sample game", "An order from a moving HQ", "Write order", "Forrest 4", "In person"]) await press(name);
  await expect(player.button("In person")).toBeFocused();
  for (const name of ["Send order", "5"]) await press(name);
  await expect(page.locator(".unseen[role=status]")).toHaveText("#2 Forrest: rolled 5, Accepted");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("the commander is placed, and a fire is resolved, by keyboard alone", async ({ player, page }) => {
  await player.open();
  await pressByKeyboard(player, "Place the commander");
  await tabTo(page, page.getByRole("application"));
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("path.star[d*=M]")).toHaveCount(1);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".unseen[role=status]")).toContainText(/^\d+\/\d+, on a measuring line/);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".unseen[role=status]")).toContainText("in his squares");
  await page.keyboard.press("Enter");
  await expect(page.locator("[aria-live]")).toHaveText("Commander, ComC 20, with federation 1: reach 5, and 1 friend with his +1");

  await player.open("#/scenario/gaines-mill-6-5");
  for (const name of ["Solo", "Start game", "Off. fire", "+A at range 1", "All", "Meade", "Roll"]) await pressByKeyboard(player, name);
  await expect(player.button(/^Meade: /)).toBeVisible();
  await expect(page.locator(".unseen[role=status]")).not.toBeEmpty();
});
