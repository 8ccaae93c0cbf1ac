//! The wording of Quelle heure est-il ?

use crate::model::{Phrases, phrases};

pub const PHRASES: Phrases = phrases![
    ("title", ["Quelle heure est-il ?", "Quelle heure est-il ?", "Quelle heure est-il ?"]),
    (
        "how_to_play",
        [
            "Fill your seven slots with hours, from early to late. On your turn, take a hidden card from your \
             neighbour. Put an hour in a slot, leaving room for those that may still come; if it fits nowhere, \
             pass. A ghost goes into your hand, and you cannot win while you hold one. If your row is out of \
             order, you may use a turn to move cards in it. The first seven hours in order, with no ghost, win.",
            "Fülle deine sieben Felder mit Uhrzeiten, von früh bis spät. Wenn du dran bist, ziehst du verdeckt \
             eine Karte von deinem Nachbarn. Lege eine Uhrzeit auf ein Feld und lass Platz für die, die noch \
             kommen können; passt sie nirgends, dann passe. Ein Gespenst kommt auf deine Hand, und mit ihm kannst \
             du nicht gewinnen. Stimmt deine Reihenfolge nicht, darfst du statt zu ziehen Karten umlegen. Wer \
             zuerst sieben Uhrzeiten in der richtigen Folge und kein Gespenst hat, gewinnt.",
            "Remplis tes sept cases avec des heures, du matin au soir. À ton tour, tire une carte cachée chez ton \
             voisin. Pose une heure sur une case en laissant de la place pour celles qui peuvent encore \
             venir\u{a0}; si elle ne va nulle part, passe. Un fantôme rejoint ta main, et tu ne peux pas gagner \
             tant que tu en as un. Si ta rangée est en désordre, tu peux déplacer des cartes au lieu de tirer. Le \
             premier qui a sept heures dans l'ordre, sans fantôme, gagne.",
        ],
    ),
    ("option.placing", ["Placing", "Ablegen", "Pose"]),
    ("option.placing.free", ["On any empty slot", "Auf jedes freie Feld", "Sur toute case libre"]),
    ("option.placing.ordered", ["Only where it fits", "Nur wo es passt", "Seulement dans l'ordre"]),
    ("option.stock", ["Stock", "Nachziehstapel", "Pioche"]),
    ("option.stock.hours", ["The spare hours", "Die übrigen Uhrzeiten", "Les heures restantes"]),
    ("option.stock.all", ["All spare cards", "Alle übrigen Karten", "Toutes les cartes restantes"]),
    ("option.stock.none", ["None", "Keiner", "Aucune"]),
    ("card.clock", ["{rank} o'clock", "{rank} Uhr", "{rank} heures"]),
    ("the.clock", ["{rank} o'clock", "{rank} Uhr", "{rank} heures"]),
    ("card.ghost", ["ghost", "Gespenst", "fantôme"]),
    ("the.ghost", ["the ghost", "das Gespenst", "le fantôme"]),
    (
        "phase.take",
        [
            "Take a card from your neighbour.",
            "Ziehe eine Karte von deinem Nachbarn.",
            "Tire une carte chez ton voisin.",
        ],
    ),
    (
        "phase.place",
        [
            "Place the hour, or pass if it fits nowhere.",
            "Lege die Uhrzeit ab oder passe, wenn sie nirgends passt.",
            "Pose l'heure, ou passe si elle ne va nulle part.",
        ],
    ),
    (
        "phase.shift",
        [
            "Move one more card, or finish.",
            "Lege noch eine Karte um oder höre auf.",
            "Déplace encore une carte, ou termine.",
        ],
    ),
    ("move.take", ["Take card {from}", "Ziehe Karte {from}", "Tire la carte {from}"]),
    ("move.place", ["Place it in slot {to}", "Lege sie auf Feld {to}", "Pose-la sur la case {to}"]),
    ("move.pass", ["Pass", "Passe", "Passe"]),
    ("move.done", ["Done", "Fertig", "Terminé"]),
    (
        "move.shift",
        [
            "Move the card in slot {from} to slot {to}",
            "Lege die Karte von Feld {from} auf Feld {to}",
            "Déplace la carte de la case {from} vers la case {to}",
        ],
    ),
    (
        "move.swap",
        [
            "Swap slots {from} and {to}",
            "Tausche die Karten auf den Feldern {from} und {to}",
            "Échange les cartes des cases {from} et {to}",
        ],
    ),
    ("did.take", ["{seat} takes card {from}.", "{seat} zieht Karte {from}.", "{seat} tire la carte {from}."]),
    (
        "did.place",
        ["{seat} places it in slot {to}.", "{seat} legt sie auf Feld {to}.", "{seat} la pose sur la case {to}."],
    ),
    ("did.pass", ["{seat} passes.", "{seat} passt.", "{seat} passe."]),
    ("did.done", ["{seat} is done.", "{seat} ist fertig.", "{seat} a terminé."]),
    (
        "did.shift",
        [
            "{seat} moves the card in slot {from} to slot {to}.",
            "{seat} legt die Karte von Feld {from} auf Feld {to}.",
            "{seat} déplace la carte de la case {from} vers la case {to}.",
        ],
    ),
    (
        "did.swap",
        [
            "{seat} swaps slots {from} and {to}.",
            "{seat} tauscht die Karten auf den Feldern {from} und {to}.",
            "{seat} échange les cartes des cases {from} et {to}.",
        ],
    ),
    ("notice.hour", ["It is {card}.", "Es ist {card}.", "Il est {card}."]),
    ("notice.ghost", ["It is the ghost!", "Es ist das Gespenst!", "C'est le fantôme\u{a0}!"]),
    ("notice.no_hours", ["{seat} has no hour left.", "{seat} hat keine Uhrzeit mehr.", "{seat} n'a plus d'heure."]),
    (
        "ending.row_complete",
        [
            "Seven hours lie in order.",
            "Sieben Uhrzeiten liegen in der richtigen Folge.",
            "Sept heures sont dans l'ordre.",
        ],
    ),
    ("ending.empty_hand", ["A hand is empty.", "Eine Hand ist leer.", "Une main est vide."]),
    (
        "rule.no_such_slot",
        ["A row has only seven slots.", "Eine Reihe hat nur sieben Felder.", "Une rangée n'a que sept cases."],
    ),
    (
        "rule.no_such_card",
        [
            "Your neighbour's last card is number {n}.",
            "Die letzte Karte deines Nachbarn ist Nummer {n}.",
            "La dernière carte de ton voisin est la numéro {n}.",
        ],
    ),
    (
        "rule.slot_taken",
        ["Slot {n} has a card already.", "Auf Feld {n} liegt schon eine Karte.", "La case {n} a déjà une carte."],
    ),
    ("rule.slot_empty", ["Slot {n} has no card.", "Auf Feld {n} liegt keine Karte.", "La case {n} n'a pas de carte."]),
    (
        "rule.same_slot",
        ["Choose two different slots.", "Wähle zwei verschiedene Felder.", "Choisis deux cases différentes."],
    ),
    (
        "rule.hour_in_row",
        ["Your row has {card} already.", "In deiner Reihe liegt schon {card}.", "Ta rangée a déjà {card}."],
    ),
    (
        "rule.does_not_fit",
        [
            "{card} does not fit slot {n}: the hours must go from early to late.",
            "{card} passt nicht auf Feld {n}: Die Uhrzeiten müssen von früh nach spät gehen.",
            "{card} ne va pas sur la case {n}\u{a0}: les heures doivent aller du matin au soir.",
        ],
    ),
    (
        "rule.fits",
        [
            "You cannot pass: {card} fits slot {n}.",
            "Du darfst nicht passen: {card} passt auf Feld {n}.",
            "Tu ne peux pas passer\u{a0}: {card} va sur la case {n}.",
        ],
    ),
    (
        "rule.place_first",
        ["First place {card}, or pass.", "Lege zuerst {card} ab oder passe.", "Pose d'abord {card}, ou passe."],
    ),
    (
        "rule.take_first",
        [
            "First take a card from your neighbour.",
            "Ziehe zuerst eine Karte von deinem Nachbarn.",
            "Tire d'abord une carte chez ton voisin.",
        ],
    ),
    (
        "rule.finish_shifting",
        [
            "Move one more card to an empty slot, or say that you are done.",
            "Lege noch eine Karte auf ein freies Feld oder sage, dass du fertig bist.",
            "Déplace encore une carte vers une case libre, ou dis que tu as terminé.",
        ],
    ),
    (
        "rule.not_shifting",
        [
            "You have not moved a card yet.",
            "Du hast noch keine Karte umgelegt.",
            "Tu n'as pas encore déplacé de carte.",
        ],
    ),
    (
        "rule.no_emergency",
        [
            "You may move cards only when your row is out of order.",
            "Du darfst Karten nur umlegen, wenn deine Reihenfolge nicht stimmt.",
            "Tu ne peux déplacer des cartes que si ta rangée est en désordre.",
        ],
    ),
];
