// The taps of a fight, timed in a long game that is given 91 brigades.
import { setTimeout as sleep } from "node:timers/promises";
import { show } from "./taps.js";

/** @typedef {import("./phone.js").Phone} Phone */

const BRIGADES = 91;

/**
 * @param {Phone} phone
 * @returns {Promise<void>}
 */
export async function addBrigades(phone) {
  const rows = Array.from({ length: BRIGADES }, (_, place) => `B${place},Division ${Math.floor(place / 4)},${"ABCDE"[place % 5]},${28 - (place % 20)},${3 + (place % 5)}`);
  await show(phone, "roster");
  await phone.page.locator("textarea").fill(["brigade,parent,morale,boxes,wrecked_at", ...rows].join("\n"));
  await tapEach(phone, "Import");
  await show(phone, "turn");
  await tapEach(phone, "Begin my turn");
}

/**
 * @param {Phone} phone
 * @param {string[]} texts
 * @returns {Promise<void>}
 */
async function tapEach(phone, ...texts) {
  for (const text of texts) {
    await phone.tap(text);
    // Longer than a double tap.
    await sleep(450);
  }
}

/**
 * Two chips in turn, since quick taps on one would be a double tap.
 * @type {(phone: Phone) => import("./taps.js").TimedTap}
 */
const changingTheGround = (phone) => (round) => phone.tap(round % 2 ? "Trench" : "Flank");

/**
 * Each shows its screen, which it fills in the first time, and gives back how to make one tap.
 * @type {Record<string, (phone: Phone, isFirst: boolean) => Promise<import("./taps.js").TimedTap>>}
 */
export const FIGHTING_TAPS = {
  async "marking a box"(phone) {
    await show(phone, "losses");
    return (round) => phone.tap(round % 2 ? "−X" : "+X");
  },
  async "changing the odds of a fire"(phone, isFirst) {
    await show(phone, "fire");
    if (isFirst) await tapEach(phone, "5–6", "All", "B2", "Leader", "+2");
    return changingTheGround(phone);
  },
  async "changing the odds of a close combat"(phone, isFirst) {
    await show(phone, "close-combat");
    if (isFirst) {
      await tapEach(phone, "All", "B1", "Leader", "+2");
      const defender = phone.page.getByRole("group", { name: "Defending stack" });
      for (const name of ["Morale C", "Leader"]) await defender.getByRole("button", { name, exact: true }).click();
      await tapEach(phone, "+3");
      await defender.getByRole("textbox").fill("14");
      await phone.page.locator("output[name=p-take]").waitFor();
    }
    return changingTheGround(phone);
  },
};
