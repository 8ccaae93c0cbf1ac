// A server on loopback, and Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, normalize } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const PHONE = { width: 360, height: 640 };
export const SIDEWAYS = { width: 740, height: 360 };
export const DESKTOP = { width: 1280, height: 800 };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  return process.env.CHROMIUM ?? found ?? assert.fail("no chromium on PATH; install it, or set CHROMIUM");
}

/** Serves a folder. A path that `isDown` holds for cannot be reached. */
export async function serve(root, isDown = () => false) {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://127.0.0.1").pathname).replace(/\/$/, "/index.html");
    if (isDown(path)) return request.destroy();
    const body = await readFile(join(root, path)).catch(() => null);
    response
      .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { origin: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

/** Serves a folder to a browser of its own. */
export async function startBrowser(root, isDown) {
  const server = await serve(root, isDown);
  const browser = await browse(server.origin);
  return { ...browser, stop: () => browser.stop().finally(server.stop) };
}

/** A browser for a server that is already running. */
export async function browse(origin) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });

  return {
    /** Opens the page with this in localStorage. `faults` gathers console errors and requests to elsewhere. */
    async open({ stored = {}, address = "", prepare, ...options } = {}) {
      const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
      const storageState = { cookies: [], origins: [{ origin, localStorage }] };
      const context = await browser.newContext({
        viewport: PHONE,
        reducedMotion: "reduce",
        locale: "en",
        serviceWorkers: "block",
        storageState,
        ...options,
      });
      const page = await context.newPage();
      const faults = [];
      context.on("console", (message) => {
        const isFault =
          ["error", "warning"].includes(message.type()) && !message.text().includes("blocked by Playwright");
        if (isFault) faults.push(message.text());
      });
      context.on("weberror", (failure) => faults.push(failure.error().stack));
      context.on("request", (request) => new URL(request.url()).origin === origin || faults.push(request.url()));
      if (prepare) await context.addInitScript(prepare);
      await page.goto(new URL(address, origin).href);
      return { page, faults };
    },
    stop: () => browser.close(),
  };
}
