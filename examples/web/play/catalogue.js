import { settings } from "../base/settings.js";

/** @type {Map<string, CatalogueGame[]>} */
const byLanguage = new Map();

/**
 * Every game, in the player's language. The engine writes it afresh at each call, so it is asked once.
 * @param {Pioche} pioche
 */
export function catalogue(pioche) {
  const games = byLanguage.get(settings.language) ?? pioche.catalogue(settings.language);
  byLanguage.set(settings.language, games);
  return games;
}
