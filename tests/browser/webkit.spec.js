// The main story in Safari's engine, through WebKitGTK's WebDriver. It is not an iPhone.
import { expect, test } from "./support/app.js";
import { withWebKit } from "./support/webkit.js";

test("in WebKit: the sample, an order, a move of the HQ, the influence, and a reload offline", async ({ host }) => {
  test.skip(process.platform !== "linux", "WebKitGTK runs on Linux alone.");
  await withWebKit(async (browser) => {
    const sees = (text) => expect.poll(() => browser.run("return document.body.textContent"), { timeout: 30_000 }).toContain(text);
    const firstSquare = () => expect.poll(() => browser.run("return document.querySelector('.area-squares')?.getAttribute('d').split('h')[0]"));
    const tapCell = async (x, y) => {
      const point = `new DOMPoint(${x * 100 + 50}, ${y * 100 + 50}).matrixTransform(document.querySelector('.scene').getScreenCTM())`;
      await browser.clickAt(await browser.run(`const { x, y } = ${point}; return [x, y].map(Math.round)`));
    };

    await browser.open(host.url);
    await browser.tap("Sample game", "Write order", "Forrest 4", "Complex", "≤20");
    await sees("Arrives 10:00");
    await sees("= 2");
    await browser.tap("Send order", "Move HQ");
    await sees("HQ moving −2");
    await browser.tap("End turn", "Start movement", "3");
    await sees("HQ settled");
    await browser.tap("End turn", "7");
    await sees("rolled 7, D1");
    await browser.tap("End turn", "2");
    await sees("rolled 2, Accepted");

    await browser.tap("Field");
    await firstSquare().toBe("M1400 2800");
    await browser.nextFrame();
    await tapCell(19, 33);
    await sees("The commander is here");
    await browser.nextFrame();
    await tapCell(20, 32);
    await browser.tap("Correction");
    await sees("Federation 1 to 20/32");

    await expect.poll(() => browser.run("return navigator.serviceWorker.controller?.state")).toBe("activated");
    await host.stop();
    await browser.reload();
    await firstSquare().toBe("M1500 2700");
    await browser.tap("Orders");
    await sees("Accepted");
  });
});
