// Takes the manual's screenshots, in the sample games and in Gaines Mill.
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "./chromium.js";
import { serve } from "./static-server.js";

const host = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ ...phone, deviceScaleFactor: 2 });

/**
 * @param {string[]} names
 * @returns {Promise<void>}
 */
async function tap(...names) {
  for (const name of names) {
    await page.getByRole("button", { name, exact: true }).click();
    await page.locator("#app[aria-busy=false]").waitFor({ state: "attached" });
  }
}

/** @type {(name: string) => Promise<unknown>} */
const shoot = (name) => page.screenshot({ path: `docs/pictures/${name}.png` });

await page.goto(host.url);
await page.getByRole("button", { name: "Keep the order log" }).waitFor();
await shoot("home");
await tap("Sample game", "An order from a moving HQ");
await shoot("turn");
await tap("Write order", "Forrest 4", "Complex", "≤20");
await shoot("order");

await page.goto(`${host.url}#/scenario/gaines-mill-6-5`);
await tap("Solo", "Start game");
await page.getByRole("link", { name: "Fire", exact: true }).click();
await tap("+A at range 1", "+B at range 1", "All", "Archer", "Roll", "+A at range 1", "All", "Gregg", "Roll", "+A at range 1", "+B at range 1", "All", "Pender");
await shoot("fire");

await page.emulateMedia({ colorScheme: "dark" });
await page.goto(`${host.url}#/sample/commander`);
await tap("Fit to the troops");
await shoot("field");

await browser.close();
await host.stop();
