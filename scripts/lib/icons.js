// Draws the PNG icons from assets/icon.svg.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const rounded = readFileSync("assets/icon.svg", "utf8");
// Android and iOS cut their own shape out of a full square.
const square = rounded.replace(' rx="20"', "");

/** @type {[string, number, string][]} */
const ICONS = [
  ["icon-192", 192, rounded],
  ["icon-512", 512, rounded],
  ["icon-maskable", 512, square],
  ["apple-touch-icon", 180, square],
];

const browser = await chromium.launch(launchOptions);
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `assets/${name}.png`, omitBackground: true });
}
await browser.close();
