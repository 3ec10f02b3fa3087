import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

test("the build names no folder of the machine that made it", () => {
  for (const name of readdirSync("dist")) {
    const content = readFileSync(`dist/${name}`, "latin1");
    expect([process.cwd(), ".cargo/registry"].filter((folder) => content.includes(folder)), name).toEqual([]);
  }
});

test("a stand-in is painted until the WebAssembly arrives, and never once the app is cached", async ({ player, page, host }) => {
  const standIn = page.getByText("Loading. After this visit");
  const arrival = {};
  await page.route("**/*.wasm", (route) => (arrival.route = route));
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(standIn).toBeVisible();
  await expect.poll(() => arrival.route).toBeDefined();
  await arrival.route.continue();
  await page.unroute("**/*.wasm");
  await player.isAt("Adjutant");
  await expect(standIn).toHaveCount(0);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.addInitScript(() => (WebAssembly.instantiateStreaming = () => new Promise(() => {})));
  await page.reload();
  await expect(standIn).toBeAttached();
  await expect(standIn).toBeHidden();
});
