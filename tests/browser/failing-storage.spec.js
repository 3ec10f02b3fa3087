// What a sleeping iPhone does to storage, imitated in Chromium. `webkit.spec.js` has the real loss of a connection.
import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/static-server.js";
import { expect, gameId, inDatabase, newGame, test, waitUntilOffline, wake } from "./support/app.js";
import { Player } from "./support/player.js";

const stored = (page) => expect.poll(() => inDatabase(page, "(store) => store.getAll()").then((records) => records.join().split("turn_began").length - 1));

/** While `window.aborts` is above 0, each write is aborted, in any frame. */
function abortWrites() {
  const add = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = function (...values) {
    const request = add.apply(this, values);
    if (top.aborts-- > 0) request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
}

function fillUp() {
  const refuse = (prototype, name) => {
    const real = prototype[name];
    prototype[name] = function (...values) {
      if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
      return real.apply(this, values);
    };
  };
  refuse(IDBObjectStore.prototype, "add");
  refuse(IDBObjectStore.prototype, "put");
  refuse(Storage.prototype, "setItem");
  window.isFull = true;
}

test("a write that is reported aborted, but was stored, is recognised", async ({ player, page }) => {
  await player.startBothSystems();
  await page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, "oncomplete");
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
      set(done) {
        const lies = this.mode === "readwrite" && !window.hasLied;
        window.hasLied ||= lies;
        set.call(this, lies ? (event) => this.onabort(event) : done);
      },
    });
  });
  await player.tap("End turn", "End turn");
  await player.isAt("10:00 · Command");
  await player.doesNotSee(/Not saving|another tab/);
  expect(await page.evaluate(() => window.hasLied)).toBe(true);
  await stored(page).toBe(2);
});

test("an aborted write is tried again at once, and on return, and the warning then clears", async ({ player, page }) => {
  await page.addInitScript(abortWrites);
  await player.startBothSystems();
  await page.evaluate(() => (window.aborts = 1));
  await player.tap("End turn");
  await player.doesNotSee("Not saving");
  await stored(page).toBe(1);

  // With no clock to wake it, only the return can.
  await page.evaluate(() => {
    window.aborts = Infinity;
    AbortSignal.timeout = () => new AbortController().signal;
  });
  await player.tap("End turn");
  await player.sees("Not saving");
  await page.evaluate(() => (window.aborts = 0));
  await wake(page);
  await player.doesNotSee("Not saving");
  await stored(page).toBe(2);
});

test("no tap that was shown is lost when the page is dropped before storage returns", async ({ player, page, context, host }) => {
  await page.addInitScript(abortWrites);
  await player.startBothSystems();
  await page.evaluate(() => (window.aborts = Infinity));
  await player.tap("End turn", "End turn");
  await page.close();
  const again = new Player(await context.newPage(), host.url);
  await again.open();
  await again.isAt("10:00 · Command");
  await stored(again.page).toBe(2);
});

test("while another page blocks storage there is a warning, play goes on, export works, and saving resumes by itself", async ({ player, page, context, host }) => {
  await player.startBothSystems();
  const blocker = await context.newPage();
  await blocker.goto(`${host.url}icon-192.png`);
  await blocker.evaluate(() => new Promise((blocks) => {
    indexedDB.open("adjutant").onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction(["records", "games"], "readwrite").objectStore("records");
      const hold = () => blocks() ?? (store.count().onsuccess = hold);
      hold();
    };
  }));
  await player.tap("End turn", "End turn", "End turn");
  await player.isAt("10:30 · Command");
  await player.sees("Not saving: the browser's storage does not answer");
  await player.tap("Export");
  expect((await player.download("Download")).match(/turn_began/g)).toHaveLength(3);
  await blocker.close();
  await player.doesNotSee("Not saving");
  await stored(page).toBe(3);
});

test("with storage full no success is claimed, and erasing a game makes room", async ({ player, page }) => {
  await newGame(player, {}, { "Name of the game (optional)": "Old game" });
  await player.startBothSystems();
  await page.evaluate(fillUp);
  await player.writeOrder({ to: "Polk 1", text: "Unkept" });
  await player.sees("Half-filled forms are not being kept");
  await player.tap("Back", "Home", "Import");
  await player.pickFile(readFileSync("tests/saves/v1/cwb-one-side.json"));
  await player.sees("Not stored: 1 game", "Not saving: this device's storage is full");
  await player.doesNotSee("Imported");

  await player.follow("Old game");
  await player.tap("Game menu", "Delete game", "Erase for good: Old game");
  await page.evaluate(() => {
    const erase = IDBObjectStore.prototype.delete;
    IDBObjectStore.prototype.delete = function (key) {
      window.isFull = false;
      return erase.call(this, key);
    };
  });
  await player.tap("Yes, erase it");
  await player.doesNotSee(/Not saving|not being kept|Old game/);
  await player.reload();
  await player.sees("Chickamauga");
  await player.follow("Sample game");
  await player.tap("Write order");
  await expect(player.box("Text (optional)")).toHaveValue("Unkept");
});

