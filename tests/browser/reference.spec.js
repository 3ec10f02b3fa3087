import { expect, test } from "./support/app.js";

const LINKS = {
  "acceptance?sender=0&receiver=4&method=written&type=complex&hq=moving&busy=0": { value: 0, a: 0, d1: 42, d2: 47, dt: 11 },
  "acceptance?sender=0&receiver=0&method=oral&type=complex&hq=moving&busy=1": { value: -5, a: 0, d1: 14, d2: 61, dt: 25 },
  "ways?sender=0&receiver=4&type=complex&hq=stationary&busy=0&mp=24&by=6": { written: "58.4", oral: "49.2", ride: "66.0", "ride-settle": "62.6" },
  "initiative?rating=2&anti=-1": { needed: 11 },
  "stoppage?divisions=3&wrecked=3&lost=1&rating=1&night=1": { needed: 14 },
  "influence?comc=20&x=2&y=3&front=north": { reach: 5, cells: 20 },
  "influence?comc=14&x=19&y=8&front=south": { reach: 3, cells: 27 },
  "morale?ef=5&lost=40&bonus=1&modifier=-10": { chance: 60 },
  influence: { reach: 5, cells: 65 },
};

test("each calculator's link gives its figures", async ({ player }) => {
  for (const [link, figures] of Object.entries(LINKS)) {
    await player.open(`#/calc/${link}`);
    await player.reads(figures);
  }
});

test("a calculator keeps its inputs in the link, through a rule and back and a reload", async ({ player, page }) => {
  await player.open("#/calc/acceptance?receiver=4");
  await player.choose("Sender's rating", "0");
  await player.tap("Moving", "The receiver holds an order");
  expect(page.url()).toContain("#/calc/acceptance?receiver=4&sender=0&hq=moving&busy=1");
  await expect(page.locator("th.before")).toContainText("2, 3");
  await expect(page.locator("th.applies")).toContainText("0, 1");
  await player.follow("−2 HQ moving");
  await player.isAt("V5 · The −2");
  await page.goBack();
  await player.reload();
  await player.reads({ value: 2, a: 0 });
});

test("a bad input in a link is named, and no figure is shown", async ({ player, page }) => {
  const faults = {
    "acceptance?sender=9": "sender is “9”. A rating must be a whole number from 0 to 4.",
    "acceptance?method=pigeon": "method is “pigeon”. The method must be one of: written, oral, in-person.",
    "acceptance?type=attack": "type is “attack”. The type must be one of: simple, complex.",
    "acceptance?busy=2": "busy is “2”",
    "ways?mp=-3": "mp is “-3”",
    "initiative?anti=1": "anti is “1”",
    "stoppage?divisions=2&wrecked=3": "wrecked is “3”",
    "influence?x=46": "x is “46”. x must be a whole number from 1 to 45.",
    "morale?ef=%3Cb%3E": "ef is “<b>”",
  };
  for (const [link, message] of Object.entries(faults)) {
    await player.open(`#/calc/${link}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("output")).toHaveCount(0);
  }
  await player.open("#/calc/initiative?ratng=4");
  await player.sees("“ratng” is not used");
});

test("each calculator is one tap from the reference, and in a game is filled in from it", async ({ player }) => {
  await player.startBothSystems();
  await player.menu("House charts");
  await player.type("Modifier: complex", "-1");
  await player.tap("Save", "Back");
  await player.sendOrder({ to: "Forrest 4", type: "Complex", distance: 24 });
  await player.tap("Move HQ");
  await player.tab("Reference");
  const figures = { Acceptance: { value: 1 }, "Compare ways": { written: "21.8" }, Initiative: { needed: 9 }, Stoppage: { needed: 3 }, Influence: { cells: 65 }, "Morale (Austerlitz)": { chance: 90 } };
  for (const [name, expected] of Object.entries(figures)) {
    await player.follow(new RegExp(`^${name.replace(/[()]/g, "\\$&")}`));
    await player.reads(expected);
    if (name === "Acceptance") await player.sees("−1* complex");
    await player.tap("Back");
  }
});

test("search answers as the player types, and the rulings have a page", async ({ player, page }) => {
  await player.open();
  await player.tap("Quick reference");
  await player.box("Search the rules").pressSequentially("ipv");
  await player.press(page.getByRole("listitem").first());
  await player.isAt("10.1 · In person");
  await player.tap("Back");
  await player.type("Search the rules", "");
  await player.follow("Rulings");
  await player.sees("Dt cancels nothing.", "Why:");
});

test("Back returns to where the page was scrolled", async ({ player, page }) => {
  await player.open("#/rules");
  const [body, link] = [page.locator(".body"), page.getByRole("link", { name: /^Key to the field/ })];
  for (const back of [() => page.goBack(), () => player.tap("Back")]) {
    await link.scrollIntoViewIfNeeded();
    const top = await body.evaluate((it) => it.scrollTop);
    expect(top).toBeGreaterThan(1000);
    await player.press(link);
    await back();
    await expect.poll(() => body.evaluate((it) => it.scrollTop)).toBe(top);
  }
});
