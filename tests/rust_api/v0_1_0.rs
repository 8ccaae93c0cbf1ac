//! The public API of pioche 0.1.0, as written by record.py. Never edit it.

use pioche::{
    Action, Batch, BatchOutput, BatchSettings, Bot, Budget, Card, CardInfo, ChanceKind, ChanceRequest, Colour, Error,
    Event, Fact, GAMES, Game, GameInfo, Hint, Language, Layout, Level, MAX_MOVES, MAX_SEATS, Meld, Mistake, Move,
    OptionInfo, Outcome, Part, Playouts, Result, Seat, Seats, Slot, Source, Spec, Spot, Status, Suit, Tally, Values,
    View, Viewer, Visibility, Words, Zone, ZoneInfo, ZoneKind, arena, catalogue_json, playouts, seed_from_os,
};

// Action
const _: fn(Action) -> &'static str = |it| it.verb;
const _: fn(Action) -> Option<Card> = |it| it.card;
const _: fn(Action) -> Option<Spot> = |it| it.from;
const _: fn(Action) -> Option<Spot> = |it| it.to;
const _: () = {
    fn check()
    where
        Action: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Batch
const _: fn(Spec, BatchSettings) -> Result<Batch> = Batch::new;
const _: fn(&Batch) -> Spec = Batch::spec;
const _: fn(&Batch) -> usize = Batch::games;
const _: fn(&Batch, BatchOutput<'_>) -> Result<()> = Batch::observe;
const _: fn(&mut Batch, &[Move], bool, BatchOutput<'_>) -> Result<()> = Batch::step;
const _: fn(&mut Batch, &mut [Move]) -> Result<()> = Batch::random_moves;
const _: fn(&Batch, usize) -> Result<u64> = Batch::seed_of;
const _: () = {
    fn check()
    where
        Batch: Send + Sync + Unpin + std::fmt::Debug,
    {
    }
};

// BatchOutput
const _: () = {
    fn check<'a>() {
        let _: fn(BatchOutput<'a>) -> &'a mut [u8] = |it| it.masks;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(BatchOutput<'a>) -> &'a mut [f32] = |it| it.observations;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(BatchOutput<'a>) -> &'a mut [i32] = |it| it.seats;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(BatchOutput<'a>) -> &'a mut [f32] = |it| it.rewards;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(BatchOutput<'a>) -> &'a mut [u8] = |it| it.done;
    }
};
const _: () = {
    fn check()
    where
        BatchOutput<'static>: Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe,
    {
    }
};

// BatchSettings
const _: fn(BatchSettings) -> usize = |it| it.games;
const _: fn(BatchSettings) -> u64 = |it| it.seed;
const _: fn(BatchSettings) -> usize = |it| it.threads;
const _: fn(BatchSettings) -> [Option<Level>; 8] = |it| it.bots;
const _: fn(BatchSettings) -> u64 = |it| it.iterations;
const _: fn(usize, u64) -> BatchSettings = BatchSettings::new;
const _: () = {
    const fn check(games: usize, seed: u64) -> BatchSettings {
        BatchSettings::new(games, seed)
    }
};
const _: () = {
    fn check()
    where
        BatchSettings:
            Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe,
    {
    }
};

// Bot
const _: fn(Level, u64, Budget) -> Result<Bot> = Bot::new;
const _: fn(&mut Bot, &Game) -> Result<Move> = Bot::choose;
const _: fn(&mut Bot, &Game) -> Result<()> = Bot::start;
const _: fn(&mut Bot, &Game, Seat) -> Result<()> = Bot::start_review;
const _: fn(&mut Bot, u64) -> Result<bool> = Bot::think;
const _: fn(&Bot) -> Result<Move> = Bot::best;
const _: fn(&Bot) -> Result<Vec<Hint>> = Bot::hints;
const _: () = {
    fn check<'this>() {
        let _: fn(&'this Bot) -> Result<&'this [Mistake]> = Bot::mistakes;
    }
};
const _: fn(&mut Bot, &Game, Seat) -> Result<Vec<Mistake>> = Bot::review;
const _: () = {
    fn check()
    where
        Bot: Send + Sync + Unpin + std::fmt::Debug,
    {
    }
};

// Budget
const _: fn(u64) -> Budget = Budget::iterations;
const _: () = {
    const fn check(iterations: u64) -> Budget {
        Budget::iterations(iterations)
    }
};
const _: fn(std::time::Duration) -> Budget = Budget::time;
const _: () = {
    const fn check(time: std::time::Duration) -> Budget {
        Budget::time(time)
    }
};
const _: fn(Budget, std::time::Duration) -> Budget = Budget::within;
const _: () = {
    const fn check(this: Budget, time: std::time::Duration) -> Budget {
        Budget::within(this, time)
    }
};
const _: () = {
    fn check()
    where
        Budget: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Card
const _: fn(u8) -> Card = Card;
const _: fn(Card) -> usize = Card::index;
const _: () = {
    const fn check(this: Card) -> usize {
        Card::index(this)
    }
};
const _: () = {
    fn check()
    where
        Card: Clone
            + Copy
            + Default
            + Eq
            + Ord
            + PartialEq
            + PartialOrd
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// CardInfo
const _: fn(CardInfo) -> &'static str = |it| it.name;
const _: fn(CardInfo) -> &'static str = |it| it.rank;
const _: fn(CardInfo) -> &'static str = |it| it.face;
const _: fn(CardInfo) -> Option<Suit> = |it| it.suit;
const _: fn(CardInfo) -> Colour = |it| it.colour;
const _: fn(CardInfo) -> bool = |it| it.special;
const _: fn(CardInfo) -> u8 = |it| it.value;
const _: fn(CardInfo) -> u8 = |it| it.copies;
const _: () = {
    fn check()
    where
        CardInfo:
            Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe,
    {
    }
};

// ChanceKind
const _: ChanceKind = ChanceKind::Card;
const _: ChanceKind = ChanceKind::Place;
const _: fn(ChanceKind) = |it| match it {
    ChanceKind::Card { .. } | ChanceKind::Place { .. } | _ => (),
};
const _: () = {
    fn check()
    where
        ChanceKind: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// ChanceRequest
const _: fn(ChanceRequest) -> ChanceKind = |it| it.kind;
const _: fn(ChanceRequest) -> Option<Zone> = |it| it.zone;
const _: () = {
    fn check(this: &ChanceRequest) -> impl Iterator<Item = (u32, u32)> + use<> + Send + Sync + Unpin {
        ChanceRequest::outcomes(this)
    }
};
const _: () = {
    fn check()
    where
        ChanceRequest: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Colour
const _: Colour = Colour::Black;
const _: Colour = Colour::Red;
const _: Colour = Colour::Blue;
const _: fn(Colour) = |it| match it {
    Colour::Black { .. } | Colour::Red { .. } | Colour::Blue { .. } | _ => (),
};
const _: () = {
    fn check()
    where
        Colour: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Error
const _: fn(&Error) -> Status = Error::status;
const _: fn(&Error) -> Option<&'static str> = Error::rule;
const _: fn(&Error) -> Option<usize> = Error::offset;
const _: fn(&Error) -> Option<usize> = Error::line;
const _: () = {
    fn check()
    where
        Error: Clone
            + Eq
            + From<Status>
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::error::Error
            + std::fmt::Debug
            + std::fmt::Display
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Event
const _: fn(Option<Seat>) -> Event = |dealer| Event::Deal { dealer };
const _: fn(Seat, &'static str, Option<Move>) -> Event = |seat, verb, mv| Event::Move { seat, verb, mv };
const _: fn(Option<Card>, Option<Spot>, Spot) -> Event = |card, from, to| Event::Card { card, from, to };
const _: fn(Option<Card>, Spot) -> Event = |card, at| Event::Show { card, at };
const _: fn(Option<Zone>, Zone, u8) -> Event = |from, to, count| Event::Shuffle { from, to, count };
const _: fn(Fact) -> Event = Event::Learn;
const _: fn(Seat, i32) -> Event = |seat, points| Event::Trick { seat, points };
const _: fn(Meld) -> Event = Event::Meld;
const _: fn(Suit) -> Event = Event::Trump;
const _: fn(Seat, i32, i32) -> Event = |seat, points, total| Event::Score { seat, points, total };
const _: fn(Seat, &'static str, Option<Card>) -> Event = |seat, topic, card| Event::Notice { seat, topic, card };
const _: fn(Seat, &'static str, u32) -> Event = |seat, phase, turns_played| Event::Turn { seat, phase, turns_played };
const _: fn(Outcome, u32) -> Event = |outcome, turns_played| Event::End { outcome, turns_played };
const _: fn(Event) = |it| match it {
    Event::Deal { .. }
    | Event::Move { .. }
    | Event::Card { .. }
    | Event::Show { .. }
    | Event::Shuffle { .. }
    | Event::Learn { .. }
    | Event::Trick { .. }
    | Event::Meld { .. }
    | Event::Trump { .. }
    | Event::Score { .. }
    | Event::Notice { .. }
    | Event::Turn { .. }
    | Event::End { .. }
    | _ => (),
};
const _: () = {
    fn check()
    where
        Event: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Fact
const _: fn(Zone, Card, u8) -> Fact = |zone, card, count| Fact::AtLeast { zone, card, count };
const _: fn(Zone, Card, u8) -> Fact = |zone, card, count| Fact::AtMost { zone, card, count };
const _: fn(Zone, Card, u8) -> Fact = |zone, card, index| Fact::At { zone, card, index };
const _: fn(Fact) = |it| match it {
    Fact::AtLeast { .. } | Fact::AtMost { .. } | Fact::At { .. } | _ => (),
};
const _: () = {
    fn check()
    where
        Fact: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// GAMES
const _: &[&GameInfo] = GAMES;

// Game
const _: fn(&mut Game, Seat, &[u32]) -> Result<()> = Game::arrange;
const _: fn(&Game, Seat) -> Result<()> = Game::check_turn;
const _: fn(&Game, Move, Language) -> Result<()> = Game::check_move;
const _: fn(&Game, Option<Card>, Spot, Spot, Language) -> Result<Move> = Game::aim;
const _: () = {
    fn check<T0: Into<Source>>() {
        let _: fn(&str, T0) -> Result<Game> = Game::new;
    }
};
const _: fn(&Game) -> Spec = Game::spec;
const _: fn(&Game) -> Source = Game::source;
const _: fn(&Game) -> Option<Seat> = Game::turn;
const _: fn(&Game) -> Option<Outcome> = Game::outcome;
const _: () = {
    fn check(this: &Game) -> impl Iterator<Item = Move> + Clone + Send + Sync + Unpin {
        Game::legal_moves(this)
    }
};
const _: fn(&mut Game, Move) -> Result<()> = Game::apply;
const _: fn(&mut Game, Seat, Move) -> Result<()> = Game::apply_as;
const _: () = {
    fn check(this: &Game) -> impl std::iter::DoubleEndedIterator<Item = Move> + Clone + Send + Sync + Unpin {
        Game::history(this)
    }
};
const _: fn(&Game) -> Result<Game> = Game::try_clone;
const _: () = {
    fn check<T0: Into<Viewer>>() {
        let _: fn(&Game, T0, Option<&Words<'_>>) -> Result<String> = Game::view_json;
    }
};
const _: () = {
    fn check<T0: Into<Viewer>>() {
        let _: fn(&Game, T0, usize, Option<&Words<'_>>) -> Result<String> = Game::events_json;
    }
};
const _: fn(&Game, Move) -> Result<String> = Game::notation;
const _: fn(&Game, &str) -> Result<Move> = Game::parse_move;
const _: fn(&Game, &str, Language) -> Result<Move> = Game::find_move;
const _: () = {
    fn check<T0: AsRef<[u8]>, T1: Into<Source>>() {
        let _: fn(T0, T1) -> Result<Game> = Game::from_position;
    }
};
const _: fn(&Game) -> Result<String> = Game::position;
const _: fn(&Game) -> Result<String> = Game::record;
const _: () = {
    fn check<T0: AsRef<[u8]>>() {
        let _: fn(T0) -> Result<Game> = Game::from_record;
    }
};
const _: fn(&Game) -> Vec<u8> = Game::save;
const _: fn(&[u8]) -> Result<Game> = Game::load;
const _: () = {
    fn check<T0: Into<Viewer>>() {
        let _: fn(&Game, T0) -> Result<View> = Game::view;
    }
};
const _: () = {
    fn check<T0: Into<Viewer>>() {
        let _: fn(&Game, T0) -> Result<usize> = Game::event_count;
    }
};
const _: () = {
    fn check<T0: Into<Viewer>>() {
        let _: fn(&Game, T0, usize) -> Result<Vec<Event>> = Game::events;
    }
};
const _: () = {
    fn check<T0: Into<Viewer>, T1: std::ops::FnMut(Event)>() {
        let _: fn(&Game, T0, usize, usize, T1) -> Result<usize> = Game::poll_events;
    }
};
const _: fn(&Game) -> Seats = Game::revealed;
const _: fn(&Game, Seat, &mut [f32]) -> Result<()> = Game::observe;
const _: fn(&Game, Seat, u64) -> Result<Game> = Game::resample;
const _: fn(&Game) -> Option<ChanceRequest> = Game::chance_request;
const _: fn(&mut Game, u32) -> Result<()> = Game::supply_chance;
const _: fn(&mut Game) -> Result<()> = Game::retract_chance;
const _: fn(&Game) -> bool = Game::can_undo;
const _: fn(&Game) -> bool = Game::can_redo;
const _: fn(&mut Game) -> Result<()> = Game::undo;
const _: fn(&mut Game) -> Result<()> = Game::redo;
const _: () = {
    fn check()
    where
        Game: Clone + Send + Sync + Unpin + std::fmt::Debug,
    {
    }
};

// GameInfo
const _: fn(GameInfo) -> &'static str = |it| it.name;
const _: fn(GameInfo) -> &'static [OptionInfo] = |it| it.options;
const _: fn(GameInfo) -> &'static [CardInfo] = |it| it.cards;
const _: fn(GameInfo) -> usize = |it| it.move_count;
const _: fn(GameInfo) -> &'static [&'static str] = |it| it.endings;
const _: fn(&GameInfo, &str) -> Option<Card> = GameInfo::parse_card;
const _: fn(&GameInfo, Card) -> Result<&'static CardInfo> = GameInfo::card;
const _: fn(&GameInfo, Card) -> &'static str = GameInfo::card_name;
const _: () = {
    fn check()
    where
        GameInfo: Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe,
    {
    }
};

// Hint
const _: fn(Hint) -> Move = |it| it.mv;
const _: fn(Hint) -> f32 = |it| it.value;
const _: fn(Hint) -> bool = |it| it.exact;
const _: () = {
    fn check()
    where
        Hint: Clone
            + Copy
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Language
const _: Language = Language::English;
const _: Language = Language::German;
const _: Language = Language::French;
const _: fn(Language) = |it| match it {
    Language::English { .. } | Language::German { .. } | Language::French { .. } | _ => (),
};
const _: &[Language] = Language::ALL;
const _: fn(Language) -> &'static str = Language::code;
const _: fn(&str) -> Result<Language> = Language::parse;
const _: fn(Language, &GameInfo, &str) -> Result<&'static str> = Language::phrase;
const _: () = {
    fn check()
    where
        Language: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::fmt::Display
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe
            + std::str::FromStr<Err = Error>,
    {
    }
};

// Layout
const _: Layout = Layout::Pile;
const _: Layout = Layout::Fan;
const _: Layout = Layout::Run;
const _: Layout = Layout::Slots;
const _: fn(Layout) = |it| match it {
    Layout::Pile { .. } | Layout::Fan { .. } | Layout::Run { .. } | Layout::Slots { .. } | _ => (),
};
const _: () = {
    fn check()
    where
        Layout: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Level
const _: Level = Level::Random;
const _: Level = Level::Easy;
const _: Level = Level::Medium;
const _: Level = Level::Expert;
const _: Level = Level::Ismcts;
const _: fn(Level) = |it| match it {
    Level::Random { .. }
    | Level::Easy { .. }
    | Level::Medium { .. }
    | Level::Expert { .. }
    | Level::Ismcts { .. }
    | _ => (),
};
const _: &[Level] = Level::ALL;
const _: fn(Level) -> &'static str = Level::name;
const _: fn(&str) -> Result<Level> = Level::parse;
const _: () = {
    fn check()
    where
        Level: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::fmt::Display
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe
            + std::str::FromStr<Err = Error>,
    {
    }
};

// MAX_MOVES
const _: usize = MAX_MOVES;

// MAX_SEATS
const _: usize = MAX_SEATS;

// Meld
const _: fn(Meld) -> Seat = |it| it.seat;
const _: fn(Meld) -> Suit = |it| it.suit;
const _: fn(Meld) -> i32 = |it| it.points;
const _: () = {
    fn check()
    where
        Meld: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Mistake
const _: fn(Mistake) -> usize = |it| it.index;
const _: fn(Mistake) -> Move = |it| it.played;
const _: fn(Mistake) -> Move = |it| it.best;
const _: fn(Mistake) -> f32 = |it| it.loss;
const _: fn(Mistake) -> bool = |it| it.exact;
const _: () = {
    fn check()
    where
        Mistake: Clone
            + Copy
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Move
const _: fn(u32) -> Move = Move;
const _: fn(Move) -> usize = Move::index;
const _: () = {
    const fn check(this: Move) -> usize {
        Move::index(this)
    }
};
const _: () = {
    fn check()
    where
        Move: Clone
            + Copy
            + Default
            + Eq
            + Ord
            + PartialEq
            + PartialOrd
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// OptionInfo
const _: fn(OptionInfo) -> &'static str = |it| it.name;
const _: fn(OptionInfo) -> Values = |it| it.values;
const _: fn(&OptionInfo) -> &'static [&'static str] = OptionInfo::words;
const _: fn(&OptionInfo) -> u32 = OptionInfo::default_value;
const _: () = {
    fn check()
    where
        OptionInfo:
            Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe,
    {
    }
};

// Outcome
const _: fn(Outcome) -> Seats = |it| it.winners;
const _: fn(Outcome) -> &'static str = |it| it.ending;
const _: fn(&Outcome) -> bool = Outcome::is_truncated;
const _: fn(&Outcome, Seat) -> f32 = Outcome::reward;
const _: () = {
    fn check()
    where
        Outcome: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Part
const _: fn(Part) -> &'static str = |it| it.name;
const _: fn(Part) -> usize = |it| it.offset;
const _: fn(Part) -> usize = |it| it.rows;
const _: fn(Part) -> usize = |it| it.columns;
const _: () = {
    fn check()
    where
        Part: Clone
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Playouts
const _: fn(Playouts) -> u64 = |it| it.games;
const _: fn(Playouts) -> u64 = |it| it.moves;
const _: fn(Playouts) -> [u64; 8] = |it| it.wins;
const _: fn(Playouts) -> u64 = |it| it.draws;
const _: fn(Playouts) -> u64 = |it| it.truncated;
const _: () = {
    fn check()
    where
        Playouts: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Result
const _: () = {
    fn check<T, E>() {
        let _: fn(Result<T, E>) -> std::result::Result<T, E> = |it| it;
    }
};
const _: () = {
    fn check<T, E>() {
        let _: fn(Result<T>) -> Result<T, Error> = |it| it;
    }
};

// Seat
const _: fn(u8) -> Seat = Seat;
const _: fn(Seat) -> usize = Seat::index;
const _: () = {
    const fn check(this: Seat) -> usize {
        Seat::index(this)
    }
};
const _: () = {
    fn check()
    where
        Seat: Clone
            + Copy
            + Default
            + Eq
            + Ord
            + PartialEq
            + PartialOrd
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::fmt::Display
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};
const _: () = {
    fn check()
    where
        Seats: std::iter::FromIterator<Seat>,
    {
    }
};
const _: () = {
    fn check()
    where
        Viewer: From<Seat>,
    {
    }
};

// Seats
const _: Seats = Seats::NONE;
const _: fn(Seats, Seat) -> bool = Seats::contains;
const _: () = {
    const fn check(this: Seats, seat: Seat) -> bool {
        Seats::contains(this, seat)
    }
};
const _: fn(Seats) -> bool = Seats::is_empty;
const _: () = {
    const fn check(this: Seats) -> bool {
        Seats::is_empty(this)
    }
};
const _: () = {
    fn check(this: Seats) -> impl Iterator<Item = Seat> + Send + Sync + Unpin {
        Seats::iter(this)
    }
};
const _: () = {
    fn check()
    where
        Seats: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::iter::FromIterator<Seat>
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Slot
const _: Slot = Slot::Empty;
const _: Slot = Slot::Hidden;
const _: fn(Card) -> Slot = Slot::Card;
const _: fn(Slot) = |it| match it {
    Slot::Empty { .. } | Slot::Hidden { .. } | Slot::Card { .. } => (),
};
const _: fn(Slot) -> Option<Card> = Slot::card;
const _: () = {
    fn check()
    where
        Slot: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Source
const _: fn(u64) -> Source = Source::Seed;
const _: Source = Source::Host;
const _: fn(Source) = |it| match it {
    Source::Seed { .. } | Source::Host { .. } | _ => (),
};
const _: () = {
    fn check()
    where
        Source: Clone
            + Copy
            + Eq
            + From<u64>
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Spec
const _: fn(&str) -> Result<Spec> = Spec::parse;
const _: fn(&Spec) -> &'static GameInfo = Spec::game;
const _: fn(&Spec) -> u8 = Spec::players;
const _: fn(&Spec) -> u32 = Spec::most_moves;
const _: () = {
    fn check(this: &Spec) -> impl Iterator<Item = u8> + Send + Sync + Unpin {
        Spec::teams(this)
    }
};
const _: () = {
    fn check(this: &Spec) -> impl Iterator<Item = (Zone, ZoneInfo)> + Send + Sync + Unpin {
        Spec::zones(this)
    }
};
const _: fn(&Spec, Zone) -> Result<ZoneInfo> = Spec::zone;
const _: () = {
    fn check(this: &Spec) -> impl Iterator<Item = (&'static OptionInfo, u32)> + use<> + Send + Sync + Unpin {
        Spec::options(this)
    }
};
const _: fn(&Spec, Move) -> Result<String> = Spec::notation;
const _: fn(&Spec, Seat, Move) -> Result<Action> = Spec::action;
const _: fn(&Spec) -> Vec<Part> = Spec::observation_parts;
const _: fn(&Spec) -> usize = Spec::observation_size;
const _: () = {
    fn check()
    where
        Spec: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::fmt::Display
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe
            + std::str::FromStr<Err = Error>,
    {
    }
};

// Spot
const _: fn(Zone, Option<u8>) -> Spot = |zone, index| Spot { zone, index };
const _: () = {
    fn check()
    where
        Spot: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Status
const _: Status = Status::NullPointer;
const _: Status = Status::BufferTooSmall;
const _: Status = Status::BadText;
const _: Status = Status::BadSpec;
const _: Status = Status::UnknownGame;
const _: Status = Status::UnknownOption;
const _: Status = Status::BadOptionValue;
const _: Status = Status::DuplicateOption;
const _: Status = Status::BadNotation;
const _: Status = Status::MoveOutOfRange;
const _: Status = Status::IllegalMove;
const _: Status = Status::GameOver;
const _: Status = Status::BadJson;
const _: Status = Status::BadPosition;
const _: Status = Status::BadSeat;
const _: Status = Status::NotYourTurn;
const _: Status = Status::BadArgument;
const _: Status = Status::BadStructSize;
const _: Status = Status::NothingToUndo;
const _: Status = Status::NothingToRedo;
const _: Status = Status::BadSave;
const _: Status = Status::NewerVersion;
const _: Status = Status::BadRecord;
const _: Status = Status::ChancePending;
const _: Status = Status::NoChancePending;
const _: Status = Status::BadOutcome;
const _: Status = Status::UnknownLanguage;
const _: Status = Status::UnknownLevel;
const _: Status = Status::BadBudget;
const _: Status = Status::NotThinking;
const _: Status = Status::TooLarge;
const _: Status = Status::OutOfMemory;
const _: Status = Status::Unsupported;
const _: Status = Status::Panic;
const _: Status = Status::Broken;
const _: fn(Status) = |it| match it {
    Status::NullPointer { .. }
    | Status::BufferTooSmall { .. }
    | Status::BadText { .. }
    | Status::BadSpec { .. }
    | Status::UnknownGame { .. }
    | Status::UnknownOption { .. }
    | Status::BadOptionValue { .. }
    | Status::DuplicateOption { .. }
    | Status::BadNotation { .. }
    | Status::MoveOutOfRange { .. }
    | Status::IllegalMove { .. }
    | Status::GameOver { .. }
    | Status::BadJson { .. }
    | Status::BadPosition { .. }
    | Status::BadSeat { .. }
    | Status::NotYourTurn { .. }
    | Status::BadArgument { .. }
    | Status::BadStructSize { .. }
    | Status::NothingToUndo { .. }
    | Status::NothingToRedo { .. }
    | Status::BadSave { .. }
    | Status::NewerVersion { .. }
    | Status::BadRecord { .. }
    | Status::ChancePending { .. }
    | Status::NoChancePending { .. }
    | Status::BadOutcome { .. }
    | Status::UnknownLanguage { .. }
    | Status::UnknownLevel { .. }
    | Status::BadBudget { .. }
    | Status::NotThinking { .. }
    | Status::TooLarge { .. }
    | Status::OutOfMemory { .. }
    | Status::Unsupported { .. }
    | Status::Panic { .. }
    | Status::Broken { .. }
    | _ => (),
};
const _: () = assert!(Status::NullPointer as i64 == 1);
const _: () = assert!(Status::BufferTooSmall as i64 == 2);
const _: () = assert!(Status::BadText as i64 == 3);
const _: () = assert!(Status::BadSpec as i64 == 4);
const _: () = assert!(Status::UnknownGame as i64 == 5);
const _: () = assert!(Status::UnknownOption as i64 == 6);
const _: () = assert!(Status::BadOptionValue as i64 == 7);
const _: () = assert!(Status::DuplicateOption as i64 == 8);
const _: () = assert!(Status::BadNotation as i64 == 9);
const _: () = assert!(Status::MoveOutOfRange as i64 == 10);
const _: () = assert!(Status::IllegalMove as i64 == 11);
const _: () = assert!(Status::GameOver as i64 == 12);
const _: () = assert!(Status::BadJson as i64 == 13);
const _: () = assert!(Status::BadPosition as i64 == 14);
const _: () = assert!(Status::BadSeat as i64 == 15);
const _: () = assert!(Status::NotYourTurn as i64 == 16);
const _: () = assert!(Status::BadArgument as i64 == 17);
const _: () = assert!(Status::BadStructSize as i64 == 18);
const _: () = assert!(Status::NothingToUndo as i64 == 19);
const _: () = assert!(Status::NothingToRedo as i64 == 20);
const _: () = assert!(Status::BadSave as i64 == 21);
const _: () = assert!(Status::NewerVersion as i64 == 22);
const _: () = assert!(Status::BadRecord as i64 == 23);
const _: () = assert!(Status::ChancePending as i64 == 24);
const _: () = assert!(Status::NoChancePending as i64 == 25);
const _: () = assert!(Status::BadOutcome as i64 == 26);
const _: () = assert!(Status::UnknownLanguage as i64 == 27);
const _: () = assert!(Status::UnknownLevel as i64 == 28);
const _: () = assert!(Status::BadBudget as i64 == 29);
const _: () = assert!(Status::NotThinking as i64 == 30);
const _: () = assert!(Status::TooLarge as i64 == 31);
const _: () = assert!(Status::OutOfMemory as i64 == 32);
const _: () = assert!(Status::Unsupported as i64 == 33);
const _: () = assert!(Status::Panic as i64 == 34);
const _: () = assert!(Status::Broken as i64 == 35);
const _: () = {
    fn check()
    where
        Error: From<Status>,
    {
    }
};
const _: () = {
    fn check()
    where
        Status: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Suit
const _: Suit = Suit::Clubs;
const _: Suit = Suit::Spades;
const _: Suit = Suit::Hearts;
const _: Suit = Suit::Diamonds;
const _: fn(Suit) = |it| match it {
    Suit::Clubs { .. } | Suit::Spades { .. } | Suit::Hearts { .. } | Suit::Diamonds { .. } => (),
};
const _: () = assert!(Suit::Clubs as i64 == 0);
const _: () = assert!(Suit::Spades as i64 == 1);
const _: () = assert!(Suit::Hearts as i64 == 2);
const _: () = assert!(Suit::Diamonds as i64 == 3);
const _: [Suit; 4] = Suit::ALL;
const _: fn(Suit) -> &'static str = Suit::letter;
const _: () = {
    const fn check(this: Suit) -> &'static str {
        Suit::letter(this)
    }
};
const _: () = {
    fn check()
    where
        Suit: Clone
            + Copy
            + Default
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Tally
const _: fn(Tally) -> u64 = |it| it.wins;
const _: fn(Tally) -> u64 = |it| it.draws;
const _: fn(Tally) -> u64 = |it| it.losses;
const _: fn(Tally) -> u8 = |it| it.sides;
const _: fn(u64, u64, u64, u32) -> Result<Tally> = Tally::from_counts;
const _: fn(&Tally) -> f64 = Tally::score;
const _: fn(&Tally) -> (f64, f64) = Tally::interval;
const _: () = {
    fn check()
    where
        Tally: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Values
const _: fn(u32, u32, u32) -> Values = |default, min, max| Values::Number { default, min, max };
const _: fn(bool) -> Values = |default| Values::Flag { default };
const _: fn(&'static [&'static str]) -> Values = Values::Choice;
const _: fn(Values) = |it| match it {
    Values::Number { .. } | Values::Flag { .. } | Values::Choice { .. } | _ => (),
};
const _: () = {
    fn check()
    where
        Values:
            Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe,
    {
    }
};

// View
const _: fn(View) -> Viewer = |it| it.viewer;
const _: fn(View) -> Option<Seat> = |it| it.turn;
const _: fn(View) -> &'static str = |it| it.phase;
const _: fn(View) -> u32 = |it| it.turns_played;
const _: fn(View) -> Option<Outcome> = |it| it.outcome;
const _: fn(View) -> Option<Seat> = |it| it.dealer;
const _: fn(View) -> Option<Suit> = |it| it.trump;
const _: () = {
    fn check<'this>() {
        let _: fn(&'this View) -> &'this [i32] = View::scores;
    }
};
const _: () = {
    fn check<'this>() {
        let _: fn(&'this View) -> &'this [i32] = View::points;
    }
};
const _: () = {
    fn check<'this>() {
        let _: fn(&'this View) -> &'this [Meld] = View::melds;
    }
};
const _: () = {
    fn check<'this>() {
        let _: fn(&'this View) -> &'this [Fact] = View::facts;
    }
};
const _: () = {
    fn check<'this>() {
        let _: fn(&'this View, Zone) -> &'this [Slot] = View::cards;
    }
};
const _: () = {
    fn check<'this>(this: &'this View) -> impl Iterator<Item = (Zone, &'this [Slot])> + Send + Sync + Unpin {
        View::zones(this)
    }
};
const _: () = {
    fn check()
    where
        View: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Viewer
const _: fn(Seat) -> Viewer = Viewer::Seat;
const _: Viewer = Viewer::Spectator;
const _: Viewer = Viewer::Referee;
const _: fn(Viewer) = |it| match it {
    Viewer::Seat { .. } | Viewer::Spectator { .. } | Viewer::Referee { .. } => (),
};
const _: fn(Viewer) -> Option<Seat> = Viewer::seat;
const _: () = {
    fn check()
    where
        Viewer: Clone
            + Copy
            + Default
            + Eq
            + From<Seat>
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Visibility
const _: Visibility = Visibility::Everyone;
const _: Visibility = Visibility::Owner;
const _: Visibility = Visibility::Nobody;
const _: fn(Visibility) = |it| match it {
    Visibility::Everyone { .. } | Visibility::Owner { .. } | Visibility::Nobody { .. } | _ => (),
};
const _: () = {
    fn check()
    where
        Visibility: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// Words
const _: () = {
    fn check<'a>() {
        let _: fn(Spec, Language) -> Words<'a> = Words::new;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(Words<'a>, &'a [&'a str]) -> Words<'a> = Words::with_names;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, Seat) -> Result<String> = Words::seat;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, Card) -> Result<String> = Words::card;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, Zone) -> Result<String> = Words::zone;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, Seat, Move) -> Result<String> = Words::offer;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, &Event) -> String = Words::event;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, Fact) -> String = Words::fact;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, Outcome) -> String = Words::outcome;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, &View) -> String = Words::status;
    }
};
const _: () = {
    fn check<'a>() {
        let _: fn(&Words<'a>, &View) -> String = Words::table;
    }
};
const _: () = {
    fn check()
    where
        Words<'static>:
            Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe,
    {
    }
};

// Zone
const _: fn(u8) -> Zone = Zone;
const _: fn(Zone) -> usize = Zone::index;
const _: () = {
    const fn check(this: Zone) -> usize {
        Zone::index(this)
    }
};
const _: fn(Zone, u8) -> Spot = Zone::at;
const _: () = {
    const fn check(this: Zone, index: u8) -> Spot {
        Zone::at(this, index)
    }
};
const _: fn(Zone) -> Spot = Zone::anywhere;
const _: () = {
    const fn check(this: Zone) -> Spot {
        Zone::anywhere(this)
    }
};
const _: () = {
    fn check()
    where
        Zone: Clone
            + Copy
            + Default
            + Eq
            + Ord
            + PartialEq
            + PartialOrd
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::hash::Hash
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// ZoneInfo
const _: fn(ZoneInfo) -> ZoneKind = |it| it.kind;
const _: fn(ZoneInfo) -> Option<Seat> = |it| it.owner;
const _: fn(ZoneInfo) -> Option<char> = |it| it.letter;
const _: fn(ZoneInfo) -> Layout = |it| it.layout;
const _: fn(ZoneInfo) -> Visibility = |it| it.visibility;
const _: fn(ZoneInfo) -> bool = |it| it.sorted;
const _: fn(ZoneInfo) -> u8 = |it| it.places;
const _: fn(ZoneInfo) -> &'static [u8] = |it| it.groups;
const _: fn(&ZoneInfo, Viewer) -> bool = ZoneInfo::is_open_to;
const _: fn(&ZoneInfo) -> String = ZoneInfo::name;
const _: () = {
    fn check()
    where
        ZoneInfo: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// ZoneKind
const _: ZoneKind = ZoneKind::Hand;
const _: ZoneKind = ZoneKind::Stock;
const _: ZoneKind = ZoneKind::Discard;
const _: ZoneKind = ZoneKind::Trick;
const _: ZoneKind = ZoneKind::Won;
const _: ZoneKind = ZoneKind::Row;
const _: ZoneKind = ZoneKind::Market;
const _: ZoneKind = ZoneKind::Box;
const _: ZoneKind = ZoneKind::Taken;
const _: fn(ZoneKind) = |it| match it {
    ZoneKind::Hand { .. }
    | ZoneKind::Stock { .. }
    | ZoneKind::Discard { .. }
    | ZoneKind::Trick { .. }
    | ZoneKind::Won { .. }
    | ZoneKind::Row { .. }
    | ZoneKind::Market { .. }
    | ZoneKind::Box { .. }
    | ZoneKind::Taken { .. }
    | _ => (),
};
const _: fn(ZoneKind) -> &'static str = ZoneKind::name;
const _: () = {
    const fn check(this: ZoneKind) -> &'static str {
        ZoneKind::name(this)
    }
};
const _: () = {
    fn check()
    where
        ZoneKind: Clone
            + Copy
            + Eq
            + PartialEq
            + Send
            + Sync
            + Unpin
            + std::fmt::Debug
            + std::panic::RefUnwindSafe
            + std::panic::UnwindSafe,
    {
    }
};

// arena
const _: fn(Spec, &Bot, &Bot, std::ops::Range<u64>, u64, usize) -> Result<Tally> = arena;

// catalogue_json
const _: fn(Language) -> String = catalogue_json;

// playouts
const _: fn(Spec, std::ops::Range<u64>, u64, usize) -> Result<Playouts> = playouts;

// seed_from_os
const _: fn() -> Result<u64> = seed_from_os;
