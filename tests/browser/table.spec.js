// The phone on the table: its screen, its keyboard, its back button and its battery.
import { expect, test } from "./support/app.js";

test("the screen stays awake in a game, again after the player comes back, and not outside it", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const locks = () => expect.poll(() => page.evaluate(() => window.locks.size));
  await player.startBothSystems();
  await locks().toBe(0);
  await player.menu(/^Settings/);
  await player.tap("Keep the screen awake in a game");
  await locks().toBe(1);
  await page.evaluate(() => [window.locks.clear(), document.dispatchEvent(new Event("visibilitychange"))]);
  await locks().toBe(1);
  await player.tap("Back", "Back", "Home");
  await locks().toBe(0);
});

test("the theme is the system's until the player chooses, and his choice lasts", async ({ player, page }) => {
  const [light, dark] = ["rgb(243, 238, 226)", "rgb(25, 24, 21)"];
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open("#/settings");
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
  await player.tap("Light");
  await player.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "light" });
  await player.tap("Dark");
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
});

test("the back button closes a sheet before it leaves a screen, and never reopens a sent one", async ({ player, page }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Polk 1", distance: 10 });
  await player.tap("Write order", "Compare ways");
  for (const heading of ["Write order", "9:00 · Command", "Adjutant"]) {
    await page.goBack();
    await player.isAt(heading);
  }
});

for (const [name, viewport] of Object.entries({ "the keyboard is up": { width: 360, height: 400 }, "the phone is on its side": { width: 740, height: 360 } })) {
  test(`the live sum and the main button stay in view when ${name}`, async ({ player, page }) => {
    await player.startBothSystems();
    await player.writeOrder({ to: "Forrest 4", type: "Complex", distance: 20 });
    await page.setViewportSize(viewport);
    await player.box("Text (optional)").click();
    for (const part of [player.box("Text (optional)"), page.locator("output[name=value]"), player.button("Send order")]) {
      await expect(part).toBeInViewport({ ratio: 0.9 });
    }
  });
}

test("the frame keeps clear of a notch and a home bar", async ({ player, page, context }) => {
  await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await player.startBothSystems();
  expect((await player.button("Home").boundingBox()).y).toBeGreaterThanOrEqual(47);
  await player.tap("Write order");
  const { y, height } = await player.button("Send order").boundingBox();
  expect(y + height).toBeLessThanOrEqual(740 - 34);
});

test("on a tablet the field stands beside the turn, and both play", async ({ player, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await player.startBothSystems();
  await player.tapCell(19, 33);
  await player.tapCell(20, 33);
  await player.press(player.button("Move HQ").last());
  await player.isAt("9:00 · Movement");
  await player.sees("HQ moving −2");
});

test("an idle app sets no timer, asks for no frame and animates nothing", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.wakings = [];
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const real = window[name];
      window[name] = (...values) => {
        if (new Error().stack.includes("adjutant-app")) window.wakings.push(name);
        return real(...values);
      };
    }
  });
  await player.startBothSystems();
  await player.tab("Field");
  await player.settled();
  const before = await page.evaluate(() => window.wakings);
  expect(new Set(before)).toEqual(new Set(["requestAnimationFrame"]));
  for (let frame = 0; frame < 30; frame += 1) await player.settled();
  expect(await page.evaluate(() => [window.wakings, document.getAnimations().length])).toEqual([before, 0]);
});

test("turning the phone frames the troops again", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tab("Field");
  await page.setViewportSize({ width: 740, height: 360 });
  await expect(page.locator("path.star").first()).toBeInViewport();
  await expect.poll(async () => (await player.cellPoint(21, 35)).y).toBeLessThan(316);
});

test("an order is sent again from a draft of its own, and a half-written one keeps", async ({ player }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Polk 1", method: "In person", text: "Hold the ford" });
  await player.choose("#1 Polk: acceptance", "2");
  await player.writeOrder({ to: "Forrest 4", distance: 12, text: "Ride round" });
  await player.tap("Back", "Send again", "Oral");
  await player.type("Distance in MP", "15");
  await player.tap("Compare ways");
  await expect(player.box("Distance in MP")).toHaveValue("15");
  await player.tap("Back");
  await expect(player.box("Text (optional)")).toHaveValue("Hold the ford");
  await player.tap("Back", "Write order");
  await expect(player.box("Text (optional)")).toHaveValue("Ride round");
});

test("a new game keeps a leader who was given a rating and no name", async ({ player }) => {
  await player.open();
  await player.tap("New game");
  await player.choose("Army commander's rating", "4");
  await player.choose("Corps leader's rating", "3");
  await player.tap("Start game");
  await player.sees("16 of 16");
  await player.tap("Write order");
  await expect(player.group("To")).toHaveText("First corps 3");
});

test("a wake lock that is given only for a tap comes with the first, and a stale height is put right on return", async ({ player, page }) => {
  await player.open("#/settings");
  await player.tap("Keep the screen awake in a game");
  await player.open("#/sample");
  await page.addInitScript(() => {
    addEventListener("click", () => (window.hasTapped = true), true);
    navigator.wakeLock.request = async () => {
      if (!window.hasTapped) throw new DOMException("No tap", "NotAllowedError");
      return (window.lock = { released: false, release() {} });
    };
    Object.defineProperty(visualViewport, "height", { get: () => window.visibleHeight ?? innerHeight });
  });
  await player.reload();
  await player.tap("Write order");
  await expect.poll(() => page.evaluate(() => window.lock?.released)).toBe(false);

  const bottom = () => expect.poll(async () => (await player.button("Send order").boundingBox()).y);
  await page.evaluate(() => [(window.visibleHeight = 400), visualViewport.dispatchEvent(new Event("resize"))]);
  await bottom().toBeLessThan(400);
  // The keyboard is gone, but the height says so only after the return, and with no event.
  await page.evaluate(() => [document.dispatchEvent(new Event("visibilitychange")), delete window.visibleHeight]);
  await bottom().toBeGreaterThan(600);
});
