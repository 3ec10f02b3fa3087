// A page on a slow phone, and the measurements that are taken of it.
import { setTimeout as sleep } from "node:timers/promises";
import { installProbe } from "./probe.js";

/** @typedef {{ x: number, y: number }} Point */

export class Phone {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
  }

  /**
   * @param {import("@playwright/test").BrowserContext} context
   * @param {string} url
   * @param {{ slowNetwork?: boolean }} options
   * @returns {Promise<Phone>}
   */
  static async open(context, url, { slowNetwork = false } = {}) {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await Promise.all([page.addInitScript(installProbe), devtools.send("Performance.enable")]);
    const phone = new Phone(page, devtools);
    await phone.slowDown(true);
    if (slowNetwork) {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
    }
    await page.goto(url, { waitUntil: "commit" });
    await phone.read("probe.ready");
    return phone;
  }

  /**
   * Slowing a page keeps a core busy, so only the one that is being measured is slowed.
   * @param {boolean} isSlow
   * @returns {Promise<unknown>}
   */
  slowDown(isSlow) {
    return this.devtools.send("Emulation.setCPUThrottlingRate", { rate: isSlow ? 4 : 1 });
  }

  /**
   * @param {string} expression Of `probe`, or of anything else in the page.
   * @returns {Promise<number>}
   */
  read(expression) {
    return this.page.evaluate(expression);
  }

  /**
   * @param {string} text What a button or a link begins with.
   * @returns {Promise<Point>}
   */
  find(text) {
    return this.page.evaluate((start) => {
      const control = [...document.querySelectorAll("button, a")].find((element) => (element.textContent || element.ariaLabel)?.startsWith(start));
      if (!control) throw new Error(`No control begins with ${start}`);
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, text);
  }

  /**
   * @param {string} cell As `x/y`.
   * @returns {Promise<Point>}
   */
  findCell(cell) {
    return this.page.evaluate(([column, row]) => {
      const matrix = document.querySelector("g")?.getScreenCTM() ?? undefined;
      const { x, y } = new DOMPoint(column * 100 + 50, row * 100 + 50).matrixTransform(matrix);
      return { x, y };
    }, cell.split("/").map(Number));
  }

  /**
   * @param {string | Point} target
   * @returns {Promise<number>} Milliseconds from the tap to its paint.
   */
  async tap(target) {
    const { x, y } = typeof target === "string" ? await this.find(target) : target;
    await this.page.touchscreen.tap(x, y);
    const time = await this.read("probe.tap");
    // No finger taps again at once, and what follows a paint must not be charged to the next tap.
    await sleep(80);
    return time;
  }

  /** @returns {Promise<void>} */
  async pan() {
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 180, y: 300 }] });
    for (let step = 0; step < 120; step += 1) {
      const touchPoints = [{ x: 180 + 120 * Math.sin(step / 10), y: 300 + 100 * Math.sin(step / 7) }];
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /**
   * @param {() => Promise<unknown>} work
   * @returns {Promise<number>} The longest task in milliseconds, or 0 if none took over 50.
   */
  async longestTask(work) {
    await sleep(200);
    await this.read("probe.longTasks.length = 0");
    await work();
    await sleep(200);
    return this.read("Math.max(0, ...probe.longTasks)");
  }

  /** @returns {Promise<number[]>} The milliseconds so far of script, style and layout. */
  async work() {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return ["ScriptDuration", "RecalcStyleDuration", "LayoutDuration"].map((kind) => 1000 * (metrics.find(({ name }) => name === kind)?.value ?? 0));
  }

  /** @returns {Promise<number>} The JavaScript heap and the WebAssembly's memory, in MB. */
  async memory() {
    await this.devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await this.devtools.send("Runtime.getHeapUsage");
    return (usedSize + (await this.read("probe.wasmBytes()"))) / 1e6;
  }
}
