//! The wording of Dog Cards.

use crate::model::{Phrases, phrases};

pub const PHRASES: Phrases = phrases![
    ("title", ["Dog Cards", "Dog Cards", "Dog Cards"]),
    (
        "how_to_play",
        [
            "Build two rows from 1 to 14; with four players, you and your partner build one each. On your turn, \
             do one thing. Lay the next card on a row. Or buy from the market: a card pays for the position of \
             its number, a 4 for any of 1 to 8, a joker for any. Or use a 7 to pick from the top of the stock, a \
             14 to fetch from the discard pile, or a robber to take the last card of a row. Or swap a number for \
             a joker in any row. Or discard and draw. A joker stands for any number but 14.",
            "Baue zwei Reihen von 1 bis 14; zu viert baut jeder im Team eine. Wenn du dran bist, tust \
             du eine Sache. Lege die nächste Karte an eine Reihe. Oder kaufe aus der Auslage: Eine Karte bezahlt \
             die Position ihrer Zahl, eine 4 jede von 1 bis 8, ein Joker jede. Oder suche mit einer 7 oben im \
             Nachziehstapel, hole mit einer 14 eine Karte aus dem Ablagestapel oder nimm mit einem Räuber die \
             letzte Karte einer Reihe. Oder tausche in einer beliebigen Reihe eine Zahl gegen einen Joker. Oder \
             wirf ab und ziehe nach. Ein Joker ersetzt jede Zahl außer der 14.",
            "Construis deux rangées de 1 à 14\u{a0}; à quatre, ton partenaire et toi en faites une chacun. À ton \
             tour, fais une seule chose. Pose la carte suivante sur une rangée. Ou achète au marché\u{a0}: une \
             carte paie la position de son numéro, un 4 celles de 1 à 8, un joker n'importe laquelle. Ou utilise \
             un 7 pour choisir sur le dessus de la pioche, un 14 pour reprendre dans la défausse, un voleur pour \
             prendre la dernière carte d'une rangée. Ou échange un numéro contre un joker dans n'importe quelle \
             rangée. Ou défausse et pioche. Un joker remplace tout numéro sauf le 14.",
        ],
    ),
    (
        "option.joker_starts",
        ["A joker may start a row", "Ein Joker darf eine Reihe beginnen", "Un joker peut commencer une rangée"],
    ),
    (
        "option.thirteen_starts",
        ["A 13 may start a row", "Eine 13 darf eine Reihe beginnen", "Un 13 peut commencer une rangée"],
    ),
    ("option.complete_rows", ["Finished rows", "Fertige Reihen", "Rangées terminées"]),
    ("option.complete_rows.stay", ["Stay on the table", "Bleiben liegen", "Restent sur la table"]),
    ("option.complete_rows.cleared", ["Are cleared away", "Werden abgeräumt", "Sont défaussées"]),
    ("card.joker", ["joker", "Joker", "joker"]),
    ("the.joker", ["the joker", "den Joker", "le joker"]),
    ("card.robber", ["robber", "Räuber", "voleur"]),
    ("the.robber", ["the robber", "den Räuber", "le voleur"]),
    ("zone.row", ["Row {row} ({seat})", "Reihe {row} ({seat})", "Rangée {row} ({seat})"]),
    ("phase.act", ["Choose a card to use.", "Wähle eine Karte.", "Choisis une carte à jouer."]),
    (
        "phase.pick",
        [
            "Pick one of the cards that you see.",
            "Nimm eine der Karten, die du siehst.",
            "Prends une des cartes que tu vois.",
        ],
    ),
    (
        "move.lay",
        ["Lay {the_card} on row {row}", "Lege {the_card} an Reihe {row}", "Pose {the_card} sur la rangée {row}"],
    ),
    (
        "move.buy",
        [
            "Pay {the_card} for market position {to}",
            "Zahle {the_card} für Position {to} der Auslage",
            "Paie {the_card} pour la position {to} du marché",
        ],
    ),
    (
        "move.look",
        ["Use the 7 to look at the stock", "Schau mit der 7 in den Nachziehstapel", "Regarde la pioche avec le 7"],
    ),
    ("move.pick", ["Pick {the_card}", "Nimm {the_card}", "Prends {the_card}"]),
    ("move.fetch", ["Use the 14 to fetch {the_card}", "Hole {the_card} mit der 14", "Reprends {the_card} avec le 14"]),
    ("move.rob", ["Rob row {row}", "Beraube Reihe {row}", "Vole une carte de la rangée {row}"]),
    (
        "move.swap",
        [
            "Swap {the_card} for the joker at place {to} of row {row}",
            "Tausche {the_card} gegen den Joker an Stelle {to} der Reihe {row}",
            "Échange {the_card} contre le joker à la place {to} de la rangée {row}",
        ],
    ),
    ("move.discard", ["Discard {the_card}", "Wirf {the_card} ab", "Défausse {the_card}"]),
    (
        "did.lay",
        [
            "{seat} lays {the_card} on row {row}.",
            "{seat} legt {the_card} an Reihe {row}.",
            "{seat} pose {the_card} sur la rangée {row}.",
        ],
    ),
    (
        "did.buy",
        [
            "{seat} pays {the_card} for market position {to}.",
            "{seat} zahlt {the_card} für Position {to} der Auslage.",
            "{seat} paie {the_card} pour la position {to} du marché.",
        ],
    ),
    (
        "did.look",
        [
            "{seat} uses a 7 to look at the stock.",
            "{seat} schaut mit einer 7 in den Nachziehstapel.",
            "{seat} regarde la pioche avec un 7.",
        ],
    ),
    ("did.pick", ["{seat} picks {the_card}.", "{seat} nimmt {the_card}.", "{seat} prend {the_card}."]),
    (
        "did.fetch",
        [
            "{seat} uses a 14 to fetch {the_card}.",
            "{seat} holt {the_card} mit einer 14.",
            "{seat} reprend {the_card} avec un 14.",
        ],
    ),
    (
        "did.rob",
        [
            "{seat} robs row {row}.",
            "{seat} schickt den Räuber zu Reihe {row}.",
            "{seat} vole une carte de la rangée {row}.",
        ],
    ),
    (
        "did.swap",
        [
            "{seat} swaps {the_card} for the joker at place {to} of row {row}.",
            "{seat} tauscht {the_card} gegen den Joker an Stelle {to} der Reihe {row}.",
            "{seat} échange {the_card} contre le joker à la place {to} de la rangée {row}.",
        ],
    ),
    ("did.discard", ["{seat} discards {the_card}.", "{seat} wirft {the_card} ab.", "{seat} défausse {the_card}."]),
    (
        "notice.row_finished",
        ["{seat} has a finished row.", "{seat} hat eine Reihe fertig.", "{seat} a terminé une rangée."],
    ),
    (
        "ending.rows_finished",
        ["Both rows are finished.", "Beide Reihen sind fertig.", "Les deux rangées sont terminées."],
    ),
    (
        "rule.look_first",
        [
            "First use a 7 to look at the stock.",
            "Schau zuerst mit einer 7 in den Nachziehstapel.",
            "Regarde d'abord la pioche avec un 7.",
        ],
    ),
    (
        "rule.pick_first",
        [
            "First pick one of the cards that you see.",
            "Nimm zuerst eine der Karten, die du siehst.",
            "Prends d'abord une des cartes que tu vois.",
        ],
    ),
    (
        "rule.not_among_seen",
        [
            "You do not see {the_card} among these cards.",
            "Du siehst {the_card} nicht unter diesen Karten.",
            "Tu ne vois pas {the_card} parmi ces cartes.",
        ],
    ),
    (
        "rule.not_in_discard",
        [
            "The discard pile does not have {the_card}.",
            "Im Ablagestapel gibt es {the_card} nicht.",
            "La défausse ne contient pas {the_card}.",
        ],
    ),
    (
        "rule.no_such_row",
        [
            "This game has no such row.",
            "Diese Reihe gibt es in diesem Spiel nicht.",
            "Cette rangée n'existe pas dans cette partie.",
        ],
    ),
    (
        "rule.no_such_position",
        ["The market has only 13 positions.", "Die Auslage hat nur 13 Positionen.", "Le marché n'a que 13 positions."],
    ),
    (
        "rule.market_gap",
        ["Market position {n} is empty.", "Position {n} der Auslage ist leer.", "La position {n} du marché est vide."],
    ),
    (
        "rule.buys_nothing",
        [
            "You cannot pay with {the_card}.",
            "Für {the_card} kannst du nichts kaufen.",
            "Tu ne peux pas payer avec {the_card}.",
        ],
    ),
    (
        "rule.four_buys_up_to_eight",
        [
            "A 4 buys only at positions 1 to 8.",
            "Eine 4 kauft nur an den Positionen 1 bis 8.",
            "Un 4 n'achète qu'aux positions 1 à 8.",
        ],
    ),
    (
        "rule.wrong_price",
        [
            "A card pays for the position of its own number, so {the_card} cannot buy at position {n}.",
            "Eine Karte bezahlt die Position ihrer Zahl, also kann {the_card} nicht an Position {n} kaufen.",
            "Une carte paie la position de son numéro\u{a0}: {the_card} ne peut donc pas acheter en position {n}.",
        ],
    ),
    ("rule.row_finished", ["That row is finished.", "Diese Reihe ist fertig.", "Cette rangée est terminée."]),
    (
        "rule.row_empty",
        [
            "That row has no card to rob.",
            "In dieser Reihe gibt es nichts zu rauben.",
            "Cette rangée n'a aucune carte à voler.",
        ],
    ),
    (
        "rule.not_your_row",
        ["That is an opponent's row.", "Das ist die Reihe eines Gegners.", "C'est la rangée d'un adversaire."],
    ),
    (
        "rule.partner_must_start",
        [
            "Only your partner may start that row.",
            "Nur dein Partner darf diese Reihe beginnen.",
            "Seul ton partenaire peut commencer cette rangée.",
        ],
    ),
    (
        "rule.cannot_start",
        [
            "You cannot start a row with {the_card}.",
            "Du kannst {the_card} nicht an den Anfang einer Reihe legen.",
            "Tu ne peux pas commencer une rangée avec {the_card}.",
        ],
    ),
    (
        "rule.joker_cannot_finish",
        [
            "Only a real 14 finishes a row.",
            "Nur eine echte 14 beendet eine Reihe.",
            "Seul un vrai 14 termine une rangée.",
        ],
    ),
    (
        "rule.wrong_number",
        ["Place {n} needs {the_other}.", "Stelle {n} braucht {the_other}.", "La place {n} attend {the_other}."],
    ),
    (
        "rule.no_joker_there",
        ["There is no joker at place {n}.", "An Stelle {n} liegt kein Joker.", "Il n'y a pas de joker à la place {n}."],
    ),
];
