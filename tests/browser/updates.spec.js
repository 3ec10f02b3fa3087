import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { seal } from "../../scripts/lib/release.js";
import { expect, inDatabase, test, waitUntilOffline } from "./support/app.js";
import { Player } from "./support/player.js";

/** Turns a copy of the build into a later version, and gives the name of its WebAssembly. */
function makeNewer(folder) {
  const old = readdirSync(folder).find((name) => name.endsWith(".wasm"));
  renameSync(join(folder, old), join(folder, "newer.wasm"));
  const page = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), page.replaceAll(old, "newer.wasm").replace("<body>", "<body data-newer>"));
  seal(folder);
  return "newer.wasm";
}

/** The player comes back to the app, which looks for a new version. Gives how its install ended. */
function comeBack(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const found = new Promise((resolve) => registration.addEventListener("updatefound", () => resolve(registration.installing)));
    document.dispatchEvent(new Event("visibilitychange"));
    const worker = await found;
    while (worker.state === "installing") await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

test("a new version is offered, never forced, and the game is whole after it", async ({ player, page, host, copyOfBuild }) => {
  await player.startBothSystems();
  await player.sendOrder({ to: "Polk 1", distance: 30 });
  await waitUntilOffline(page);
  await page.evaluate(() => caches.open("another app"));
  makeNewer(copyOfBuild);
  host.publish(copyOfBuild);
  expect(await comeBack(page)).toBe("installed");
  await player.sees("A new version is ready.");

  await host.stop();
  await player.tap("End turn");
  await player.reload();
  await expect(page.locator("[data-newer]")).toHaveCount(0);
  await player.button("Update").click();
  await expect(page.locator("[data-newer]")).toHaveCount(1);
  await player.isAt("9:30 · Command");
  await player.sees("#1 arrives 10:30");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["another app", expect.stringMatching(/^adjutant /)]);
});

test("games of formats 1 and 2 open whole after the installed latest release is updated", async ({ player, page, host }) => {
  host.publish(process.env.EARLIER_BUILD);
  const files = ["v1", "v2"].flatMap((format) => readdirSync(`tests/saves/${format}`).map((name) => `tests/saves/${format}/${name}`));
  for (const file of files) {
    await player.open("#/import");
    await page.locator("input[type=file]").setInputFiles(file);
    await player.sees("Imported");
  }
  await waitUntilOffline(page);
  const records = () => inDatabase(page, "(store) => store.getAll()");
  const [before, links] = [await records(), await page.locator("a[href^='#/game/']").evaluateAll((all) => all.map((link) => link.hash))];
  expect(links.length).toBeGreaterThanOrEqual(files.length);

  host.publish("dist");
  expect(await comeBack(page)).toBe("installed");
  await host.stop();
  await player.button("Update").click();
  await expect(player.button("Keep the order log")).toBeVisible();
  for (const link of links) {
    await player.open(link);
    await expect(page.getByRole("navigation", { name: "Game" }).or(player.button("I am the Union player"))).toBeVisible();
  }
  expect(await records()).toEqual(before);
});

test("a half-downloaded update changes nothing", async ({ player, page, host, copyOfBuild }) => {
  await player.startBothSystems();
  await waitUntilOffline(page);
  const wasm = join(copyOfBuild, makeNewer(copyOfBuild));
  writeFileSync(wasm, readFileSync(wasm).subarray(0, 100_000));
  host.publish(copyOfBuild);
  expect(await comeBack(page)).toBe("redundant");
  await host.stop();
  await player.reload();
  await player.tap("End turn");
  await player.isAt("9:30 · Command");
  await player.doesNotSee("new version");
});

test("over plain HTTP it plays and saves, and says that it will not work offline", async ({ playwright, host }) => {
  // A name for this test's own server on loopback, which the browser does not count as secure.
  const browser = await playwright.chromium.launch({ ...launchOptions, args: [...launchOptions.args, "--host-resolver-rules=MAP club.test 127.0.0.1"] });
  const player = new Player(await browser.newPage(), host.url.replace("127.0.0.1", "club.test"));
  await player.open();
  await player.sees("will not work offline here");
  await player.tap("Sample game", "An order from a moving HQ", "Move HQ", "End turn");
  await player.reload();
  await player.isAt("10:00 · Command");
  await player.menu("Back up");
  expect(await player.download("Download")).toContain("turn_began");
  await browser.close();
});

test("the content security policy allows no other host, and no inline script but ours", async ({ page, host }) => {
  await new Player(page, host.url).open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self';");
  expect(policy).not.toMatch(/unsafe-inline|'unsafe-eval|https?:|\*/);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return Boolean(window.ran);
  });
  expect(ran).toBe(false);
});
