//! Moves as text and as gestures.

use super::checks::{intent, number, refuse_by_name};
use super::{Game, MAX_NOTATION_BYTES, check_size};
use crate::games::{Spec, with_rules};
use crate::model::*;
use crate::support::*;
use crate::words::Language;

fn parse<G: Rules>(text: &str) -> Result<G::Intent> {
    check_size("a move", text.len(), MAX_NOTATION_BYTES)?;
    let spaced = text.to_ascii_lowercase().replace(':', " : ");
    G::Intent::parse(&spaced.split_whitespace().collect::<Vec<_>>()).ok_or_else(|| {
        let mut examples: Vec<G::Intent> = Vec::new();
        for &intent in G::MOVES {
            if examples.iter().all(|example| example.verb() != intent.verb()) {
                examples.push(intent);
            }
        }
        let examples: Vec<_> = examples.iter().map(ToString::to_string).collect();
        let message =
            format!("{} is not a move of {}; moves look like: {}", quoted(text), G::INFO.name, examples.join(", "));
        Error::new(Status::BadNotation, message)
    })
}

impl Spec {
    /// The notation of a move.
    pub fn notation(&self, mv: Move) -> Result<String> {
        fn text<G: Rules>(_: G, mv: Move) -> Result<String> {
            Ok(intent::<G>(mv)?.to_string())
        }
        with_rules!(self, rules => text(rules, mv))
    }

    /// The gesture by which `seat` would make a move.
    pub fn action(&self, seat: Seat, mv: Move) -> Result<Action> {
        fn action<G: Rules>(rules: G, seat: Seat, mv: Move) -> Result<Action> {
            intent::<G>(mv).map(|intent| rules.action(seat, intent))
        }
        self.seat(seat.0.into())?;
        with_rules!(self, rules => action(rules, seat, mv))
    }
}

impl Game {
    /// The notation of a move, such as `play KH`.
    pub fn notation(&self, mv: Move) -> Result<String> {
        self.spec().notation(mv)
    }

    /// Reads notation, in any letter case and with any spaces. The move need not be legal now; but one that no game
    /// could allow, such as `meld 9H`, has no number, and is refused with a rule that it breaks. That refusal is worked
    /// out from what a spectator knows, so any seat may have it.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        fn read<G: Rules>(game: &Game, rules: G, text: &str) -> Result<Move> {
            let intent = parse::<G>(text)?;
            let Some(mv) = number::<G>(intent) else {
                game.check_in_play()?;
                return Err(refuse_by_name(game.spec(), &rules, &game.table(&rules).knowledge(None), intent));
            };
            Ok(mv)
        }
        with_rules!(&self.spec(), rules => read(self, rules, text))
    }

    /// Reads notation, and fails unless the move is legal now, with the broken rule in `language`.
    pub fn find_move(&self, text: &str, language: Language) -> Result<Move> {
        fn find<G: Rules>(game: &Game, rules: G, text: &str, language: Language) -> Result<Move> {
            game.check_intent(&rules, parse::<G>(text)?, language)
        }
        with_rules!(&self.spec(), rules => find(self, rules, text, language))
    }
}
