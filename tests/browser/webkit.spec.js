// The main story in Safari's engine, through WebKitGTK's WebDriver. It is not an iPhone.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seal } from "../../scripts/lib/release.js";
import { expect, test } from "./support/app.js";
import { withUndrivenWebKit, withWebKit } from "./support/webkit.js";

test("in WebKit: the sample, an order, a move of the HQ, the influence, and a reload offline", async ({ host }) => {
  test.skip(Boolean(process.env.WITHOUT_WEBKIT), "WebKitGTK is not installed.");
  await withWebKit(async (browser) => {
    const sees = (text) => expect.poll(() => browser.run("return document.body.textContent"), { timeout: 30_000 }).toContain(text);
    const firstSquare = () => expect.poll(() => browser.run("return document.querySelector('.area-squares')?.getAttribute('d').split('h')[0]"));
    const tapCell = async (x, y) => {
      const point = `new DOMPoint(${x * 100 + 50}, ${y * 100 + 50}).matrixTransform(document.querySelector('.scene').getScreenCTM())`;
      await browser.clickAt(await browser.run(`const { x, y } = ${point}; return [x, y].map(Math.round)`));
    };

    await browser.open(host.url);
    await browser.tap("Sample game", "An order from a moving HQ", "Write order", "Forrest 4", "Complex", "≤10");
    await sees("Arrives 10:00");
    await sees("= 0");
    await browser.tap("Send order", "Start movement", "3");
    await sees("HQ settled");
    await browser.tap("End turn", "10");
    await sees("#2 Forrest: rolled 10, D");
    await browser.tap("Orders");
    await sees("Forrest");

    await browser.open(`${host.url}#/sample/commander`);
    await firstSquare().toBe("M1400 2800");
    await browser.nextFrame();
    await tapCell(19, 33);
    await sees("The commander is here");
    await browser.nextFrame();
    await tapCell(20, 32);
    await sees("Federation 1 to 20/32");

    await expect.poll(() => browser.run("return navigator.serviceWorker.controller?.state")).toBe("activated");
    await host.stop();
    await browser.reload();
    await firstSquare().toBe("M1500 2700");
  });
});

test("in WebKit: Copy copies", async ({ host }) => {
  test.skip(Boolean(process.env.WITHOUT_WEBKIT), "WebKitGTK is not installed.");
  await withWebKit(async (browser) => {
    await browser.open(host.url);
    await browser.tap("Sample game", "An order from a moving HQ", "Move HQ");
    // A page that is left in the middle of a write keeps the database locked.
    await expect.poll(() => browser.run("return document.querySelector('#app[aria-busy=false]')?.textContent ?? ''")).toContain("HQ moved");
    await browser.open("about:blank");
    // On a new page, the game has to be read from the database first.
    await browser.open(`${host.url}#/backup`);
    await browser.tap("Copy");
    await expect.poll(() => browser.run("return document.body.textContent"), { timeout: 30_000 }).toContain("Copied.");
  });
});

/** Runs in the page, and tells the test how far it is by asking its host for a file. */
async function playThroughTheLoss() {
  const until = async (holds) => {
    while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const heading = () => document.querySelector("h1")?.textContent ?? "";
  const buttons = (name) => [...document.querySelectorAll("button")].filter((button) => button.textContent.trim() === name);
  const endTurn = async (next) => {
    buttons("End turn")[0].click();
    await until(() => heading() === `${next} · Command`);
  };
  if (!sessionStorage.hasPlayed) {
    await until(() => buttons("Start game").length);
    for (const rating of buttons("2")) rating.click();
    await until(() => document.querySelectorAll("[aria-pressed=true]").length === 2);
    buttons("Start game")[0].click();
  }
  await until(() => heading().includes("Command"));
  if (sessionStorage.hasPlayed) return fetch(`reopened?${heading().split(" ")[0]}`);
  await endTurn("9:30");
  await until(() => fetch("lost").then(({ ok }) => ok, () => false));
  for (const next of ["10:00", "10:30", "11:00"]) await endTurn(next);
  await until(() => !Object.keys(localStorage).some((key) => key.includes("unsaved")) && !document.body.innerText.includes("Not saving"));
  sessionStorage.hasPlayed = true;
  location.reload();
}

test("in WebKit: saving resumes by itself after the connection to the database is lost", async ({ host, copyOfBuild }) => {
  test.skip(Boolean(process.env.WITHOUT_WEBKIT), "WebKitGTK is not installed.");
  const page = join(copyOfBuild, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("</body>", `<script>(${playThroughTheLoss})()</script></body>`));
  seal(copyOfBuild);
  host.publish(copyOfBuild);
  const asked = () => expect.poll(() => host.requests.map((request) => request.split("/").at(-1)), { timeout: 60_000 });
  await withUndrivenWebKit(`${host.url}#/order-log`, test.info().outputPath("profile"), async (loseDatabase) => {
    await asked().toContain("lost");
    loseDatabase();
    writeFileSync(join(copyOfBuild, "lost"), "");
    await asked().toContain("reopened?11:00");
  });
});
