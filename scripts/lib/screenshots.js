// Plays the sample game, and takes the README's three screenshots.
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
await tap("Sample game", "Write order", "Forrest 4", "Complex", "≤20");
await shoot("order");
await tap("Send order", "End turn", "End turn");
await shoot("turn");
await page.emulateMedia({ colorScheme: "dark" });
await page.getByRole("link", { name: "Field" }).click();
await tap("Fit to the troops");
await shoot("field");

await browser.close();
await host.stop();
