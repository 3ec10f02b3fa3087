import { expect, gameId, inDatabase, newGame, test } from "./support/app.js";
import { Player } from "./support/player.js";

const tapsIn = (backup) => JSON.parse(backup).games.map((records) => records.length);

test("when storage fills, a warning stays up, play goes on, and nothing is lost once there is room", async ({ player, page, context, host }) => {
  await player.startBothSystems();
  await page.evaluate(() => {
    const add = IDBObjectStore.prototype.add;
    window.isFull = true;
    IDBObjectStore.prototype.add = function (...values) {
      if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
      return add.apply(this, values);
    };
  });
  await player.tap("End turn", "End turn");
  await player.isAt("10:00 · Command");
  await player.tap("Home");
  await player.sees("Not saving: this device's storage is full");
  await player.follow("Sample game");
  await player.tap("Export");
  const backup = await player.download("Download");
  expect(backup.match(/turn_began/g)).toHaveLength(2);

  await page.evaluate(() => (window.isFull = false));
  await player.tap("Back", "End turn");
  await player.doesNotSee("Not saving");
  const other = new Player(await context.newPage(), host.url);
  await other.open();
  await other.isAt("10:30 · Command");
});

const NO_STORAGE = {
  missing: () => Object.defineProperty(window, "indexedDB", { value: undefined }),
  refused: () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("Refused", "SecurityError"); } });
    }
  },
};

for (const [how, sabotage] of Object.entries(NO_STORAGE)) {
  test(`with storage ${how}, play goes on in memory and export works`, async ({ player, page }) => {
    await page.addInitScript(sabotage);
    await player.startBothSystems();
    await player.sendOrder({ to: "Polk 1", distance: 10, text: "In memory" });
    await player.tap("Home", "Sample game", "An order from a moving HQ", "Home");
    await player.sees("Not saving: the browser refuses storage");
    await player.tap("Export");
    const backup = await player.download("Download");
    expect(tapsIn(backup)).toHaveLength(2);
    expect(backup).toContain("In memory");
  });
}

test("if storage is cleared under an open game, the next tap stores all of it again", async ({ player, page, context, host }) => {
  await player.startBothSystems();
  await player.tap("End turn");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(host.url).origin, storageTypes: "indexeddb" });
  await player.tap("End turn");
  await player.reload();
  await player.isAt("10:00 · Command");
});

test("a second tab catches up by itself", async ({ player, context, host }) => {
  await player.startBothSystems();
  const other = new Player(await context.newPage(), host.url);
  await other.open();
  await player.tap("End turn");
  await other.isAt("9:30 · Command");
  await other.tap("End turn");
  await player.isAt("10:00 · Command");
});

test("a stale tab that heard nothing overwrites nothing, and catches up at its next tap", async ({ player, context, host }) => {
  await context.addInitScript(() => delete window.BroadcastChannel);
  await player.startBothSystems();
  const stale = new Player(await context.newPage(), host.url);
  await stale.open();
  await player.sendOrder({ to: "Polk 1", distance: 10 });
  await stale.tap("End turn");
  await stale.sees("went on in another tab", "#1 Polk");
  await stale.isAt("9:00 · Command");
});

test.describe("the game that a page opens on", () => {
  test("is read by a worker, and not again by the page", async ({ player, page }) => {
    await player.startBothSystems();
    // The page cannot read a whole game without it.
    await page.addInitScript(() => delete IDBObjectStore.prototype.openKeyCursor);
    await player.reload();
    await player.isAt("9:00 · Command");
  });

  test("is read by the page if the worker does not load", async ({ player, page }) => {
    await player.startBothSystems();
    await page.addInitScript(() => {
      window.Worker = new Proxy(Worker, { construct: (Real) => new Real("missing.js") });
    });
    await player.reload();
    await player.isAt("9:00 · Command");
  });

  test("shows what another tab stored after the worker had read it", async ({ player, context, host }) => {
    await player.startBothSystems();
    const late = new Player(await context.newPage(), host.url);
    await late.page.addInitScript(() => {
      Worker.prototype.terminate = () => (window.isRead = true);
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = (...values) => new Promise((resolve) => (window.start = () => resolve(instantiate(...values))));
    });
    await late.page.goto(host.url);
    await late.page.waitForFunction(() => window.isRead && window.start);
    await player.tap("End turn");
    await late.page.evaluate(() => window.start());
    await late.isAt("9:30 · Command");
  });

  test("may be unknown on a first visit, and games are stored all the same", async ({ player }) => {
    await player.open("#/game/unknown/turn");
    await player.sees("This device has no such game");
    await player.tap("Home", "Sample game", "An order from a moving HQ", "Move HQ", "End turn");
    await player.reload();
    await player.isAt("10:00 · Command");
  });
});

