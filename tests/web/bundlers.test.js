// The installed package under bundlers, with no setting that is there for its sake.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { browse, startBrowser } from "./browser.js";
import { RECORD, expectedRecord, folder, run, write } from "./project.js";

/** With no await at the top, which the older formats lack. */
const program = (then) => `import { load } from "pioche"; (async () => { ${RECORD} ${then} })();`;
const page = (script) => `<link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

write("print.js", program("console.log(record);"));
write("page.js", program("window.records = [record];"));
write("worker.js", program("postMessage(record);"));
write(
  "both.js",
  program(`new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage =
    ({ data }) => (window.records = [record, data]);`),
);
write("index.html", page("./both.js"));

async function expectRecords(t, browser, count) {
  t.after(browser.stop);
  const { page, faults } = await browser.open();
  const records = await page.waitForFunction(() => window.records).catch((error) => assert.fail(`${faults} ${error}`));
  assert.deepEqual([await records.jsonValue(), faults], [Array(count).fill(expectedRecord()), []]);
}

const VITE = { root: folder, configFile: false, logLevel: "error" };
const ESBUILD = { absWorkingDir: folder, bundle: true, minify: true };

test("Vite's build ships the module as a file, and not in a script", async (t) => {
  // Vite sets this once for a process, and here one process both builds and serves.
  process.env.NODE_ENV = "production";
  await vite.build(VITE);
  const assets = join(folder, "dist", "assets");
  const large = readdirSync(assets).filter((name) => statSync(join(assets, name)).size > 100_000);
  assert.match(large.join(), /^pioche-[\w-]+\.wasm$/);
  await expectRecords(t, await startBrowser(join(folder, "dist")), 2);
});

test("Vite's dev server runs it in a page and a worker", async (t) => {
  process.env.NODE_ENV = "development";
  const server = await vite.createServer({ ...VITE, server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await expectRecords(t, await browse(`http://127.0.0.1:${server.httpServer.address().port}`), 2);
});

for (const format of ["esm", "iife"]) {
  test(`esbuild bundles it for a browser as ${format}`, async (t) => {
    const { warnings } = await esbuild.build({ ...ESBUILD, entryPoints: ["page.js"], format, outdir: format });
    assert.deepEqual(warnings, []);
    write(`${format}/index.html`, page("page.js"));
    await expectRecords(t, await startBrowser(join(folder, format)), 1);
  });
}

for (const [format, outfile] of Object.entries({ esm: "node/print.mjs", cjs: "node/print.cjs" })) {
  test(`esbuild bundles it for Node as ${format}`, async () => {
    await esbuild.build({ ...ESBUILD, entryPoints: ["print.js"], platform: "node", format, outfile });
    assert.equal(run(process.execPath, outfile), expectedRecord().trim());
  });
}

test("esbuild ships the module as a file when set as the manual says", async (t) => {
  write(
    "file.js",
    `import url from "pioche/pioche.wasm"; ${program("window.records = [record];").replace("load()", "load(url)")}`,
  );
  const settings = { conditions: ["production"], loader: { ".wasm": "file" } };
  await esbuild.build({ ...ESBUILD, ...settings, entryPoints: ["file.js"], format: "esm", outdir: "file" });
  assert.ok(statSync(join(folder, "file", "file.js")).size < 100_000);
  write("file/index.html", page("file.js"));
  await expectRecords(t, await startBrowser(join(folder, "file")), 1);
});
