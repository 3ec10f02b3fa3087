// The tests' fixtures: the release build served from a subpath, and a player in front of it.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/static-server.js";
import { Player } from "./player.js";

export { expect };

export const roster = (name) => readFileSync(`tests/rosters/${name}.csv`, "utf8");

export const test = base.extend({
  // Playwright reads a fixture's needs from this pattern, and there are none.
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve({ folder: "dist", base: "/club/adjutant/" });
    await use(host);
    await host.stop();
  },

  /** A copy of the build that a test may change. */
  copyOfBuild: async ({ host }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "adjutant-"));
    cpSync("dist", folder, { recursive: true });
    await use(folder);
    host.publish("dist");
    rmSync(folder, { recursive: true });
  },

  expectsCrash: [false, { option: true }],

  /** Every test also checks that nothing threw, broke the content security policy or left the host. */
  player: async ({ page, context, host, expectsCrash }, use) => {
    const faults = [];
    page.on("pageerror", (error) => expectsCrash || faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    context.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol !== "blob:" && url.port !== String(host.port)) faults.push(`Request to ${url}`);
    });
    await use(new Player(page, host.url));
    expect(faults).toEqual([]);
  },
});

export async function waitUntilOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Starts a game from the New game form. `choices` maps a group to its chip. */
export async function newGame(player, choices = {}, typed = {}) {
  await player.open("#/new");
  for (const [group, chip] of Object.entries(choices)) await player.choose(group, chip);
  for (const [box, text] of Object.entries(typed)) await player.type(box, text);
  await player.tap("Start game");
}

export async function importRoster(player, content) {
  await player.tab("Army");
  await player.follow("Import or export a roster");
  await player.pickFile(content);
  await player.tap("Import");
}

/** Runs `work(recordsStore)` in the page, and gives the result of the request that it returns. */
export function inDatabase(page, work) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("adjutant").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("records", "readwrite");
      const request = (${work})(transaction.objectStore("records"));
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);
}

export const gameId = (page) => page.url().match(/#\/game\/([^/]+)/)[1];

export const take = (player, side) => player.tap(`I am the ${side} player`);

export async function sevenDays(player, seating, time = "9:00") {
  await newGame(player, { "Who uses this phone": seating }, { "First turn": time });
  if (seating === "Both sides") await take(player, "Confederate");
  await importRoster(player, roster("seven-days-leaders"));
}

/** The player wakes the phone, and the app is in front of him again. */
export const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
