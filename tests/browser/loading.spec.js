// What real browsers do to the loader and the service worker.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seal } from "../../scripts/lib/release.js";
import { expect, test, waitUntilOffline } from "./support/app.js";

const change = (file, edit) => writeFileSync(file, edit(readFileSync(file, "utf8")));

test("a cache that rejects gives way to the network", async ({ player, page, context }) => {
  await player.open();
  await waitUntilOffline(page);
  await context.serviceWorkers()[0].evaluate(() => (caches.match = () => Promise.reject(new Error("Internal error"))));
  await player.reload();
  await player.sees("Keep the order log");
});

test("a release that changes only the page is not installed with the last one's page", async ({ player, page, host, copyOfBuild }) => {
  const index = join(copyOfBuild, "index.html");
  const stale = readFileSync(index, "utf8");
  change(index, (text) => text.replace("<title>Adjutant", "<title>Adjutant 2"));
  seal(copyOfBuild);
  writeFileSync(index, stale);
  host.publish(copyOfBuild);
  await player.open();
  const install = () =>
    navigator.serviceWorker.register("./sw.js").then(
      ({ installing }) => new Promise((resolve) => (installing ? installing.addEventListener("statechange", () => resolve(installing.state)) : resolve("none"))),
    );
  await expect.poll(() => page.evaluate(install)).toBe("redundant");
});

test("a first install that failed is tried again when the player returns", async ({ player, page, host, copyOfBuild }) => {
  change(join(copyOfBuild, "reader.js"), (text) => `${text};`);
  host.publish(copyOfBuild);
  await player.open();
  await expect.poll(() => host.requests.some((request) => request.endsWith("reader.js"))).toBe(true);
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration())?.installing))).toBe(false);
  host.publish("dist");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await waitUntilOffline(page);
});

test("the WebAssembly is not preloaded", async ({ player, page }) => {
  await player.open();
  await expect(page.locator("link[href$='.wasm']")).toHaveCount(0);
});

test.describe(() => {
  test.use({ expectsCrash: true });

  test("an error of the browser's own script is not a crash", async ({ player, page }) => {
    await page.addInitScript(() => addEventListener("DOMContentLoaded", () => reportError(new Error("__gCrWeb is undefined"))));
    await player.open();
    await player.doesNotSee("has stopped");
  });

  test("bindings that do not arrive are named on the crash screen, which exports no empty backup", async ({ player, page }) => {
    await page.route(/adjutant-app.*\.js$/, (route) => route.abort());
    await page.goto(player.url);
    await expect(page.getByRole("heading")).toHaveText("Adjutant has stopped");
    await player.button("Export").click();
    await expect(page.getByText("This device has no game to export.")).toBeVisible();
  });

  test("the crash screen says so when storage does not answer", async ({ player, page }) => {
    await page.addInitScript(() => (IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError"); }));
    await page.route(/\.wasm$/, (route) => route.abort());
    await page.goto(player.url);
    await player.button("Export").click();
    await expect(page.getByText("so nothing was exported")).toBeVisible();
  });
});

test("a Mac's Dock app, which is standalone and has no touch screen, keeps Download", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperties(navigator, { standalone: { value: true }, maxTouchPoints: { value: 0 }, share: { value: async () => {} }, canShare: { value: () => true } });
  });
  await player.open("#/backup");
  await expect(player.button("Download")).toBeVisible();
});
