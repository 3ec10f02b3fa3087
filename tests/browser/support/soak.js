// Kills the browser at random moments of play, and checks the game each time it comes back.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, expect } from "@playwright/test";
import { launchOptions, phone } from "../../../scripts/lib/chromium.js";
import { Player } from "./player.js";

/** Runs in the page: taps as fast as the app answers, and reports each tap once it is shown as done. */
async function playOn() {
  const last = () => document.querySelector(".last").textContent;
  for (;;) {
    const buttons = [...document.querySelectorAll("button")];
    // Move HQ makes two events, which must never be parted.
    const name = last().startsWith("HQ moved") ? "End turn" : "Move HQ";
    const before = last();
    buttons.find((button) => button.textContent === name).click();
    while (last() === before) await new Promise((resolve) => setTimeout(resolve));
    console.log("shown");
  }
}

/** The number of taps in the open game, read from its clock and its phase. */
async function tapsMade(player) {
  const heading = await player.page.getByRole("heading", { level: 1 }).innerText();
  const [, hour, minute, day = 1] = heading.match(/^(\d+):(\d+)(?:, day (\d+))?/).map((part) => part && Number(part));
  const turnOfDay = hour < 5 ? hour : hour > 20 ? hour + 15 : 5 + (hour - 5) * 2 + minute / 30;
  const hasMoved = heading.endsWith("Movement");
  expect((await player.page.locator(".last").innerText()).startsWith("HQ moved")).toBe(hasMoved);
  return ((day - 1) * 39 + turnOfDay - 13) * 2 + Number(hasMoved);
}

/** Gives the number of taps that were made in all. */
export async function soak(url, kills) {
  const profile = mkdtempSync(join(tmpdir(), "adjutant-soak-"));
  let [link, shown, seed] = [null, 0, 1863];
  try {
    for (let round = 0; ; round += 1) {
      const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...phone });
      const player = new Player(context.pages()[0], url);
      await (link ? player.open(link) : player.startBothSystems());
      link = new URL(player.page.url()).hash;
      const kept = await tapsMade(player);
      expect(kept, `taps kept after kill ${round}`).toBeGreaterThanOrEqual(shown);
      if (round === kills) return await context.close().then(() => kept);

      shown = kept;
      player.page.on("console", (message) => (shown += Number(message.text() === "shown")));
      const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
      const playing = player.page.evaluate(playOn).catch(() => {});
      seed = (seed * 48271) % 2147483647;
      await sleep(50 + (seed % 600));
      // The browser leads its own process group, so this takes all of it at once.
      process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
      await playing;
      await context.close();
    }
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
