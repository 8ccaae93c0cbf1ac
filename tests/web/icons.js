// Draws the icons for a home screen from icon.svg. Usage: icons.js FOLDER

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { browse } from "./browser.js";
import { writePicture } from "./picture.js";

const folder = process.argv[2];
const icon = readFileSync(join(folder, "icon.svg"), "base64");
const browser = await browse("http://127.0.0.1");
for (const size of [192, 512]) {
  const { page } = await browser.open({ address: "about:blank", viewport: { width: size, height: size } });
  // A phone cuts its own shape out of the square, so the cards keep to the middle.
  await page.setContent(`<body style="margin: 0; background: #17654f">
    <img src="data:image/svg+xml;base64,${icon}" style="display: block; width: 76%; margin: 12%">`);
  writePicture(join(folder, `icon-${size}.png`), await page.screenshot());
}
await browser.stop();
