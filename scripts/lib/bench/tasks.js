// The work that must not hold up the page. Each is done in a new page.
import { setTimeout as sleep } from "node:timers/promises";
import { Phone } from "./phone.js";
import { show } from "./taps.js";

/**
 * @typedef {object} Task
 * @property {(phone: Phone) => Promise<unknown>} prepare
 * @property {(phone: Phone) => Promise<unknown>} work
 * @property {boolean} [isOfBattle] It needs the planned battle, and not the long game.
 */

/**
 * @param {Phone} phone
 * @returns {Promise<void>}
 */
async function showTroops(phone) {
  await show(phone, "field");
  await phone.page.getByRole("button", { name: "Troops", exact: true }).click();
}

/**
 * The chronicle is last, since it ends the game.
 * @type {Record<string, Task>}
 */
export const TASKS = {
  "a round of the replay": {
    isOfBattle: true,
    async prepare(phone) {
      await show(phone, "replay");
      await phone.page.getByRole("slider").fill("12");
    },
    work: (phone) => phone.tap("Round before"),
  },
  "reading a full printout, up to its summary": {
    prepare: (phone) => phone.page.evaluate(() => (location.hash = "#/import")),
    async work({ page }) {
      await page.locator("input[type=file]").setInputFiles("tests/printouts/report.txt");
      await sleep(1500);
    },
  },
  "panning a full field": { prepare: showTroops, work: (phone) => phone.pan() },
  "ranking 90 federations": { prepare: showTroops, work: (phone) => phone.tap("Best place") },
  "opening the history": { prepare: (phone) => show(phone, "turn"), work: (phone) => phone.tap("History") },
  "opening the chronicle": {
    async prepare(phone) {
      await show(phone, "victory");
      await phone.page.getByRole("button", { name: /^(End game|Chronicle)$/ }).waitFor();
      const end = phone.page.getByRole("button", { name: "End game" });
      if (!(await end.isVisible())) return;
      await end.click();
      await sleep(500);
      await phone.tap("Yes, end it");
    },
    async work(phone) {
      await phone.tap("Chronicle");
      // It comes once the first turns are all drawn. A locator's own search would be a long task.
      await phone.page.waitForFunction(() => document.querySelector(".chronicle + button"), null, { polling: 500 });
    },
  },
};

/**
 * @param {{ context: import("@playwright/test").BrowserContext, url: string }} game
 * @param {Task} task
 * @returns {Promise<number>} In milliseconds, or 0 if none took over 50.
 */
export async function longestTask({ context, url }, { prepare, work }) {
  const phone = await Phone.open(context, url);
  await prepare(phone);
  await sleep(1500);
  const longest = await phone.longestTask(() => work(phone));
  await phone.page.close();
  return longest;
}
