// Takes every measurement of docs/performance.md, and prints its table.
import { mkdtempSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions, phone as device } from "../chromium.js";
import { serve } from "../static-server.js";
import { countTaps } from "./counting.js";
import { addBrigades, FIGHTING_TAPS } from "./fighting.js";
import { importPrintout } from "./importing.js";
import { Phone } from "./phone.js";
import { plannedBattle, PLANNING_TAPS } from "./planning.js";
import { show, TAPS, wander } from "./taps.js";
import { longestTask, TASKS } from "./tasks.js";

const [VISITS, REOPENINGS] = [5, 60];
const [BLOCKS, TAPS_IN_A_BLOCK] = [24, 4];
/** Four a minute, for a little over six hours. */
const SCREENS = 1500;
const [EARLIER_NAME, EARLIER] = process.argv.slice(2);
/**
 * Chromium otherwise writes its cache of compiled code only after minutes of an open page. The cache lists the
 * functions that have run so far, so the threshold, in bytes of optimised code, must not be met before the first paint.
 */
const EAGER_CACHE = "--js-flags=--wasm-caching-hard-threshold=150000";
const FLOOR = "target/bench/floor";
const PROFILES = mkdtempSync("target/bench/profiles-");

/** @typedef {{ context: import("@playwright/test").BrowserContext, url: string }} Installed */

/** @type {(times: number[], share: number) => number} */
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/**
 * Measures each subject in turn, again and again, so that a busy spell of the machine falls on all alike.
 * After the first round their order is shuffled, since what one leaves running slows the next.
 * @template Subject, Result
 * @param {number} rounds
 * @param {Subject[]} subjects
 * @param {(subject: Subject) => Promise<Result>} measure
 * @returns {Promise<Result[][]>} Each subject's results.
 */
async function inTurns(rounds, subjects, measure) {
  /** @type {Result[][]} */
  const results = subjects.map(() => []);
  for (let round = 0; round < rounds; round += 1) {
    const order = subjects.map((_, place) => ({ place, lot: round ? Math.random() : place })).sort((a, b) => a.lot - b.lot);
    for (const { place } of order) results[place].push(await measure(subjects[place]));
  }
  return results;
}

/**
 * @param {string[]} folders
 * @returns {Promise<{ ready: number, paint: number }[]>}
 */
async function firstVisits(folders) {
  const [browser, hosts] = [await chromium.launch(launchOptions), await Promise.all(folders.map((folder) => serve({ folder })))];
  console.log(`Chromium ${browser.version()}\n\n| Figure | Measured | ${EARLIER_NAME} | Floor | Target | |\n|---|---|---|---|---|---|`);
  const visits = await inTurns(VISITS, hosts, async (host) => {
    const context = await browser.newContext(device);
    const phone = await Phone.open(context, host.url, { slowNetwork: true });
    await sleep(200);
    const visit = { ready: await phone.read("probe.ready"), paint: await phone.read("performance.getEntriesByType('paint').at(-1).startTime") };
    await context.close();
    return visit;
  });
  await Promise.all([browser.close(), ...hosts.map((host) => host.stop())]);
  return visits.map((all) => ({ ready: percentile(all.map(({ ready }) => ready), 0.5), paint: percentile(all.map(({ paint }) => paint), 0.5) }));
}

/**
 * Installs the app with a game, in a profile on disk, and stops its server.
 * @param {string} folder
 * @param {number} [events]
 * @param {string[]} [flags]
 * @returns {Promise<Installed>}
 */
async function install(folder, events, flags = []) {
  const host = await serve({ folder });
  const context = await chromium.launchPersistentContext(mkdtempSync(`${PROFILES}/`), { ...launchOptions, ...device, args: [...(launchOptions.args ?? []), ...flags] });
  const page = await context.newPage();
  await page.goto(`${host.url}#/import`);
  if (events) {
    await page.locator("input[type=file]").setInputFiles(`target/bench/long-${events}.json`);
    await page.getByText("Imported 1 game").waitFor();
  }
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await Promise.all([page.close(), host.stop()]);
  return { context, url: events ? `${host.url}#/game/long-${events}/turn` : host.url };
}

/**
 * @param {Installed} installed
 * @returns {Promise<number>}
 */
async function reopen({ context, url }) {
  const phone = await Phone.open(context, url);
  const time = await phone.read("probe.ready");
  await phone.page.close();
  await sleep(500);
  return time;
}