test("a half-filled form survives Back, a reload and a dropped page", async ({ player, page, context, host }) => {
  await player.startBothSystems();
  await player.writeOrder({ to: "Forrest 4", type: "Attack", distance: "2x", text: "By the mill" });
  await page.goBack();
  await player.isAt("9:00 · Command");
  await player.tap("Write order");
  await player.reload();
  await page.close();
  const again = new Player(await context.newPage(), host.url);
  await again.open();
  await expect(again.box("Text (optional)")).toHaveValue("By the mill");
  await expect(again.box("Distance in MP")).toHaveValue("2x");
  await expect(again.button("Attack")).toHaveAttribute("aria-pressed", "true");
  await again.tap("Back");
  await again.isAt("9:00 · Command");
});

const DAMAGE = {
  "a damaged record": [(id) => `(store) => store.put('{"tap":', ["${id}", 2])`, "Record 2 is damaged"],
  "a missing record": [(id) => `(store) => store.delete(["${id}", 2])`, "One of its records is missing"],
  "a newer format": [(id) => `(store) => store.put('{"version":99}', ["${id}", 0])`, "newer Adjutant"],
};

for (const [what, [damage, message]] of Object.entries(DAMAGE)) {
  test(`a game with ${what} is named, left untouched and exported, and the others open`, async ({ player, page }) => {
    await newGame(player, {}, { "Army commander": "Lee", "Corps leader": "Hill", "Name of the game (optional)": "Antietam" });
    await player.tap("End turn");
    const id = gameId(page);
    await inDatabase(page, damage(id));
    const stored = () => inDatabase(page, `(store) => store.getAll(IDBKeyRange.bound(["${id}"], ["${id}", []]))`);
    const before = await stored();
    await player.reload();
    await player.sees("Antietam does not open.", message);
    await player.tap("Export");
    const [exported] = JSON.parse(await player.download("Download")).games;
    expect(exported.map((record) => (typeof record === "string" ? record : JSON.stringify(record)))).toEqual(before);
    await player.tap("Back", "Home", "Sample game", "An order from a moving HQ");
    await player.isAt("9:30 · Command");
    expect(await stored()).toEqual(before);
  });
}

test("a deleted game can be restored, and is erased only on a second word", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tap("End turn", "Game menu", "Delete game");
  await player.reload();
  await player.doesNotSee("Your games");
  await player.tap("Restore Sample game");
  await player.follow("Sample game");
  await player.isAt("9:30 · Command");
  await player.tap("Game menu", "Delete game");
  await player.button("Erase for good: Sample game").dblclick({ delay: 100 });
  await player.tap("Keep it", "Erase for good: Sample game", "Yes, erase it");
  expect(await inDatabase(page, "(store) => store.count()")).toBe(0);
});

test.describe("after a panic", () => {
  test.use({ expectsCrash: true });

  test("a screen offers export, of unsaved taps too, and reload", async ({ player, page }) => {
    await player.startBothSystems();
    await player.tap("End turn");
    await page.evaluate(() => (IDBObjectStore.prototype.add = () => { throw new DOMException("Full", "QuotaExceededError"); }));
    await player.tap("End turn");
    // The app cannot go on without dice, and panics.
    await page.evaluate(() => (crypto.getRandomValues = () => { throw new Error("No entropy"); }));
    await player.button("End turn").click();
    await player.isAt("Adjutant has stopped");
    await expect(page.locator("[data-cause]")).toContainText("panicked");
    const backup = await player.download("Export");
    // So that only the export holds the last tap.
    await page.evaluate(() => localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes("unsaved"))));
    await player.button("Reload").click();
    await player.isAt("9:30 · Command");
    await player.tap("Home", "Import");
    await player.pickFile(backup);
    await player.follow("10:00");
    await player.isAt("10:00 · Command");
  });
});

test("the app asks for persistent storage with the first real game, and shows the answer", async ({ player, page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persisted = async () => false;
    StorageManager.prototype.persist = async () => true;
  });
  await player.open("#/settings");
  await player.sees("Storage is not persistent");
  await newGame(player);
  await player.menu("Back up");
  await player.sees("Storage is persistent", "never backed up");
  await player.download("Download");
  await player.sees("last backed up");
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });

  test("the install steps come before the first real game, once", async ({ player }) => {
    await player.startBothSystems();
    await player.tap("Home", "New game");
    await player.sees("Add to Home Screen");
    await player.tap("Start game", "Home", "New game");
    await player.doesNotSee("Add to Home Screen");
  });
});
