// The taps of a plan and a replay, timed with a plan for 110 federations and a result of 180.
import { setTimeout as sleep } from "node:timers/promises";
import { Phone } from "./phone.js";
import { show } from "./taps.js";

const FEDERATIONS = 110;

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 * @returns {Promise<Phone>} In a new game, with the made-up printout, a plan and the result.
 */
export async function plannedBattle(context, url) {
  const phone = await Phone.open(context, url.replace(/#.*/, "#/import"));
  const { page } = phone;
  /** @type {(name: string | RegExp) => Promise<void>} */
  const click = (name) => page.getByRole("button", { name, exact: true }).first().click();
  await phone.slowDown(false);
  await page.locator("input[type=file]").setInputFiles("tests/printouts/report.txt");
  await click("Start game");
  await page.locator("path.contour").waitFor();
  await show(phone, "roster");
  const rows = Array.from({ length: FEDERATIONS }, (_, place) => {
    const [x, row] = [11 + (place % 25), Math.floor(place / 25)];
    return `${place + 1}|${1 + (place % 80)}|${x}/${10 - row}|0|33|-|1|${x}/${17 - row}|${x + 3}/${30 - row}`;
  });
  await page.locator("textarea").fill(["Commander in federation: 63", ...rows].join("\n"));
  await click("Import");
  await sleep(500);
  await page.evaluate(() => (location.hash = "#/import"));
  await page.locator("input[type=file]").setInputFiles("tests/printouts/result.txt");
  await page.getByRole("button", { name: /^AU-901/ }).first().click();
  await page.getByRole("slider").waitFor();
  return phone;
}

/** @type {Record<string, (phone: Phone) => Promise<import("./taps.js").TimedTap>>} */
export const PLANNING_TAPS = {
  async "changing a destination"(phone) {
    await show(phone, "plan");
    if (await phone.page.getByRole("textbox").isVisible()) {
      await phone.page.getByRole("textbox").fill("13");
      await phone.tap("Pick");
    }
    await phone.page.getByRole("button", { name: "Destination 1", exact: true }).click();
    await sleep(500);
    return async (round) => phone.tap(await phone.findCell(round % 2 ? "20/23" : "26/23"));
  },
  async "changing the stage"(phone) {
    await show(phone, "plan");
    return (round) => phone.tap(round % 2 ? "Destination 1" : "Destination 2");
  },
  async "changing the round"(phone) {
    await show(phone, "replay");
    await phone.page.getByRole("slider").fill("10");
    return () => phone.tap("Next round");
  },
};
