import { expect, importRoster, newGame, roster, test } from "./support/app.js";

/** Runs in the page: taps and types at random, and gives the screens that it reached. */
async function tapAtRandom([seed, steps]) {
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const texts = ["", " ", "0", "1", "2", "7", "-1", "99", "1e9", "2147483648", "20½", "1-30", "20/30", "999/999", "23:30", "A1.1", "é💥", "<b>", "=1"];
  const leaves = /^(Home|Delete game|Print|Download|Copy|Share|Export.*|Remove.*|Next battle)$/;
  const [game, reached] = [location.hash.match(/^#\/game\/[^/]+/)[0], new Set()];
  for (let step = 0; step < steps && !document.querySelector("[data-cause]"); step += 1) {
    if (!location.hash.startsWith(game)) location.hash = game;
    const controls = [...document.querySelectorAll("button:enabled, a, input:not([type=file]), textarea")];
    const control = pick(controls.filter((element) => !leaves.test(element.ariaLabel ?? element.textContent)));
    if (step % 25 === 0) {
      location.hash = `${game}/${pick(["turn", "orders", "army", "menu", "field", "federations", "commander"])}`;
    } else if (control?.matches("input, textarea")) {
      control.value = pick(texts);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      control?.click();
    }
    do await new Promise((resolve) => setTimeout(resolve));
    while (document.querySelector("[aria-busy=true]"));
    // By its first word, since behind a curtain the address names no screen.
    reached.add(document.querySelector("h1")?.textContent.replace(/^[\d:]+.*/, "Turn").split(" ")[0]);
  }
  return [...reached];
}

for (const [seed, seating] of ["One side", "Both sides", "Solo"].entries()) {
  test(`random taps and typing crash nothing, and the game reopens: ${seating}`, async ({ player, page }) => {
    test.slow();
    await newGame(player, { Rules: "Both", "Who uses this phone": seating });
    if (seating === "Both sides") await player.tap("I am the Confederate player");
    await importRoster(player, roster("seven-days-leaders"));
    await importRoster(player, roster("federations"));
    const game = page.url().match(/#\/game\/[^/]+/)[0];
    // Back, tapped faster than the browser follows, must not lead out of the app.
    for (let visit = 0; visit < 20; visit += 1) await player.visit(visit % 2 ? "turn" : "army");
    const reached = await page.evaluate(tapAtRandom, [1863 + seed, 700]);
    expect(await page.locator("[data-cause]").allTextContents()).toEqual([]);
    expect(reached.length).toBeGreaterThan(10);
    await player.open(`${game}/history`);
    await player.reload();
    await player.isAt(seating === "Both sides" ? "Pass the phone" : "History");
  });
}
