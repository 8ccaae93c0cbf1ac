//! Specs: a game's name with its options, as in `dog-cards(players=4)`.

use super::catalogue::{GAMES, GameId, with_rules};
use crate::model::*;
use crate::support::{Error, Result, Status, joined};
use std::fmt;

/// A game and a valid value for each of its options. It displays with only the options that differ from the defaults.
///
/// ```
/// let spec: pioche::Spec = "Dog Cards (players = 4, joker_starts = true)".parse()?;
/// assert_eq!(spec.to_string(), "dog-cards(players=4)");
/// assert_eq!(spec.teams().collect::<Vec<_>>(), [0, 1, 0, 1]);
/// # Ok::<(), pioche::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    id: GameId,
    pub(super) values: [u32; MAX_OPTIONS],
}

impl Spec {
    /// The game with every option at its default.
    pub(super) fn of(id: GameId) -> Spec {
        let options = GAMES[id as usize].options;
        Spec { id, values: std::array::from_fn(|index| options.get(index).map_or(0, OptionInfo::default_value)) }
    }

    /// The game.
    pub fn game(&self) -> &'static GameInfo {
        GAMES[self.id as usize]
    }

    /// The number of seats.
    pub fn players(&self) -> u8 {
        self.values[0] as u8
    }

    /// The seat with this number, if the game has it.
    #[inline(never)]
    pub(crate) fn seat(&self, number: i64) -> Result<Seat> {
        u8::try_from(number).ok().filter(|&seat| seat < self.players()).map(Seat).ok_or_else(|| {
            Error::new(Status::BadSeat, format!("there is no seat {number}; the seats are 0 to {}", self.players() - 1))
        })
    }

    pub(crate) fn check_viewer(&self, viewer: Viewer) -> Result<()> {
        viewer.seat().map_or(Ok(()), |seat| self.seat(seat.0.into()).map(drop))
    }

    /// No game from a deal has more moves than this.
    pub fn most_moves(&self) -> u32 {
        with_rules!(self, rules => rules.most_moves())
    }

    /// Each seat's team. Without partners, each seat is a team of its own.
    pub fn teams(&self) -> impl Iterator<Item = u8> {
        Seat::all(self.players()).map(|seat| self.team(seat))
    }

    #[inline(never)]
    pub(crate) fn team(&self, seat: Seat) -> u8 {
        with_rules!(self, rules => rules.team(seat))
    }

    /// Every zone of the table, in the order of their numbers.
    pub fn zones(&self) -> impl Iterator<Item = (Zone, ZoneInfo)> {
        (0..u8::MAX).map(Zone).map_while(|zone| Some((zone, self.zone_info(zone)?)))
    }

    #[inline(never)]
    fn zone_info(&self, zone: Zone) -> Option<ZoneInfo> {
        with_rules!(self, rules => rules.zone(zone))
    }

    /// Describes `zone`.
    #[inline(never)]
    pub fn zone(&self, zone: Zone) -> Result<ZoneInfo> {
        self.zone_info(zone).ok_or_else(|| {
            let message = format!("there is no zone {}; the zones are 0 to {}", zone.0, self.zones().count() - 1);
            Error::new(Status::BadArgument, message)
        })
    }

    /// The notation of a move.
    #[inline(never)]
    pub fn notation(&self, mv: Move) -> Result<String> {
        Ok(with_rules!(self, rules => rules.intent(mv)?.to_string()))
    }

    /// The gesture by which `seat` would make a move.
    #[inline(never)]
    pub fn action(&self, seat: Seat, mv: Move) -> Result<Action> {
        self.seat(seat.0.into())?;
        Ok(with_rules!(self, rules => rules.action(seat, rules.intent(mv)?)))
    }

    /// The parts of an observation, in order.
    pub fn observation_parts(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        self.describe_observation(&mut |part| parts.push(part));
        parts
    }

    /// How many numbers an observation has.
    pub fn observation_size(&self) -> usize {
        let mut size = 0;
        self.describe_observation(&mut |part| size += part.rows * part.columns);
        size
    }

    #[inline(never)]
    fn describe_observation(&self, describe: &mut dyn FnMut(Part)) {
        fn of<G: Rules>(rules: &G, tensor: &mut Tensor<u8>) {
            G::Knowledge::new(rules, Some(Seat(0))).encode(rules, rules.players(), tensor);
        }
        with_rules!(self, rules => of(&rules, &mut Tensor::describing(describe)));
    }

    /// Every option with its value: a number, or an index into [`OptionInfo::words`].
    pub fn options(&self) -> impl Iterator<Item = (&'static OptionInfo, u32)> + use<> {
        self.game().options.iter().zip(self.values)
    }

    pub(crate) fn changed_options(&self) -> impl Iterator<Item = (&'static OptionInfo, u32)> + use<> {
        self.options().filter(|(option, value)| *value != option.default_value())
    }

    pub(crate) fn id(&self) -> GameId {
        self.id
    }

    pub(crate) fn rules<G: Rules>(&self) -> G {
        G::new(&self.values)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let option = |(option, value): (&OptionInfo, u32)| format!("{}={}", option.name, option.text(value));
        let options = joined(self.changed_options().map(option), ",");
        f.write_str(self.game().name)?;
        if options.is_empty() { Ok(()) } else { write!(f, "({options})") }
    }
}
