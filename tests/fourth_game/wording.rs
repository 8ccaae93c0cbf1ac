//! The wording of High Card.

use crate::model::{Phrases, phrases};

pub const PHRASES: Phrases = phrases![
    ("title", ["High Card", "Hohe Karte", "Carte haute"]),
    ("how_to_play", ["Top the last card.", "Übertriff die letzte Karte.", "Bats la dernière carte."]),
    ("option.rounds", ["Rounds", "Runden", "Tours"]),
    ("phase.show", ["Show a card.", "Zeige eine Karte.", "Montre une carte."]),
    ("move.show", ["Show {the_card}", "Zeige {the_card}", "Montre {the_card}"]),
    ("did.show", ["{seat} shows {the_card}.", "{seat} zeigt {the_card}.", "{seat} montre {the_card}."]),
    ("ending.last_round", ["That was the last round.", "Das war die letzte Runde.", "C'était le dernier tour."]),
];
