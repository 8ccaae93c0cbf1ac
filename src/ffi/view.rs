//! What a viewer sees and knows.

use super::basics::*;
use super::game::PiocheGame;
use super::guard::read;
use super::pointers::{fixed_list, fixed_text, out, size, sized_out};
use super::status::{PiocheError, PiocheStatus};
use crate::{Fact, Meld, Slot, Spec, View};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// The most zones, card places, facts and melds that a view has, now or later.
pub const PIOCHE_MAX_ZONES: usize = 32;
pub const PIOCHE_MAX_CARDS: usize = 256;
pub const PIOCHE_MAX_FACTS: usize = 256;
pub const PIOCHE_MAX_MELDS: usize = 8;

/// What a zone is for. A later game may add a kind; draw it by its layout.
pub const PIOCHE_ZONE_HAND: u32 = 0;
pub const PIOCHE_ZONE_STOCK: u32 = 1;
pub const PIOCHE_ZONE_DISCARD: u32 = 2;
pub const PIOCHE_ZONE_TRICK: u32 = 3;
pub const PIOCHE_ZONE_WON: u32 = 4;
pub const PIOCHE_ZONE_ROW: u32 = 5;
pub const PIOCHE_ZONE_MARKET: u32 = 6;
pub const PIOCHE_ZONE_BOX: u32 = 7;
pub const PIOCHE_ZONE_TAKEN: u32 = 8;

/// A zone's cards are stacked, top first.
pub const PIOCHE_LAYOUT_PILE: u32 = 0;
/// They are spread like a hand.
pub const PIOCHE_LAYOUT_FAN: u32 = 1;
/// They lie side by side, growing from the left.
pub const PIOCHE_LAYOUT_RUN: u32 = 2;
/// They lie on fixed places, any of which may be empty.
pub const PIOCHE_LAYOUT_SLOTS: u32 = 3;

/// The zone holds at least `number` of the card.
pub const PIOCHE_FACT_AT_LEAST: u32 = 0;
/// The zone holds at most `number` of the card.
pub const PIOCHE_FACT_AT_MOST: u32 = 1;
/// The card lies at index `number` of the zone.
pub const PIOCHE_FACT_AT: u32 = 2;

/// A place on the table that holds cards. Only `first` and `count` change during a game.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct PiocheZone {
    /// A PIOCHE_ZONE_ constant.
    pub kind: u32,
    /// A PIOCHE_LAYOUT_ constant.
    pub layout: u32,
    /// The seat that it belongs to, or PIOCHE_NO_SEAT.
    pub owner: i32,
    /// 1 if this viewer sees the faces of its cards.
    pub face_up: u32,
    /// 1 if its cards are listed by their numbers, because their order means nothing.
    pub sorted: u32,
    /// How many places a run or a set of slots has; otherwise 0.
    pub places: u32,
    /// The groups that its places are best shown in, as 5, 5, 3, 0; all 0 for one line.
    pub groups: [u32; 4],
    /// Its cards are the `count` entries of PiocheView.cards from index `first`.
    pub first: u32,
    pub count: u32,
}

/// Something that a viewer knows of a zone whose faces it cannot see.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct PiocheFact {
    /// A PIOCHE_FACT_ constant.
    pub kind: u32,
    pub zone: i32,
    pub card: i32,
    pub number: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct PiocheMeld {
    pub seat: i32,
    /// A PIOCHE_SUIT_ constant.
    pub suit: i32,
    pub points: i32,
}

impl From<&Meld> for PiocheMeld {
    fn from(meld: &Meld) -> PiocheMeld {
        PiocheMeld { seat: meld.seat.0.into(), suit: meld.suit as i32, points: meld.points }
    }
}

