// A player's hands and eyes, shared by the tests and the scripts.
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const BOTH_SYSTEMS = fileURLToPath(new URL("../../games/both-systems.json", import.meta.url));

export class Player {
  taps = 0;

  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async open(hash = "") {
    await this.page.goto(this.url + hash);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("#heading").waitFor();
    await this.settled();
  }

  /** Waits until the app has stored and shown all that it was given. */
  async settled() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.locator("#app:not([aria-busy=true])").waitFor({ state: "attached" });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  group(name) {
    return this.page.getByRole("group", { name, exact: true });
  }

  box(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  async press(locator) {
    this.taps += 1;
    await locator.click();
    await this.settled();
  }

  async tap(...names) {
    for (const name of names) await this.press(this.button(name).first());
  }

  /** Real touches on the middle of a control, `pause` ms apart, wherever the page goes meanwhile. */
  async touchRepeatedly(locator, times, pause) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    await this.touchAt(Array(times).fill({ x: x + width / 2, y: y + height / 2 }), pause);
  }

  async touchAt(points, pause) {
    const session = await this.page.context().newCDPSession(this.page);
    // The times are given, so that a busy machine cannot stretch a pause. A finger needs a moment between gestures.
    await sleep(450);
    let timestamp = Date.now() / 1000;
    for (const [count, { x, y }] of points.entries()) {
      await sleep(count ? pause : 0);
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 3 * count, y }], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.01 });
      timestamp += 0.01 + pause / 1000;
    }
    await this.settled();
  }

  /** Real touches: each step is a list of the fingers' points, or something to do while they are down. */
  async drag([first, ...steps]) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    await send("touchStart", first);
    for (const step of steps) await (Array.isArray(step) ? send("touchMove", step) : step());
    await send("touchEnd", []);
    await this.settled();
  }

  /** Taps a chip or a die in a named group. */
  async choose(group, name) {
    await this.press(this.button(name, this.group(group).first()));
  }

  async follow(name) {
    await this.press(this.page.getByRole("link", { name }).first());
  }

  /** From the morning report, by way of its command. */
  async openOrder(number) {
    const name = new RegExp(`#${number} `);
    await this.press(this.page.getByRole("list", { name: "Morning report" }).getByRole("link", { name }));
    await this.follow(name);
  }

  async tab(name) {
    await this.press(this.page.getByRole("navigation").getByRole("link", { name }));
  }

  async type(name, text) {
    await this.box(name).fill(text);
  }

  async menu(entry) {
    await this.tap("Game menu");
    await this.follow(entry);
  }

  /** Goes to a screen of the open game by its link. */
  async visit(path) {
    await this.page.evaluate((to) => (location.hash = location.hash.replace(/^(#\/game\/[^/]+).*/, `$1/${to}`)), path);
    await this.settled();
  }

  async sees(...texts) {
    for (const text of texts) await expect(this.page.locator("#app")).toContainText(text);
  }

  async doesNotSee(text) {
    await expect(this.page.locator("#app")).not.toContainText(text);
  }

  async isAt(heading) {
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }

  async reads(figures) {
    for (const [name, figure] of Object.entries(figures)) {
      await expect(this.page.locator(`output[name="${name}"]`)).toHaveText(String(figure));
    }
  }

  async countTaps(play) {
    const before = this.taps;
    await play();
    return this.taps - before;
  }

  /** Bragg over Polk and Forrest at 9:00, and with federation 1 among nine on a field with woods. */
  async startBothSystems() {
    await this.open("#/import");
    await this.page.locator("input[type=file]").setInputFiles(BOTH_SYSTEMS);
    await this.follow("Sample game");
    await this.isAt("9:00 · Command");
  }

  async writeOrder({ to, method = "Written", type = "Simple", distance, text }) {
    await this.tap("Write order");
    await this.choose("To", to);
    await this.choose("Method", method);
    await this.choose("Type", type);
    if (distance !== undefined) await this.type("Distance in MP", String(distance));
    if (text) await this.type("Text (optional)", text);
  }

  async sendOrder(order) {
    await this.writeOrder(order);
    await this.tap("Send order");
  }

  async pickFile(content, name = "file.txt") {
    // By its path: Playwright takes many seconds to pass a large buffer into the page.
    const path = test.info().outputPath(name);
    writeFileSync(path, content);
    await this.page.locator("input[type=file]").setInputFiles(path);
    await this.settled();
  }

  /** The text of the file that a button downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }

  /** Where on the screen a point of a cell is drawn; by default its middle. */
  async cellPoint(x, y, [across, down] = [0.5, 0.5]) {
    await this.settled();
    return this.page.locator(".scene").evaluate(
      (scene, [left, top]) => {
        const { x, y } = new DOMPoint(left, top).matrixTransform(scene.getScreenCTM());
        return { x, y };
      },
      [(x + across) * 100, (y + down) * 100],
    );
  }

  async tapCell(x, y, offset) {
    const point = await this.cellPoint(x, y, offset);
    await this.page.touchscreen.tap(point.x, point.y);
    await this.settled();
  }

  /** The cells that a path of the field covers, as `x/y`. */
  async cellsOf(path) {
    // An empty path is not drawn, so only the paper tells that the drawing is there.
    await this.page.locator("path.paper").first().waitFor({ state: "attached" });
    const strokes = await this.page.locator(`path.${path}`).evaluateAll((paths) => paths.map((found) => found.getAttribute("d")).join(""));
    return [...strokes.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => `${x / 100}/${y / 100}`);
  }
}
