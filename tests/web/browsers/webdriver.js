// Firefox and WebKit, through their WebDriver programs, as much of a Playwright page as player.js uses.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 60_000;

export const BROWSERS = {
  Firefox: {
    command: (port) => [process.env.GECKODRIVER ?? "geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(50)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${attempt}`);
}

/** A page of a new browser, which stops when the test `t` does. */
export async function launch(t, { command, capabilities }) {
  const port = await freePort();
  const [program, ...flags] = command(port);
  const driver = spawn(program, flags, { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  let session = "";
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  t.after(() => call("", undefined, "DELETE").finally(() => process.kill(-driver.pid)));
  await eventually(() => call("/status").catch(() => null));
  session = `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;

  const evaluate = (run, ...args) => call("/execute/sync", { script: `return (${run})(...arguments)`, args });
  const click = (x, y) => {
    const move = { type: "pointerMove", duration: 0, x: Math.round(x), y: Math.round(y) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  return {
    evaluate,
    mouse: { click },
    goto: (url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    async waitForFunction(run, ...args) {
      const value = await eventually(() => evaluate(run, ...args));
      return { jsonValue: () => value };
    },
  };
}