/**
 * Opens the game at full speed, and leaves it open while the browser optimises.
 * @param {Installed} installed
 * @returns {Promise<boolean>} Whether this opening found compiled code in the cache.
 */
async function warmUp({ context, url }) {
  const [browser, page] = [context.browser(), await context.newPage()];
  await browser?.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await page.goto(url);
  await sleep(4000);
  const trace = await browser?.stopTracing();
  await page.close();
  return Boolean(trace?.includes("v8.wasm.moduleCacheHit"));
}

/**
 * @param {[Phone, import("./taps.js").TimedTap]} subject
 * @returns {Promise<number[]>}
 */
async function tapBlock([phone, tap]) {
  const times = [];
  await phone.slowDown(true);
  for (let round = 0; round < TAPS_IN_A_BLOCK; round += 1) times.push(await tap(round));
  await phone.slowDown(false);
  return times;
}

/** @type {(cells: string[], target?: string, isMet?: boolean) => void} */
function report(cells, target = "", isMet = false) {
  const [figure, measured, earlier = "", floor = ""] = cells;
  console.log(`| ${[figure, measured, earlier, floor, target, target && (isMet ? "met" : "**missed**")].join(" | ")} |`);
}
/** @type {(time: number) => string} */
const ms = (time) => `${Math.round(time)} ms`;
/** @type {(time: number, base: number) => string} */
const against = (time, base) => `${ms(time)}, ${(time / base).toFixed(2)}×`;
/** @type {(figure: string, times: number[], most?: number) => void} */
const compare = (figure, [time, earlier, floor], most) =>
  report([figure, against(time, earlier), ms(earlier), ms(floor)], most ? `${most}×` : "", time <= (most ?? 0) * earlier);
/** @type {(time: number, same: number) => void} */
const control = (time, same) => report(["… the same build again", against(time, same)], "within 5%", Math.abs(time / same - 1) <= 0.05);
/** @type {(times: number[]) => number} */
const median = (times) => percentile(times, 0.5);

const visits = await firstVisits(["dist", EARLIER, FLOOR]);
compare("First visit", visits.map(({ ready }) => ready));
report(["First paint of that visit", ...visits.map(({ paint }) => ms(paint))], "600 ms", visits[0].paint <= 600);

for (const [place, [way, taps]] of Object.entries(await countTaps("dist")).entries()) {
  report([`Taps in a turn of 12 fires and 2 assaults: ${way}`, taps.join(" and ")], place ? "" : "110", taps[0] <= 110);
}

const [usual, earlier, floor, twin] = [await install("dist", 2000), await install(EARLIER, 2000), await install(FLOOR), await install("dist", 2000)];
const long = await install("dist", 20000);
const openings = (await inTurns(REOPENINGS, [usual, earlier, floor, twin, long], reopen)).map(median);
compare("Reopening offline, 2,000 events", openings, 0.9);
control(openings[3], openings[0]);
report(["… at 20,000 events", `${against(openings[4], openings[0])} that at 2,000`]);

const cached = [await install("dist", 2000, [EAGER_CACHE]), await install(EARLIER, 2000, [EAGER_CACHE])];
const hits = (await inTurns(3, cached, warmUp)).map((found) => (found.at(-1) ? "" : ", not cached"));
const [warm, earlierWarm] = (await inTurns(REOPENINGS / 2, cached, reopen)).map(median);
report(["… with the cache of compiled code warm", against(warm, earlierWarm) + hits[0], ms(earlierWarm) + hits[1]], "0.7×", warm <= 0.7 * earlierWarm);
await Promise.all(cached.map(({ context }) => context.close()));

const [imports, reopenings] = (await inTurns(VISITS, [importPrintout, reopen], (measure) => measure(usual))).map(median);
report(["Importing a full printout", `${against(imports, reopenings)} reopening at 2,000 events`], "1×", imports <= reopenings);

