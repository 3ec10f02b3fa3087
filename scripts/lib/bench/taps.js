// The taps that are timed. Each gets a phone with a long game ready, and gives back how to make one.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {(round: number) => Promise<number>} TimedTap */

/**
 * @param {Phone} phone
 * @param {string} screen
 * @returns {Promise<void>}
 */
export async function show(phone, screen) {
  await phone.page.evaluate((name) => (location.hash = location.hash.replace(/[^/]*$/, name)), screen);
  await sleep(500);
}

/**
 * Goes from screen to screen, and ends a turn and takes that back now and then.
 * @param {Phone} phone
 * @param {number} screens
 * @returns {Promise<void>}
 */
export async function wander(phone, screens) {
  const round = ["write", "orders", "army", "field", "history", "turn"];
  for (let seen = 0; seen < screens; seen += 10 * round.length) {
    await phone.page.evaluate(async (names) => {
      for (const name of names) {
        location.replace(location.hash.replace(/[^/]*$/, name));
        await new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(shown)));
      }
    }, Array(10).fill(round).flat());
    await phone.tap("End turn");
    await phone.tap("Undo");
  }
}

/**
 * Runs in the page.
 * @returns {string[]} The commander's cell, and a free one of his area.
 */
function twoCells() {
  /** @type {(path: string) => string[]} */
  const cellsOf = (path) => [...document.querySelectorAll(path)].flatMap((element) => [...(element.getAttribute("d") ?? "").matchAll(/M(\d+)00 (\d+)00/g)].map(([, x, y]) => `${x}/${y}`));
  const taken = cellsOf(".token-a, .token-b");
  return [cellsOf(".star")[0], cellsOf(".area-squares").filter((cell) => !taken.includes(cell)).at(-1) ?? ""];
}

/** @type {Record<string, (phone: Phone) => Promise<TimedTap>>} */
export const TAPS = {
  async "changing the order form"(phone) {
    await show(phone, "write");
    return (round) => phone.tap(round % 2 ? "Simple" : "Complex");
  },

  async "ending a turn"(phone) {
    await show(phone, "turn");
    return async () => {
      const time = await phone.tap("End turn");
      await phone.tap("Undo");
      return time;
    };
  },

  async undo(phone) {
    await show(phone, "turn");
    return async () => {
      await phone.tap("End turn");
      return phone.tap("Undo");
    };
  },

  async "moving the commander"(phone) {
    await show(phone, "field");
    const cells = await phone.page.evaluate(twoCells);
    return async (round) => {
      await phone.tap(await phone.findCell(cells[round % 2]));
      await phone.tap(await phone.findCell(cells[1 - (round % 2)]));
      return phone.tap("Correction");
    };
  },
};
