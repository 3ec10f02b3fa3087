// Just enough of the WebDriver protocol to drive WebKitGTK on a virtual screen.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program on a virtual screen, in a process group of its own. */
async function onScreen(program, values, variables = {}) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "600x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const env = { ...process.env, ...variables, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const { pid } = spawn(program, values, { env, stdio: "ignore", detached: true });
  const stop = () => {
    process.kill(-pid, "SIGKILL");
    screen.kill();
  };
  return { pid, stop };
}

/**
 * WebKit with its data in `profile` and no driver, whose session would end with the network process.
 * `play` gets a way to kill that process of this very browser, as iOS may while the phone sleeps.
 */
export async function withUndrivenWebKit(url, profile, play) {
  const program = execFileSync("find", ["/usr/lib", "/usr/libexec", "-maxdepth", "3", "-name", "MiniBrowser"]).toString().split("\n")[0];
  const browser = await onScreen(program, [url], { XDG_DATA_HOME: profile, XDG_CACHE_HOME: profile, XDG_CONFIG_HOME: profile });
  try {
    await play(() => execFileSync("pkill", ["-KILL", "--pgroup", String(browser.pid), "WebKitNetwork"]));
  } finally {
    browser.stop();
  }
}

export async function withWebKit(play) {
  const port = await freePort();
  const driver = await onScreen("WebKitWebDriver", [`--port=${port}`]);

  const call = async (path, body = {}) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 20_000 });
    const { sessionId } = await call("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } } });
    const send = (path, body) => call(`/session/${sessionId}${path}`, body);
    const nextFrame = () => send("/execute/async", { script: "requestAnimationFrame(() => setTimeout(arguments[0]))", args: [] });
    await send("/window/rect", { width: 400, height: 860 });
    await play({
      nextFrame,
      open: (url) => send("/url", { url }),
      reload: () => send("/refresh"),
      run: (script) => send("/execute/sync", { script, args: [] }),
      clickAt: ([x, y]) => {
        const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
        return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      tap: async (...names) => {
        for (const name of names) {
          const found = await send("/element", { using: "xpath", value: `//*[@id="app"][@aria-busy="false"]//*[self::button or self::a][normalize-space()="${name}"]` });
          await send(`/element/${Object.values(found)[0]}/click`);
          await nextFrame();
        }
      },
    });
  } finally {
    driver.stop();
  }
}