const installs = [usual, earlier, floor, long, twin];
const [usualPhone, earlierPhone, floorPhone, phone, twinPhone] = (await inTurns(1, installs, async ({ context, url }) => {
  const opened = await Phone.open(context, url);
  await opened.slowDown(false);
  return opened;
})).flat();
for (const [name, prepare] of Object.entries(TAPS)) {
  /** @type {Parameters<typeof tapBlock>[0][]} */
  const subjects = [[usualPhone, await prepare(usualPhone)], [earlierPhone, await prepare(earlierPhone)], [floorPhone, () => floorPhone.tap("Roll")], [phone, await prepare(phone)], [twinPhone, await prepare(twinPhone)]];
  const before = await Promise.all([usualPhone.work(), earlierPhone.work()]);
  const times = (await inTurns(BLOCKS, subjects, tapBlock)).map((blocks) => blocks.flat());
  const medians = times.map(median);
  compare(`Tap: ${name}`, medians, 0.9);
  control(medians[4], medians[0]);
  const after = await Promise.all([usualPhone.work(), earlierPhone.work()]);
  const spent = after.map((kinds, build) => kinds.map((total, kind) => Math.round((total - before[build][kind]) / (BLOCKS * TAPS_IN_A_BLOCK))));
  report(["… script, style and layout of a round", ...spent.map((kinds) => `${kinds.join(" + ")} ms`)]);
  report(["… at 20,000 events", `${against(medians[3], medians[0])} that at 2,000`], "1.2×", medians[3] <= 1.2 * medians[0]);
}

await wander(twinPhone, SCREENS);
/** @type {Parameters<typeof tapBlock>[0][]} */
const pair = [[twinPhone, await TAPS.undo(twinPhone)], [usualPhone, await TAPS.undo(usualPhone)]];
const [worn, fresh] = (await inTurns(BLOCKS / 2, pair, tapBlock)).map((blocks) => median(blocks.flat()));
report([`Tap: undo after ${SCREENS.toLocaleString("en")} changes of screen`, `${against(worn, fresh)} that of a page without them`], "1.2×", worn <= 1.2 * fresh);

await addBrigades(usualPhone);
/** @type {[string, (phone: Phone, isFirst: boolean) => Promise<import("./taps.js").TimedTap>][]} */
const fighting = Object.entries({ "the order form": TAPS["changing the order form"], ...FIGHTING_TAPS });
const begun = new Set();
const fights = await inTurns(BLOCKS, fighting, async ([name, prepare]) => {
  const tap = await prepare(usualPhone, !begun.has(name));
  begun.add(name);
  return tapBlock([usualPhone, tap]);
});
const [orderForm, ...others] = fights.map((blocks) => median(blocks.flat()));
for (const [place, time] of others.entries()) {
  report([`Tap with 91 brigades: ${fighting[place + 1][0]}`, `${against(time, orderForm)} the order form's`], "1.25×", time <= 1.25 * orderForm);
}

const planner = await plannedBattle(usual.context, usual.url);
const planning = [() => usualPhone.page.bringToFront().then(() => TAPS["moving the commander"](usualPhone)), ...Object.values(PLANNING_TAPS).map((prepare) => () => planner.page.bringToFront().then(() => prepare(planner)))];
const plans = await inTurns(BLOCKS, planning, async (prepare) => tapBlock([prepare === planning[0] ? usualPhone : planner, await prepare()]));
const [moving, ...planned] = plans.map((blocks) => median(blocks.flat()));
for (const [place, name] of Object.keys(PLANNING_TAPS).entries()) {
  report([`Tap with 110 federations: ${name}`, `${against(planned[place], moving)} a move of the commander`], "1.5×", planned[place] <= 1.5 * moving);
}

const battle = { context: usual.context, url: planner.page.url().replace(/[^/]*$/, "field") };
await planner.page.close();

await show(phone, "write");
const before = await phone.memory();
await phone.page.evaluate(async () => {
  for (let change = 0; change < 1000; change += 1) {
    [...document.querySelectorAll("button")].find((button) => button.textContent === (change % 2 ? "Simple" : "Complex"))?.click();
    await new Promise(requestAnimationFrame);
  }
});
const after = await phone.memory();
report(["Memory at 20,000 events, before and after 1,000 changes", `${before.toFixed(1)} MB, ${after.toFixed(1)} MB`], "32 MB, and level", after <= 32 && after - before < 0.5);

const wakings = await phone.read("probe.wakings");
await sleep(5000);
const idle = (await phone.read("probe.wakings")) - wakings;
report(["Timers and frames in 5 idle seconds", String(idle)], "none", idle === 0);

await phone.page.close();
for (const [name, task] of Object.entries(TASKS)) {
  const [times] = await inTurns(VISITS, [task.isOfBattle ? battle : long], (game) => longestTask(game, task));
  const over = times.filter(Boolean);
  report([`Longest task: ${name}`, over.length ? `over in ${over.length} of ${VISITS}, at most ${ms(Math.max(...over))}` : "none over 50 ms"], "50 ms", !over.length);
}

await Promise.all(installs.map(({ context }) => context.close()));
rmSync(PROFILES, { recursive: true });
