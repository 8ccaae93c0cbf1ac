//! Why a seat or a move is refused.

use super::game::with_table;
use super::{Game, Words};
use crate::games::Spec;
use crate::model::*;
use crate::support::*;
use crate::words::Language;

/// The error for an intent that the mover may not carry out. It is worked out from `knowledge` alone.
fn refuse<G: Rules>(spec: Spec, rules: &G, knowledge: &G::Knowledge, intent: G::Intent, language: Language) -> Error {
    Words::new(spec, language).refusal(Status::IllegalMove, rules.refusal(&knowledge.imagine(rules), intent))
}

/// The same in English, with the move named first.
pub(super) fn refuse_by_name<G: Rules>(spec: Spec, rules: &G, knowledge: &G::Knowledge, intent: G::Intent) -> Error {
    refuse(spec, rules, knowledge, intent, Language::English).within(format!("{intent} is illegal"))
}

/// The same for a move number.
pub fn refuse_move<G: Rules>(spec: Spec, rules: &G, knowledge: &G::Knowledge, mv: Move) -> Error {
    intent::<G>(mv).map_or_else(|error| error, |intent| refuse_by_name(spec, rules, knowledge, intent))
}

pub(super) fn intent<G: Rules>(mv: Move) -> Result<G::Intent> {
    G::MOVES.get(mv.index()).copied().ok_or_else(|| {
        let message = format!("there is no move {}; those of {} are 0 to {}", mv.0, G::INFO.name, G::MOVES.len() - 1);
        Error::new(Status::MoveOutOfRange, message)
    })
}

pub(super) fn number<G: Rules>(intent: G::Intent) -> Option<Move> {
    G::MOVES.iter().position(|&numbered| numbered == intent).map(|number| Move(number as u32))
}

impl Game {
    pub(crate) fn check_seat(&self, seat: Seat) -> Result<()> {
        self.spec().seat(seat.0.into()).map(drop)
    }

    pub(super) fn check_viewer(&self, viewer: Viewer) -> Result<()> {
        viewer.seat().map_or(Ok(()), |seat| self.check_seat(seat))
    }

    pub(super) fn check_not_waiting(&self) -> Result<()> {
        if self.is_waiting() { Err(Status::ChancePending.into()) } else { Ok(()) }
    }

    /// The seat to move, or why there is none.
    pub(crate) fn check_in_play(&self) -> Result<Seat> {
        self.mover(Language::English)
    }

    fn mover(&self, language: Language) -> Result<Seat> {
        self.check_not_waiting()?;
        self.turn()
            .ok_or_else(|| Words::new(self.spec(), language).refusal(Status::GameOver, Refusal::new("game_over")))
    }

    /// Fails unless it is the turn of `seat`. The calls that check a move answer for the mover, so a server asks
    /// this first.
    pub fn check_turn(&self, seat: Seat) -> Result<()> {
        self.check_seat(seat)?;
        let mover = self.check_in_play()?;
        if mover == seat {
            return Ok(());
        }
        let error =
            Words::new(self.spec(), Language::English).refusal(Status::NotYourTurn, Refusal::new("not_your_turn"));
        Err(error.within(format!("seat {mover} is to move, not seat {seat}")))
    }

    #[cold]
    pub(super) fn failure_to_apply(&self, mv: Move, status: Status) -> Error {
        match self.check_in_play() {
            Ok(_) if status != Status::IllegalMove => status.into(),
            Ok(seat) => {
                with_table!(self, table => refuse_move(self.spec(), table.rules(), &table.knowledge(Some(seat)), mv))
            }
            Err(error) => error,
        }
    }

    /// The number of an intent that is legal now.
    pub(super) fn check_intent<G: Rules>(&self, rules: &G, intent: G::Intent, language: Language) -> Result<Move> {
        let (seat, table) = (self.mover(language)?, self.table(rules));
        let legal = number::<G>(intent).filter(|&mv| table.legal.contains(mv));
        legal.ok_or_else(|| refuse(self.spec(), rules, &table.knowledge(Some(seat)), intent, language))
    }

    /// Fails unless `mv` is legal now. The error has the code of the broken rule, and a sentence in `language`.
    pub fn check_move(&self, mv: Move, language: Language) -> Result<()> {
        fn check<G: Rules>(game: &Game, rules: &G, mv: Move, language: Language) -> Result<Move> {
            game.check_intent(rules, intent::<G>(mv)?, language)
        }
        with_table!(self, table => check(self, table.rules(), mv, language)).map(drop)
    }

    /// The legal move that the mover makes by aiming a card at `to`, or the rule against it, in `language`.
    /// `card` may be left out where `from` has an index.
    pub fn aim(&self, card: Option<Card>, from: Spot, to: Spot, language: Language) -> Result<Move> {
        let seat = self.mover(language)?;
        card.map(|card| self.spec().game().card(card)).transpose()?;
        [from.zone, to.zone].into_iter().try_for_each(|zone| self.spec().zone(zone).map(drop))?;
        let seen = from.index.and_then(|index| self.view(seat).ok()?.cards(from.zone).get(usize::from(index))?.card());
        with_table!(self, table => {
            let (rules, knowledge) = (table.rules(), table.knowledge(Some(seat)));
            match rules.gesture(&knowledge.imagine(rules), card.or(seen), from, to) {
                Some(intent) => self.check_intent(rules, intent, language),
                None => Err(Words::new(self.spec(), language).refusal(Status::IllegalMove, Refusal::new("not_allowed"))),
            }
        })
    }
}
