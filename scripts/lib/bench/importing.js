// Times the import of a turn report with a full printout: 1,800 cells and 180 groups.
import { setTimeout as sleep } from "node:timers/promises";
import { Phone } from "./phone.js";

const REPORT = "tests/printouts/report.txt";

/**
 * Runs in the page, and leaves the time in `window.timed`.
 * @param {[string, string]} awaited The event that starts the clock, and what must be painted to stop it.
 * @returns {void}
 */
function startTiming([event, selector]) {
  const timed = new Promise((resolve) => {
    addEventListener(event, ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      const look = () => (document.querySelector(selector) ? port2.postMessage(null) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    }, { once: true, capture: true });
  });
  Object.assign(window, { timed });
}

/**
 * @param {{ context: import("@playwright/test").BrowserContext, url: string }} installed
 * @returns {Promise<number>} Milliseconds from the choice of the file to its summary, plus those from Start game to the field.
 */
export async function importPrintout({ context, url }) {
  const phone = await Phone.open(context, url.replace(/#.*/, "#/import"));
  await sleep(500);
  await phone.page.evaluate(startTiming, /** @type {[string, string]} */ (["input", ".card"]));
  await phone.page.locator("input[type=file]").setInputFiles(REPORT);
  const reading = await phone.read("timed");
  await phone.page.evaluate(startTiming, /** @type {[string, string]} */ (["pointerup", "path.contour"]));
  await phone.tap("Start game");
  const starting = await phone.read("timed");
  await phone.page.close();
  await sleep(500);
  return reading + starting;
}
