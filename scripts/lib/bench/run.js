// Takes every measurement of docs/performance.md, and prints its table.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions, phone as device } from "../chromium.js";
import { serve } from "../static-server.js";
import { Phone } from "./phone.js";

const VISITS = 7;
const TAPS = 60;
const FLOOR = "target/bench/floor";

/** @typedef {import("@playwright/test").BrowserContext} Context */

const browser = await chromium.launch(launchOptions);

/** @type {(times: number[], share: number) => number} */
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/**
 * @template T
 * @param {number} count
 * @param {(round: number) => Promise<T>} measure
 * @returns {Promise<T[]>}
 */
async function repeat(count, measure) {
  const results = [];
  for (let round = 0; round < count; round += 1) results.push(await measure(round));
  return results;
}

/**
 * @param {string} folder
 * @returns {Promise<{ ready: number, paint: number }>}
 */
async function firstVisit(folder) {
  const host = await serve({ folder });
  const visits = await repeat(VISITS, async () => {
    const context = await browser.newContext(device);
    const phone = await Phone.open(context, host.url, { slowNetwork: true });
    await sleep(200);
    const visit = { ready: await phone.read("probe.ready"), paint: await phone.read("performance.getEntriesByType('paint').at(-1).startTime") };
    await context.close();
    return visit;
  });
  await host.stop();
  return { ready: percentile(visits.map(({ ready }) => ready), 0.5), paint: percentile(visits.map(({ paint }) => paint), 0.5) };
}

/**
 * Installs the app with a game, stops its server, and times its reopening.
 * @param {string} folder
 * @param {number} [events]
 * @returns {Promise<{ reopening: number, phone: Phone, context: Context }>}
 */
async function reopen(folder, events) {
  const [host, context] = [await serve({ folder }), await browser.newContext(device)];
  const page = await context.newPage();
  await page.goto(`${host.url}#/import`);
  if (events) {
    await page.locator("input[type=file]").setInputFiles(`target/bench/long-${events}.json`);
    await page.getByText("Imported 1 game").waitFor();
  }
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await Promise.all([page.close(), host.stop()]);

  const url = events ? `${host.url}#/game/long-${events}/turn` : host.url;
  const times = await repeat(VISITS, async () => {
    const phone = await Phone.open(context, url);
    const time = await phone.read("probe.ready");
    await phone.page.close();
    await sleep(300);
    return time;
  });
  return { reopening: percentile(times, 0.5), phone: await Phone.open(context, url), context };
}

/**
 * @param {Phone} phone On the Turn screen of a long game.
 * @returns {Promise<Record<string, number[]>>}
 */
async function taps(phone) {
  await phone.tap("Write order");
  const form = await repeat(TAPS, (round) => phone.tap(round % 2 ? "Simple" : "Complex"));
  await phone.page.goBack();
  await sleep(300);
  const turns = await repeat(TAPS, async () => [await phone.tap("End turn"), await phone.tap("Undo")]);

  await phone.tap("Field");
  const cells = await phone.page.evaluate(() => {
    /** @type {(path: string) => string[]} */
    const cellsOf = (path) => [...document.querySelectorAll(path)].flatMap((element) => [...(element.getAttribute("d") ?? "").matchAll(/M(\d+)00 (\d+)00/g)].map(([, x, y]) => `${x}/${y}`));
    const taken = cellsOf(".token-a, .token-b");
    return [cellsOf(".star")[0], cellsOf(".area-squares").filter((cell) => !taken.includes(cell)).at(-1) ?? ""];
  });
  const moves = await repeat(TAPS, async (round) => {
    await phone.tap(await phone.findCell(cells[round % 2]));
    await phone.tap(await phone.findCell(cells[1 - (round % 2)]));
    return phone.tap("Correction");
  });
  return { "changing the order form": form, "ending a turn": turns.map(([end]) => end), undo: turns.map(([, undo]) => undo), "moving the commander": moves };
}

/** @type {(figure: string, measured: string, target: string, isMet: boolean) => void} */
const report = (figure, measured, target, isMet) => console.log(`| ${figure} | ${measured} | ${target} | ${isMet ? "met" : "**missed**"} |`);
/** @type {(time: number) => string} */
const ms = (time) => `${Math.round(time)} ms`;
/** @type {(time: number, base: number) => string} */
const against = (time, base) => `${ms(time)}, ${(time / base).toFixed(2)}× ${ms(base)}`;

console.log(`Chromium ${browser.version()}\n\n| Figure | Measured | Target | |\n|---|---|---|---|`);
const [floorVisit, visit] = [await firstVisit(FLOOR), await firstVisit("dist")];
report("First visit", against(visit.ready, floorVisit.ready), "2× the floor", visit.ready <= 2 * floorVisit.ready);
report("First paint of that visit", ms(visit.paint), "before the WebAssembly", visit.paint < visit.ready / 2);

const floor = await reopen(FLOOR);
const floorTap = percentile(await repeat(TAPS, () => floor.phone.tap("Roll")), 0.95);
await floor.context.close();

const usual = await reopen("dist", 2000);
report("Reopening offline, 2,000 events", against(usual.reopening, floor.reopening), "1.5× the floor", usual.reopening <= 1.5 * floor.reopening);
const usualTaps = await taps(usual.phone);
await usual.context.close();
for (const [tap, times] of Object.entries(usualTaps)) {
  const time = percentile(times, 0.95);
  report(`Tap: ${tap}`, `${against(time, floorTap)} (median ${ms(percentile(times, 0.5))})`, "2× the floor, and 50 ms", time <= 2 * floorTap && time < 50);
}

const { reopening, phone } = await reopen("dist", 20000);
report("Reopening offline, 20,000 events", against(reopening, floor.reopening), "3× the floor", reopening <= 3 * floor.reopening);
for (const [tap, times] of Object.entries(await taps(phone))) {
  const [time, base] = [percentile(times, 0.95), percentile(usualTaps[tap], 0.95)];
  report(`At 20,000 events: ${tap}`, against(time, base), "1.2× that at 2,000", time <= 1.2 * base);
}

/** @type {(what: string, work: () => Promise<unknown>) => Promise<void>} */
const reportTask = async (what, work) => {
  const longest = await phone.longestTask(work);
  report(`Longest task: ${what}`, longest ? ms(longest) : "none over 50 ms", "50 ms", longest === 0);
};
await reportTask("panning a full field", () => phone.pan());
await reportTask("ranking 90 federations", () => phone.tap("Best place"));
await phone.tap("Turn");
await reportTask("opening the history", () => phone.tap("History"));

await phone.page.evaluate(() => (location.hash = location.hash.replace("history", "write")));
await sleep(500);
const before = await phone.memory();
await phone.page.evaluate(async () => {
  for (let change = 0; change < 1000; change += 1) {
    [...document.querySelectorAll("button")].find((button) => button.textContent === (change % 2 ? "Simple" : "Complex"))?.click();
    await new Promise(requestAnimationFrame);
  }
});
const after = await phone.memory();
report("Memory at 20,000 events, before and after 1,000 changes", `${before.toFixed(1)} MB, ${after.toFixed(1)} MB`, "32 MB, and level", after <= 32 && after - before < 0.5);

const wakings = await phone.read("probe.wakings");
await sleep(5000);
const idle = (await phone.read("probe.wakings")) - wakings;
report("Timers and frames in 5 idle seconds", String(idle), "none", idle === 0);
await browser.close();
