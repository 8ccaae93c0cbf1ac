// Uses and reads the page through Playwright.

import { comeTo, make, storedGame } from "./player.js";

export const INSTANT = { "pioche.settings": JSON.stringify({ pace: "instant" }) };

export async function use(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const mustBeRead = await locator.evaluate((element) => Boolean(element.closest(".tray, .cover")));
  await comeTo(locator.page(), { x: x + width / 2, y: y + height / 2, mustBeRead });
  // A dimmed tool still answers.
  await locator.click({ force: (await locator.getAttribute("aria-disabled")) === "true" });
}

export const press = (page, name) => use(page.getByRole("button", { name, exact: true }).last());
export const pick = (page, name, value) => use(page.locator(`label:has([name="${name}"][value="${value}"])`).last());

export async function fromMenu(page, name) {
  await use(page.locator("#menu"));
  await press(page, name);
}

export const text = (page, selector) => page.locator(selector).textContent();
export const count = (page, selector) => page.locator(selector).count();
export const status = (page) => text(page, ".status");
export const moves = (game) => game.history().map(String);
export const history = async (page) => moves(await storedGame(page));
export const offerOf = (view, start) => view.legalMoves.find(({ notation }) => notation.startsWith(start));
export const cardsAt = (page, selector) =>
  page.locator(`${selector} .spot`).evaluateAll((spots) => spots.map((each) => each.dataset.card));

/** Every stored game's text, by its key. */
export const storage = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key !== "pioche.settings")));

/** Makes the mover's first legal move that starts with `verb`. */
export async function playFirst(page, verb) {
  const game = await storedGame(page);
  const view = game.view(game.turn);
  await make(page, view, offerOf(view, verb));
}

export async function importRecord(page, game) {
  await press(page, "Import a record");
  await page.getByRole("textbox", { name: "Record" }).fill(game.record());
  await press(page, "Open");
  await page.getByText("Who plays?").waitFor();
}

/** A second tab of the same browser, at the same address. */
export async function otherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}
