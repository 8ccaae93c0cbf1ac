//! A fact as a record has it: `hand-1 KH at_least 1`.

use crate::games::Spec;
use crate::model::{Fact, Viewer, place_number};

pub fn fact_text(spec: Spec, fact: Fact) -> String {
    let (kind, zone, card, number) = fact.parts();
    let zone = spec.zone(zone).map(|zone| zone.name()).unwrap_or_default();
    format!("{zone} {} {kind} {}", spec.game().card_name(card), u32::from(number) + u32::from(kind == "at"))
}

/// The same with the seat that knows it in front, or `all`.
pub fn read_fact(spec: Spec, text: &str) -> Option<(Viewer, Fact)> {
    let &[seat, zone, card, kind, number] = &text.split_whitespace().take(6).collect::<Vec<_>>()[..] else {
        return None;
    };
    let (zone, _) = spec.zones().find(|(_, info)| info.name() == zone)?;
    let card = spec.game().parse_card(card)?;
    let fact = match kind {
        "at_least" => Fact::AtLeast { zone, card, count: number.parse().ok()? },
        "at_most" => Fact::AtMost { zone, card, count: number.parse().ok()? },
        "at" => Fact::At { zone, card, index: place_number(number)? },
        _ => return None,
    };
    Some((if seat == "all" { Viewer::Spectator } else { spec.seat(seat.parse().ok()?).ok()?.into() }, fact))
}