/// All that one viewer sees and knows. It has no pointers, so it may be copied, compared with memcmp, or sent.
#[repr(C)]
pub struct PiocheView {
    pub size: u32,
    pub viewer: i32,
    pub players: u32,
    /// The seat to move; PIOCHE_NO_SEAT before the deal and after the end.
    pub turn: i32,
    /// Turns played, in a game that counts them.
    pub turns_played: u32,
    /// 1 once the game is over.
    pub over: u32,
    /// Bit n is set if seat n won.
    pub winners: u32,
    /// PIOCHE_NO_SEAT in a game without one.
    pub dealer: i32,
    /// A PIOCHE_SUIT_ constant, or PIOCHE_NONE.
    pub trump: i32,
    /// 1 if the game has `points`.
    pub has_points: u32,
    pub zone_count: u32,
    pub fact_count: u32,
    pub meld_count: u32,
    /// What the mover has to decide, such as "lead", "place" or "pick".
    pub phase: [c_char; 24],
    /// As in PiocheResult.
    pub ending: [c_char; 24],
    pub scores: [i32; PIOCHE_MAX_SEATS],
    /// Each seat's points in the deal in progress.
    pub points: [i32; PIOCHE_MAX_SEATS],
    pub melds: [PiocheMeld; PIOCHE_MAX_MELDS],
    pub zones: [PiocheZone; PIOCHE_MAX_ZONES],
    /// Each is a card, PIOCHE_HIDDEN for a card's back, or PIOCHE_NONE for an empty slot.
    pub cards: [i32; PIOCHE_MAX_CARDS],
    pub facts: [PiocheFact; PIOCHE_MAX_FACTS],
}

impl From<Fact> for PiocheFact {
    fn from(fact: Fact) -> PiocheFact {
        let kind = match fact {
            Fact::AtLeast { .. } => PIOCHE_FACT_AT_LEAST,
            Fact::AtMost { .. } => PIOCHE_FACT_AT_MOST,
            Fact::At { .. } => PIOCHE_FACT_AT,
        };
        let (_, zone, card, number) = fact.parts();
        PiocheFact { kind, zone: zone.0.into(), card: card.0.into(), number: number.into() }
    }
}

fn translate(spec: Spec, viewer: i32, view: &View) -> PiocheView {
    let mut end = 0;
    let zones = spec.zones().map(|(zone, info)| {
        let count = view.cards(zone).len() as u32;
        end += count;
        PiocheZone {
            kind: info.kind as u32,
            layout: info.layout as u32,
            owner: seat_or_none(info.owner),
            face_up: info.is_open_to(view.viewer).into(),
            sorted: info.sorted.into(),
            places: info.places.into(),
            groups: fixed_list(info.groups.iter().map(|&group| group.into()), 0),
            first: end - count,
            count,
        }
    });
    let card = |&slot: &Slot| if slot == Slot::Empty { PIOCHE_NONE } else { card_or_hidden(slot.card()) };
    PiocheView {
        size: size::<PiocheView>(),
        viewer,
        players: spec.players().into(),
        turn: seat_or_none(view.turn),
        turns_played: view.turns_played,
        over: view.outcome.is_some().into(),
        winners: view.outcome.map_or(0, |outcome| outcome.winners.0.into()),
        dealer: seat_or_none(view.dealer),
        trump: suit_or_none(view.trump),
        has_points: (!view.points().is_empty()).into(),
        zone_count: view.zones().count() as u32,
        fact_count: view.facts().len() as u32,
        meld_count: view.melds().len() as u32,
        phase: fixed_text(view.phase),
        ending: fixed_text(view.outcome.map_or("", |outcome| outcome.ending)),
        scores: fixed_list(view.scores().iter().copied(), 0),
        points: fixed_list(view.points().iter().copied(), 0),
        melds: fixed_list(view.melds().iter().map(PiocheMeld::from), PiocheMeld::default()),
        zones: fixed_list(zones, PiocheZone::default()),
        cards: fixed_list(view.slots().iter().map(card), PIOCHE_NONE),
        facts: fixed_list(view.facts().iter().map(|&fact| fact.into()), PiocheFact::default()),
    }
}

/// # Views
///
/// What `viewer` sees and knows: a seat, PIOCHE_SPECTATOR or PIOCHE_REFEREE. It allocates nothing. While the game waits
/// for the host's chance, it is the table before the move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_view(
    game: Option<&PiocheGame>,
    viewer: i32,
    view: *mut PiocheView,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, `view` carries its size.
        let view = unsafe { sized_out(view, "view") }?;
        view(translate(game.spec(), viewer, &game.view(viewer_of(game, viewer)?)?))
    })
}

/// A new game that `seat` cannot tell from this one, made from its knowledge and `seed` alone. It has no history. Its
/// other seats know what they see, and what all know. It takes chance from the host if this one does. The caller frees
/// it. Fails with PIOCHE_CHANCE_PENDING in mid-move.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_resample(
    game: Option<&PiocheGame>,
    seat: i32,
    seed: u64,
    sample: Option<&mut MaybeUninit<Box<PiocheGame>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| out(sample, "sample")?(game.resample(seat_of(game, seat)?, seed)?.into()))
}
