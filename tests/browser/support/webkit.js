// Just enough of the WebDriver protocol to drive WebKitGTK on a virtual screen.
import { spawn } from "node:child_process";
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

export async function withWebKit(play) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "600x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore", detached: true });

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
    process.kill(-driver.pid, "SIGKILL");
    screen.kill();
  }
}
