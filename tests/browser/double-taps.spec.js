// One gesture, one act, with real touches.
import { expect, newGame, sevenDays, take, test } from "./support/app.js";

for (const pause of [0, 120, 300]) {
  test.describe(`${pause} ms apart`, () => {
    const twice = (player, control) => player.touchRepeatedly(control, 2, pause);

    test("no run of taps lifts the curtain, or ends the opponent's turn", async ({ player }) => {
      await sevenDays(player, "Both sides");
      await player.tab("Turn");
      await player.touchRepeatedly(player.button("End turn"), 3, pause);
      await player.sees("Union turn, 9:00");
      await take(player, "Union");
      await player.touchRepeatedly(player.button("End turn"), 3, pause);
      await player.sees("Confederate turn, 9:30");
      await take(player, "Union");
      await player.touchRepeatedly(player.button("Hand back"), 3, pause);
      await player.isAt("Pass the phone");
    });

    test("a turn, a roll and a step are each taken once", async ({ player }) => {
      await player.startBothSystems();
      for (const to of ["Polk 1", "Forrest 4"]) await player.sendOrder({ to, method: "Oral", distance: 10 });
      await player.tap("Move HQ");
      await twice(player, player.button("End turn"));
      await player.isAt("9:30 · Command");
      await twice(player, player.button("7"));
      await player.choose("#2 Forrest: acceptance", "7");
      await twice(player, player.button("Start movement"));
      await player.choose("Settling roll", "1");
      await twice(player, player.button("End turn"));
      await player.isAt("10:00 · Command");
    });

    test("a form is not skipped, the commander is risked once, and a tick stays", async ({ player, page }) => {
      await player.open();
      await twice(player, player.button("New game"));
      await player.isAt("New game");
      await player.startBothSystems();
      await player.visit("commander");
      await twice(player, player.button("Shot at"));
      await player.doesNotSee("Commander shot at");
      await player.type("Your roll, 00–99", "50");
      await twice(player, player.button("Enter roll"));
      await player.visit("history");
      await expect(page.getByRole("listitem").filter({ hasText: "Commander shot at" })).toHaveCount(1);

      await player.visit("edit-commander/0");
      await player.type("ComC (command capability)", "10");
      await player.tap("Correct");
      await player.visit("battle-end");
      await player.tap("Confederate won");
      await twice(player, player.button("Roll"));
      for (const army of ["Confederate", "Union"]) await expect(player.button(`${army} goes on`)).toHaveAttribute("aria-pressed", "true");
    });

    test("steppers and Undo repeat, and a quick tap somewhere else counts", async ({ player, page }) => {
      await player.open("#/calc/morale");
      await player.touchRepeatedly(player.button("More: EF (experience factor)"), 3, pause);
      await expect(player.box("EF (experience factor)")).toHaveValue("6");
      await player.startBothSystems();
      await player.tap("End turn", "End turn", "End turn");
      await twice(player, page.getByRole("button", { name: /^Undo/ }));
      await player.isAt("9:30 · Command");

      await player.tap("Write order");
      const chips = ["Oral", "Complex"].map((name) => player.button(name));
      const boxes = await Promise.all(chips.map((chip) => chip.boundingBox()));
      await player.touchAt(boxes.map(({ x, y }) => ({ x: x + 22, y: y + 22 })), pause);
      for (const chip of chips) await expect(chip).toHaveAttribute("aria-pressed", "true");
    });

    test("a piece on the field is picked once, and a quick tap on the next cell moves it", async ({ player }) => {
      await player.startBothSystems();
      await player.tab("Field");
      const piece = await player.cellPoint(23, 29);
      await player.touchAt([piece, piece], pause);
      await expect(player.button("Put it down")).toBeVisible();
      await player.tap("Put it down");
      await player.touchAt([await player.cellPoint(23, 29), await player.cellPoint(23, 28)], pause);
      await player.sees("Federation 3 to 23/28");
    });
  });
}

test("a double click and a held key are one act too", async ({ player, page }) => {
  await player.startBothSystems();
  await player.button("End turn").dblclick({ delay: 100 });
  await player.settled();
  await player.isAt("9:30 · Command");
  await player.button("End turn").focus();
  for (let repeat = 0; repeat < 4; repeat += 1) await page.keyboard.down("Enter").then(() => player.settled());
  await player.isAt("10:00 · Command");
});

for (const viewport of [{ width: 360, height: 560 }, { width: 360, height: 740 }, { width: 740, height: 360 }]) {
  test(`the curtain's buttons keep away from those that draw it, at ${viewport.width} × ${viewport.height}`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await newGame(player, { "Who uses this phone": "Both sides" });
    const boxes = (...names) => Promise.all(names.map((name) => player.button(name).boundingBox()));
    const lifting = await boxes("I am the Confederate player", "I am the Union player");
    await take(player, "Confederate");
    const drawing = await boxes("End turn", "Hand over");
    await player.tap("Hand over");
    await take(player, "Union");
    drawing.push(...(await boxes("Hand back")));
    const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(lifting.filter((a) => drawing.some((b) => overlap(a, b)))).toEqual([]);
  });
}
