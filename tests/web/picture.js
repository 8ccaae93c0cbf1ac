import { execFileSync } from "node:child_process";

/** Writes a PNG, with a palette to keep it small. */
export const writePicture = (file, png) =>
  execFileSync("pngquant", ["--force", "--strip", "--nofs", "--speed", "1", "--output", file, "-"], { input: png });
