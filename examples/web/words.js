// The page's own words. All that concerns a game comes from the engine.

import { settings } from "./settings.js";

export const LANGUAGES = { en: "English", de: "Deutsch", fr: "Français" };

const WORDS = {
  tagline: [
    "Three card games. Pick one!",
    "Drei Kartenspiele. Such dir eins aus!",
    "Trois jeux de cartes. À toi de choisir !",
  ],
  game: ["Game", "Spiel", "Jeu"],
  play: ["Play", "Spielen", "Jouer"],
  resume: ["Carry on: {0}", "Weiterspielen: {0}", "Reprendre : {0}"],
  person: ["Person", "Mensch", "Humain"],
  bot: ["Bot", "Bot", "Robot"],
  you: ["you", "du", "toi"],
  partner: ["partner", "Partner", "partenaire"],
  dealer: ["deals", "gibt", "donne"],
  nameOf: ["Name of player {0}", "Name von Spieler {0}", "Nom du joueur {0}"],
  animals: ["Fox,Owl,Bear,Frog", "Fuchs,Eule,Bär,Frosch", "Renard,Hibou,Ours,Grenouille"],
  level: ["Bots", "Bots", "Robots"],
  options: ["House rules", "Hausregeln", "Variantes"],
  language: ["Language", "Sprache", "Langue"],
  pace: ["Speed", "Tempo", "Vitesse"],
  slow: ["Slow", "Langsam", "Lente"],
  normal: ["Normal", "Normal", "Normale"],
  fast: ["Fast", "Schnell", "Rapide"],
  instant: ["Instant", "Sofort", "Directe"],
  menu: ["Menu", "Menü", "Menu"],
  help: ["How to play", "So geht's", "Comment jouer"],
  taps: [
    "Tap a card, then a place that lights up. Tap a pile to see what you know of it. On a keyboard, use Tab or the arrows, Enter and Escape.",
    "Tippe auf eine Karte und dann auf einen Platz, der leuchtet. Tippe auf einen Stapel, um zu sehen, was du über ihn weißt. Mit der Tastatur: Tab oder Pfeile, Eingabe und Escape.",
    "Touche une carte, puis un endroit qui s'allume. Touche une pile pour voir ce que tu en sais. Au clavier : Tab ou les flèches, Entrée et Échap.",
  ],
  close: ["Close", "Schließen", "Fermer"],
  newGame: ["New game", "Neues Spiel", "Nouvelle partie"],
  again: ["Play again", "Noch einmal", "Rejouer"],
  log: ["Moves so far", "Bisherige Züge", "Coups joués"],
  hint: ["Hint", "Tipp", "Indice"],
  hinted: ["Hint: {0}", "Tipp: {0}", "Indice : {0}"],
  thinking: ["Thinking…", "Ich denke nach …", "Je réfléchis…"],
  undo: ["Take back", "Zurücknehmen", "Annuler le coup"],
  undone: ["The move is taken back.", "Der Zug ist zurückgenommen.", "Le coup est annulé."],
  nothingToUndo: [
    "There is no move to take back.",
    "Es gibt keinen Zug zum Zurücknehmen.",
    "Il n'y a aucun coup à annuler.",
  ],
  unfairUndo: [
    "That would not be fair: you have seen a new card since.",
    "Das wäre nicht fair: Du hast inzwischen eine neue Karte gesehen.",
    "Ce ne serait pas juste : tu as vu une nouvelle carte depuis.",
  ],
  aim: [
    "Now tap a place that lights up.",
    "Tippe jetzt auf einen Platz, der leuchtet.",
    "Touche un endroit qui s'allume.",
  ],
  which: ["Which move?", "Welcher Zug?", "Quel coup ?"],
  known: ["What you know", "Was du weißt", "Ce que tu sais"],
  hidden: ["hidden card", "verdeckte Karte", "carte cachée"],
  empty: ["empty", "leer", "vide"],
  cards: ["cards: {0}", "Karten: {0}", "cartes : {0}"],
  passTo: ["Pass the device to {0}", "Gib das Gerät an {0}", "Passe l'appareil à {0}"],
  reveal: ["Show my cards", "Meine Karten zeigen", "Voir mes cartes"],
  result: ["Result", "Ergebnis", "Résultat"],
  winner: ["winner", "gewonnen", "vainqueur"],
  review: ["Review", "Rückblick", "Analyse"],
  reviewOf: ["Review: {0}", "Rückblick: {0}", "Analyse : {0}"],
  reviewing: [
    "An expert is going through the game…",
    "Ein Experte geht das Spiel durch …",
    "Un expert revoit la partie…",
  ],
  flawless: [
    "The expert found nothing much better. Well played!",
    "Der Experte hat kaum Besseres gefunden. Gut gespielt!",
    "L'expert n'a guère trouvé mieux. Bien joué !",
  ],
  moveNumber: ["Move {0}", "Zug {0}", "Coup {0}"],
  cost: ["cost about {0}%", "kostete etwa {0} %", "a coûté environ {0} %"],
  played: ["Your move: {0}", "Dein Zug: {0}", "Ton coup : {0}"],
  better: ["Better: {0}", "Besser: {0}", "Mieux : {0}"],
  back: ["Back", "Zurück", "Retour"],
  export: ["Export the record", "Protokoll exportieren", "Exporter la partie"],
  import: ["Import a record", "Protokoll importieren", "Importer une partie"],
  record: ["Record", "Protokoll", "Partie"],
  secrets: [
    "A record tells every card, hidden ones too.",
    "Ein Protokoll verrät alle Karten, auch die verdeckten.",
    "Ce texte révèle toutes les cartes, même cachées.",
  ],
  paste: [
    "Paste a record, or choose its file.",
    "Füge ein Protokoll ein oder wähle seine Datei.",
    "Colle une partie, ou choisis son fichier.",
  ],
  file: ["Choose a file", "Datei wählen", "Choisir un fichier"],
  open: ["Open", "Öffnen", "Ouvrir"],
  download: ["Download", "Herunterladen", "Télécharger"],
  discard: ["Delete it", "Löschen", "Supprimer"],
  hostChance: [
    "This record has no seed, so the table cannot deal its cards.",
    "Dieses Protokoll hat keinen Startwert, darum kann der Tisch seine Karten nicht geben.",
    "Cette partie n'a pas de graine : la table ne peut pas distribuer ses cartes.",
  ],
  damaged: [
    "A stored game cannot be read. It is kept until you delete it.",
    "Ein gespeichertes Spiel ist nicht lesbar. Es bleibt erhalten, bis du es löschst.",
    "Une partie enregistrée est illisible. Elle est gardée tant que tu ne la supprimes pas.",
  ],
  unsaved: [
    "This browser will not store the game, so a reload would lose it.",
    "Dieser Browser speichert das Spiel nicht. Beim Neuladen geht es verloren.",
    "Ce navigateur n'enregistre pas la partie : elle sera perdue si tu recharges.",
  ],
  failed: ["Something went wrong", "Etwas ist schiefgegangen", "Quelque chose s'est mal passé"],
  reload: ["Reload", "Neu laden", "Recharger"],
};

/** @typedef {keyof typeof WORDS} Word */

/**
 * A phrase in the player's language.
 * @param {Word} word
 * @param {...(string | number)} values
 */
export function say(word, ...values) {
  const phrase = WORDS[word][Object.keys(LANGUAGES).indexOf(settings.language)];
  // French puts a space before these marks, and a line must not break there.
  return phrase.replace(/ (?=[!?:%])/g, "\u00a0").replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}

/** @param {Player} player @param {number} seat */
export const nameOf = (player, seat) => player.name.trim() || say("animals").split(",")[seat] || String(seat + 1);
