// The example server, as `make serve` runs it, but on a free port and with a database of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { SITE } from "./player.js";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PYTHON = process.env.SERVER_PYTHON ?? inCheckout("target/server/venv/bin/python");

export async function startReferee(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "pioche-referee-"));
  let child;
  const referee = {
    origin: "http://127.0.0.1:0",
    database: join(folder, "tables.sqlite"),

    /** Starts it, again on the same port if it has run before. */
    async start(database = referee.database) {
      const where = ["--port", new URL(referee.origin).port, "--database", database, "--static", SITE];
      const serve = ["-B", inCheckout("examples/server/serve.py"), "--bot-pause=0", ...where, ...flags];
      child = spawn(PYTHON, serve, { stdio: ["ignore", "pipe", "ignore"] });
      for await (const line of createInterface(child.stdout)) {
        referee.origin = /^Serving (\S+)/.exec(line)?.[1] ?? referee.origin;
        if (line.includes("Ctrl-C")) return;
      }
      throw new Error("the server did not start; run `make install-server`");
    },

    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },

    async stop() {
      await referee.kill();
      rmSync(folder, { recursive: true });
    },

    /** Creates a table without the page, and returns its links. */
    async create(wanted) {
      const response = await fetch(`${referee.origin}/api/tables`, { method: "POST", body: JSON.stringify(wanted) });
      const { seats, spectators } = await response.json();
      return [...seats.map(({ link }) => link), spectators];
    },

    /** The true game of every table, by its id. It holds the database's lock, so this is for when it is stopped. */
    async games() {
      const read =
        "import json, sqlite3, sys; print(json.dumps({id: save.hex() for id, save in sqlite3.connect(sys.argv[1]).execute('SELECT id, save FROM tables')}))";
      const reader = spawn(PYTHON, ["-c", read, referee.database]);
      return JSON.parse(Buffer.concat(await reader.stdout.toArray()));
    },
  };
  await referee.start();
  return referee;
}
