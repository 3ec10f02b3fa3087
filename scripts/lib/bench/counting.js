// Counts the taps of the first Confederate turn of Gaines Mill 6.5, with 12 fires and 2 assaults.
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "../chromium.js";
import { serve } from "../static-server.js";

/** @typedef {{ firers: string[], column: string, target: string, markers: string[] }} Fire */

const [A, B, FAR, GUNS] = [["+A at range 1"], ["+B at range 1"], ["+A at range 2"], ["+Guns", "+5 guns at range 2–3"]];
const LED = ["Leader", "+2"];
const ASSAULTS = [["Pender", "Warren"], ["Gregg", "Lovell"]];
/** @type {(firers: string[][], column: string, target: string, markers?: string[]) => Fire} */
const fire = (firers, column, target, markers = []) => ({ firers: firers.flat(), column, target, markers });
const DEFENSIVE = [fire([A, B], "5–6", "Archer", LED), fire([A], "3–4", "Branch"), fire([GUNS, A], "7–8", "Field"), fire([FAR], "2", "Kemper"), fire([A, A], "7–8", "Pickett", LED), fire([GUNS], "2", "Wilcox")];
const OFFENSIVE = [fire([A, B], "5–6", "Meade", ["Slope"]), fire([A, A], "7–8", "Seymour", LED), fire([B], "2", "Buchanan", ["Slope"]), fire([GUNS, FAR], "3–4", "Griffen"), fire([A], "3–4", "Butterfield", LED), fire([A, B], "5–6", "Cooke", ["Flank"])];

/** One phone, whose taps are counted. */
class Hand {
  taps = 0;

  /**
   * @param {import("@playwright/test").Page} page
   * @param {boolean} hasRealDice
   */
  constructor(page, hasRealDice) {
    this.page = page;
    this.hasRealDice = hasRealDice;
  }

  /** @type {(name: string, group?: string) => import("@playwright/test").Locator} */
  button(name, group) {
    return (group ? this.page.getByRole("group", { name: group, exact: true }) : this.page).getByRole("button", { name, exact: true }).first();
  }

  /** @type {(key: import("@playwright/test").Locator) => Promise<void>} */
  async press(key) {
    this.taps += 1;
    await key.click();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.locator("#app[aria-busy=false]").waitFor({ state: "attached" });
  }

  /** @type {(...names: string[]) => Promise<void>} */
  async tap(...names) {
    for (const name of names) await this.press(this.button(name));
  }

  /** @type {(name: string, group: string) => Promise<void>} */
  async pick(name, group) {
    if (!(await this.button(name, group).isVisible())) await this.press(this.button("All", group));
    await this.tap(name);
  }

  /**
   * Real dice show a middling face.
   * @returns {Promise<void>}
   */
  async roll() {
    if (!this.hasRealDice) return this.tap("Roll");
    const open = this.page.getByRole("group", { name: / roll$/ }).filter({ has: this.page.locator("button:enabled"), hasNot: this.page.locator("[aria-pressed=true]") });
    while (await open.count()) {
      const keys = open.first().getByRole("button");
      await this.press(keys.nth(Math.floor((await keys.count()) / 2)));
    }
  }

  /** @type {(fire: Fire, keys: string[]) => Promise<void>} */
  async resolve({ target, markers }, keys) {
    await this.tap(...keys);
    await this.pick(target, "Target");
    await this.tap(...markers);
    await this.roll();
  }
}

/**
 * @param {Hand} own The Confederate's phone.
 * @param {Hand} his The Union's, which may be the same.
 * @returns {Promise<void>}
 */
async function playTurn(own, his) {
  /** @type {(fire: Fire, firer: Hand, owner: Hand) => Promise<void>} */
  const shoot = async (shot, firer, owner) => {
    if (firer === owner) return owner.resolve(shot, shot.firers);
    await firer.tap(...shot.firers, "Fired");
    await owner.resolve(shot, [`Column ${shot.column}`]);
  };
  await own.tap("Roll", "Move", "Close combat");
  for (const [place, [attacker, defender]] of ASSAULTS.entries()) {
    await own.pick(attacker, "Attacker");
    if (own === his) await own.pick(defender, "Defender");
    else {
      await own.tap("Morale C");
      await own.press(own.page.getByRole("textbox"));
      await own.page.getByRole("textbox").fill("9");
    }
    await own.roll();
    await own.tap(place ? "Done" : "Another");
  }
  for (const hand of new Set([own, his])) await hand.tap("Def. fire");
  for (const shot of DEFENSIVE) await shoot(shot, his, own);
  for (const hand of new Set([own, his])) await hand.tap("On to Off. fire");
  for (const shot of OFFENSIVE) await shoot(shot, own, his);
  await own.tap("On to Rally");
  await own.press(own.page.getByRole("button", { name: /^End turn/ }));
}

/**
 * @param {string} folder
 * @returns {Promise<Record<string, number[]>>} For each way of playing, the taps on each phone.
 */
export async function countTaps(folder) {
  const [browser, host] = [await chromium.launch(launchOptions), await serve({ folder })];
  /** @type {(seat: string, hasRealDice: boolean) => Promise<Hand>} */
  const start = async (seat, hasRealDice) => {
    const hand = new Hand(await browser.newPage({ ...phone, viewport: { width: 360, height: 640 } }), hasRealDice);
    await hand.page.goto(`${host.url}#/scenario/gaines-mill-6-5`);
    await hand.tap(seat, "Start game");
    hand.taps = 0;
    return hand;
  };
  /** @type {Record<string, number[]>} */
  const counts = {};
  for (const seats of [["Solo"], ["Confederate", "Union"]]) {
    for (const hasRealDice of [false, true]) {
      const hands = await Promise.all(seats.map((seat) => start(seat, hasRealDice)));
      await playTurn(hands[0], hands[hands.length - 1]);
      counts[`${seats.length > 1 ? "a phone each" : "one phone"}, ${hasRealDice ? "real dice" : "the app's dice"}`] = hands.map((hand) => hand.taps);
    }
  }
  await Promise.all([browser.close(), host.stop()]);
  return counts;
}