test("Back does not reopen a deleted game", async ({ player, page }) => {
  await player.startBothSystems();
  await player.tap("Game menu", "Delete game");
  await page.goBack();
  await player.isAt("Deleted game");
  await player.reload();
  await player.isAt("Deleted game");
  await player.tap("Restore");
  await player.isAt("9:00 · Command");
});

test("a long import shows its progress, and picking the file again doubles nothing", async ({ player, page }) => {
  const [records] = JSON.parse(readFileSync("tests/saves/v1/cwb-one-side.json", "utf8")).games;
  const games = Array.from({ length: 12 }, (_, place) => [{ ...records[0], id: `game-${place}` }, ...records.slice(1)]);
  await player.open("#/import");
  await page.evaluate(() => {
    window.said = new Set();
    const listen = () => document.querySelectorAll("[role=status]").forEach((status) => window.said.add(status.textContent));
    new MutationObserver(listen).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await player.pickFile(JSON.stringify({ format: "adjutant", games }));
  await player.sees("Imported 12 games.");
  expect(await page.evaluate(() => [...window.said])).toEqual(expect.arrayContaining(["Reading the file…", "Storing game 7 of 12…"]));
  await player.tap("Import");
  await player.pickFile(JSON.stringify({ format: "adjutant", games }));
  await player.sees("Already here, unchanged: 12 games.");
  await expect(page.getByRole("link", { name: "Chickamauga" })).toHaveCount(12);
});

test("a game of the latest release stays its own until this one writes to it, and is then called newer", async ({ player, page, host }) => {
  // With no service worker, each reload takes the build that the host has.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const reloadAs = async (folder) => {
    host.publish(folder);
    await player.reload();
  };
  host.publish(process.env.EARLIER_BUILD);
  await player.open("#/scenario/gaines-mill-6-1");
  await player.tap("Start game");
  const heading = await page.getByRole("heading", { level: 1 }).textContent();
  for (const build of ["dist", process.env.EARLIER_BUILD, "dist"]) {
    await reloadAs(build);
    await player.isAt(heading);
  }

  await player.visit("menu");
  await player.type("Name of the game", "Renamed");
  await player.tap("Rename");
  expect(await inDatabase(page, `(store) => store.get(["${gameId(page)}", 0])`)).toContain('"version":3');
  await reloadAs(process.env.EARLIER_BUILD);
  await player.sees("It comes from a newer Adjutant (format 3");
});

test.describe("in an app on an iPhone's Home Screen", () => {
  test.use({ expectsCrash: true });

  test("a backup, a CSV file and the crash screen's export all go to the share sheet", async ({ player, page }) => {
    await page.addInitScript(() => {
      window.shared = [];
      Object.assign(navigator, { standalone: true, canShare: () => true });
      navigator.share = async ({ files }) => {
        if (window.cancels) throw new DOMException("Cancelled", "AbortError");
        window.shared.push(files[0].type);
      };
    });
    await player.startBothSystems();
    await player.sendOrder({ to: "Polk 1", distance: 10 });
    await player.tab("Orders");
    await player.tap("Export CSV");
    await player.menu("Back up");
    await expect(player.button("Download")).toHaveCount(0);
    await page.evaluate(() => (window.cancels = true));
    await player.tap("Share");
    await player.sees("Nothing went out", "never backed up");
    await page.evaluate(() => (window.cancels = false));
    await player.tap("Share");
    await player.sees("last backed up");
    await page.evaluate(() => window.adjutant.crashed("On purpose"));
    await player.button("Export").click();
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual(["text/csv", "text/plain", "text/plain"]);
  });
});

test("after another app has wiped the caches, the app does not claim to be ready until a visit has refilled them", async ({ player, page, host }) => {
  await player.open("#/settings");
  await player.sees("Ready. The app works without a connection.");
  const wipe = () => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await wipe();
  await player.reload();
  await player.sees("Ready. The app works");
  await host.stop();
  await player.reload();
  await player.sees("Ready. The app works");
  await wipe();
  await wake(page);
  await player.sees("Not ready yet.");
});

test("the app works, offline too, on a host that redirects its folder to index.html", async ({ page }) => {
  const host = await serve({ folder: "dist", base: "/club/", redirects: true });
  const player = new Player(page, host.url);
  await player.startBothSystems();
  await waitUntilOffline(page);
  await player.reload();
  await host.stop();
  await player.open();
  await player.isAt("9:00 · Command");
});

test("a browser that is too old is told so, and which ones work", async ({ page, host }) => {
  await page.addInitScript(() => delete AbortSignal.timeout);
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("needs iOS 16, Safari 16, Chrome 103 or Firefox 102");
  await expect(page.getByRole("heading")).toHaveCount(0);
});
