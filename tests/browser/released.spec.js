// What the released builds left in a browser. Never edit the frozen files: add new ones.
import { readFileSync } from "node:fs";
import { expect, inDatabase, test } from "./support/app.js";

const left = (commit) => JSON.parse(readFileSync(`tests/browser/frozen/${commit}.json`, "utf8"));
const asLeft = (state) => ({ storageState: ({ host }, use) => use({ cookies: [], origins: [{ origin: new URL(host.url).origin, ...state }] }) });
const frozen = left("7b06aa2");

test.describe("a browser as 7b06aa2 left it", () => {
  test.use(asLeft(frozen));

  test("reopens on its half-written order, which can be sent", async ({ player }) => {
    await player.open();
    await player.isAt("Write order");
    await expect(player.box("Text (optional)")).toHaveValue("By the mill, “at once”");
    await expect(player.box("Distance in MP")).toHaveValue("24");
    await player.reads({ value: 0 });
    await player.tap("Send order");
    await player.visit("order/2");
    await player.sees("Forrest", "Attack, oral", "sent 9:30", "arrival 11:00", "Acceptance value −1 (Fog)");
  });

  test("keeps its other drafts, its settings and the time of its backup", async ({ player, page }) => {
    await player.open();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await player.visit("correct-order/1");
    await expect(player.box("Text (optional)")).toHaveValue("Cross at the ford");
    await player.visit("add-command");
    await expect(player.box("Leader")).toHaveValue("Buckner");
    await player.visit("settings");
    await expect(player.button("Keep the screen awake in a game")).toHaveAttribute("aria-pressed", "true");
    await player.sees("last backed up");
    await player.open("#/new");
    await expect(player.box("Army commander")).toHaveValue("Meade");
  });

  test("opens every game, the deleted one too, and rewrites no record", async ({ player, page }) => {
    await player.open("#/");
    await player.tap("Restore Ulm");
    await player.follow("Ulm");
    await player.isAt("Field");
    await player.tap("Home");
    await player.follow("Seven Days");
    await player.tap("I am the Union player");
    await player.visit("write");
    await expect(player.box("Text (optional)")).toHaveValue("Hold the creek");
    const { records } = frozen.indexedDB[0].stores.find(({ name }) => name === "records");
    expect(await inDatabase(page, "(store) => store.getAll()")).toEqual(records.map(({ value }) => value));
  });
});

test.describe("a browser as c144feb left it", () => {
  test.use(asLeft(left("c144feb")));

  test("keeps its battle's facing and figures, its pasted cells, its order and its scenario", async ({ player }) => {
    await player.open("#/");
    await player.follow("Jena");
    await player.sees("Faces north", "1 friend gets +1");
    await player.visit("morale/a-2");
    await player.reads({ chance: 80 });
    await player.visit("roster");
    await expect(player.box("Or paste cells, with their header row")).toHaveValue("number,ef\n9,4");
    await player.open("#/");
    await player.follow("Sample game");
    await player.tap("Write order");
    await expect(player.group("To").getByRole("button", { pressed: true })).toContainText("Forrest");
    await expect(player.box("Text (optional)")).toHaveValue("By the mill");
    await player.open("#/new");
    await player.sees("My own ford");
  });
});
