// Makes the README's picture: the three games side by side, each on a phone. Usage: screenshot.js FILE

import { PHONE, startBrowser } from "./browser.js";
import { writePicture } from "./picture.js";
import { SITE, click, gameWhere, offering, visiting, waiting } from "./player.js";

const SCENES = [
  ["tausendeins", (game, moves) => moves > 26 && offering("meld")(game), "#hint", ".reason:not(:empty)"],
  ["quelle-heure(players=3,placing=ordered)", (game, moves) => moves > 18 && offering("place")(game)],
  ["dog-cards(players=4)", (game, moves) => moves > 50 && offering("lay 8")(game), '.own .hand [data-card="8"]'],
];

const browser = await startBrowser(SITE);
const pictures = [];
for (const [spec, holds, tapped, awaited] of SCENES) {
  const { page } = await browser.open(visiting(gameWhere(spec, holds)));
  await waiting(page);
  if (tapped) await click(page, tapped);
  if (awaited) await page.waitForSelector(awaited);
  await page.mouse.move(0, PHONE.height / 2);
  pictures.push((await page.screenshot()).toString("base64"));
}
const { page } = await browser.open({
  viewport: { width: 3 * PHONE.width + 32, height: PHONE.height },
});
await page.goto("about:blank");
const images = pictures.map(
  (data) => `<img width="${PHONE.width}" style="border-radius: 16px" src="data:image/png;base64,${data}">`,
);
await page.setContent(`<body style="margin: 0; display: flex; gap: 16px">${images.join("")}`);
const picture = await page.screenshot({ omitBackground: true });
await browser.stop();
writePicture(process.argv[2], picture);
