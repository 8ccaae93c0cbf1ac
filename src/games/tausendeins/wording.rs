//! The wording of Tausendeins.

use crate::model::{Phrases, phrases};

pub const PHRASES: Phrases = phrases![
    ("title", ["Tausendeins", "Tausendeins", "Tausendeins"]),
    (
        "how_to_play",
        [
            "Win tricks to score their cards: ace 11, ten 10, king 4, queen 3, jack 2. A trick goes to the higher \
             card of the led suit, or to a trump. When you lead and hold the king and queen of a suit, you may \
             meld them: you score a bonus, and that suit becomes trump. While the stock lasts you may play any \
             card. After that you must beat the lead in its suit if you can, or else play a trump (unless an option makes you follow suit first). The first \
             total above the target wins.",
            "Mache Stiche und sammle ihre Augen: Ass 11, Zehn 10, König 4, Dame 3, Bube 2. Den Stich bekommt die \
             höhere Karte der ausgespielten Farbe oder ein Trumpf. Wenn du ausspielst und König und Dame einer \
             Farbe hast, darfst du sie melden: Das bringt Punkte, und die Farbe wird Trumpf. Solange der Talon \
             reicht, darfst du jede Karte spielen. Danach musst du in der Farbe überstechen, wenn du kannst, und sonst trumpfen (außer eine Option verlangt, zuerst Farbe zu bedienen). Wer zuerst die Zielpunktzahl überschreitet, gewinnt.",
            "Remporte des plis pour marquer leurs cartes\u{a0}: as 11, dix 10, roi 4, dame 3, valet 2. Le pli \
             revient à la plus forte carte de la couleur demandée, ou à un atout. Si tu as la main avec le roi et \
             la dame d'une couleur, tu peux annoncer ce mariage\u{a0}: il rapporte des points, et sa couleur \
             devient l'atout. Tant qu'il reste une pioche, tu joues la carte que tu veux. Ensuite, tu dois monter \
             dans la couleur si tu le peux, sinon couper (sauf si une option impose de fournir). Le premier total qui dépasse l'objectif gagne.",
        ],
    ),
    ("option.target", ["Target", "Ziel", "Objectif"]),
    ("option.melds", ["Value of melds", "Wert der Meldungen", "Valeur des mariages"]),
    ("option.melds.suit", ["By suit", "Nach Farbe", "Selon la couleur"]),
    ("option.melds.order", ["By order", "Nach Reihenfolge", "Selon l'ordre"]),
    ("option.follow", ["Once the stock is gone", "Wenn der Talon leer ist", "Une fois la pioche vide"]),
    ("option.follow.beat", ["Beat or trump", "Überstechen oder trumpfen", "Monter ou couper"]),
    ("option.follow.suit", ["Always follow suit", "Immer Farbe bedienen", "Toujours fournir"]),
    ("zone.stock", ["Stock", "Talon", "Pioche"]),
    ("phase.lead", ["Lead a card.", "Spiele eine Karte aus.", "Joue une carte."]),
    ("phase.reply", ["Answer with a card.", "Gib eine Karte zu.", "Réponds avec une carte."]),
    ("move.play", ["Play {the_card}", "Spiele {the_card}", "Joue {the_card}"]),
    (
        "move.meld",
        ["Meld, and lead {the_card}", "Melde und spiele {the_card}", "Annonce le mariage et joue {the_card}"],
    ),
    ("did.play", ["{seat} plays {the_card}.", "{seat} spielt {the_card}.", "{seat} joue {the_card}."]),
    (
        "did.meld",
        [
            "{seat} melds, and leads {the_card}.",
            "{seat} meldet und spielt {the_card}.",
            "{seat} annonce un mariage et joue {the_card}.",
        ],
    ),
    ("ending.target", ["The target is passed.", "Das Ziel ist überschritten.", "L'objectif est dépassé."]),
    ("ending.tie", ["The totals are equal.", "Beide haben gleich viele Punkte.", "Les totaux sont égaux."]),
    (
        "rule.must_beat",
        [
            "You must beat {the_card}: you hold {the_other}.",
            "Du musst {the_card} überstechen: Du hast {the_other}.",
            "Tu dois battre {the_card}\u{a0}: tu as {the_other}.",
        ],
    ),
    (
        "rule.must_trump",
        [
            "You must play a trump: you hold {the_other}.",
            "Du musst Trumpf spielen: Du hast {the_other}.",
            "Tu dois jouer atout\u{a0}: tu as {the_other}.",
        ],
    ),
    (
        "rule.must_follow",
        [
            "You must play the same suit: you hold {the_other}.",
            "Du musst Farbe bedienen: Du hast {the_other}.",
            "Tu dois jouer la même couleur\u{a0}: tu as {the_other}.",
        ],
    ),
    (
        "rule.meld_on_lead",
        [
            "You may meld only when you lead.",
            "Du darfst nur melden, wenn du ausspielst.",
            "Tu ne peux annoncer un mariage que si tu joues en premier.",
        ],
    ),
    (
        "rule.meld_needs_pair",
        [
            "To meld, you also need {the_other}.",
            "Zum Melden brauchst du auch {the_other}.",
            "Pour ce mariage, il te faut aussi {the_other}.",
        ],
    ),
    (
        "rule.meld_needs_king_or_queen",
        [
            "A meld leads a king or a queen.",
            "Bei einer Meldung spielst du den König oder die Dame aus.",
            "Un mariage se joue avec le roi ou la dame.",
        ],
    ),
];
