//! What the tests share.

pub mod buffers;
pub mod follower;
pub mod imports;
pub mod invariants;
pub mod replay;

use pioche::{Bot, Budget, GAMES, Game, LanguagePack, Level, Move, Seat, Source, Spec, Values, Viewer, Zone};
use serde_json::Value;

/// A small generator of the tests' own, so that they do not lean on the engine's.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * n as u64) >> 32) as usize
    }

    pub fn pick<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> T {
        items.clone().nth(self.below(items.count())).expect("something to pick")
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

/// Every game under every choice of its options. Of the numbers, `players` takes each value, and the others their
/// least and one that keeps random play short. The seat that starts changes from one spec to the next.
pub fn every_spec() -> Vec<String> {
    let mut specs = Vec::new();
    for game in GAMES {
        let mut lists = vec![String::new()];
        for option in game.options.iter().filter(|option| option.name != "first") {
            let values: Vec<String> = match option.values {
                Values::Number { min, max, .. } if option.name == "players" => {
                    (min..=max).map(|n| n.to_string()).collect()
                }
                Values::Number { min, default, .. } => vec![min.to_string(), default.min(250).to_string()],
                _ => option.words().iter().map(|word| word.to_string()).collect(),
            };
            lists = lists
                .iter()
                .flat_map(|list| values.iter().map(move |v| format!("{list}{}={v},", option.name)))
                .collect();
        }
        for (index, list) in lists.iter().enumerate() {
            let players = Spec::parse(&format!("{}({list})", game.name)).unwrap().players();
            specs.push(format!("{}({list}first={})", game.name, index % usize::from(players)));
        }
    }
    specs
}

/// One spec of each game, with few and with many players.
pub const SPECS: [&str; 6] = [
    "tausendeins(target=400)",
    "quelle-heure(stock=all)",
    "quelle-heure(players=4)",
    "dog-cards",
    "dog-cards(players=3,complete_rows=cleared)",
    "dog-cards(players=4,thirteen_starts=true)",
];

/// Those, and any game of the catalogue that they leave out.
pub fn few_specs() -> impl Iterator<Item = &'static str> + Clone {
    let others = GAMES.iter().map(|game| game.name).filter(|name| !SPECS.iter().any(|spec| spec.starts_with(name)));
    SPECS.into_iter().chain(others)
}

/// Plays `purpose` moves in ten as the medium bot does, and the rest at random. It supplies chance too.
pub struct Player {
    pub dice: Dice,
    bot: Bot,
    purpose: usize,
}

impl Player {
    pub fn new(seed: u64, purpose: usize) -> Player {
        Player { dice: Dice(seed), bot: bot(Level::Medium, seed, 1), purpose }
    }

    pub fn choose(&mut self, game: &Game) -> Move {
        if self.dice.below(10) < self.purpose {
            self.bot.choose(game).unwrap()
        } else {
            self.dice.pick(game.legal_moves())
        }
    }

    pub fn supply(&mut self, game: &mut Game) {
        while let Some(request) = game.chance_request() {
            let tickets: Vec<_> =
                request.outcomes().flat_map(|(outcome, weight)| vec![outcome; weight as usize]).collect();
            game.supply_chance(*self.dice.pick(tickets.iter())).unwrap();
        }
    }

    /// Makes a move, now and then after arranging a hand. Returns false if the game was over.
    pub fn step(&mut self, game: &mut Game) -> bool {
        self.supply(game);
        if game.turn().is_none() {
            return false;
        }
        if game.spec().game().name == "quelle-heure" && self.dice.below(8) == 0 {
            let seat = self.dice.pick(seats(game));
            let mut order: Vec<u32> = (0..cards(game, seat, &format!("hand-{seat}")).len() as u32).collect();
            self.dice.shuffle(&mut order);
            game.arrange(seat, &order).unwrap();
        }
        game.apply(self.choose(game)).unwrap();
        self.supply(game);
        true
    }

    pub fn play(&mut self, spec: &str, source: impl Into<Source>, moves: usize) -> Game {
        let mut game = Game::new(spec, source).unwrap();
        (0..moves).all(|_| self.step(&mut game));
        game
    }
}

pub fn bot(level: Level, seed: u64, iterations: u64) -> Bot {
    Bot::new(level, seed, Budget::iterations(iterations)).unwrap()
}

pub fn polish() -> LanguagePack {
    LanguagePack::new("pl", include_str!("../../../examples/languages/pl.json"), None).unwrap()
}

pub fn seats(game: &Game) -> impl Iterator<Item = Seat> + Clone + use<> {
    (0..game.spec().players()).map(Seat)
}

pub fn position(game: &Game) -> Value {
    serde_json::from_str(&game.position().unwrap()).unwrap()
}

pub fn start(position: Value) -> Game {
    Game::from_position(position.to_string(), 0).unwrap()
}

pub fn play(game: &mut Game, moves: &[&str]) {
    moves.iter().for_each(|text| game.apply(game.parse_move(text).unwrap()).unwrap());
}

/// Makes the legal move with the lowest number.
pub fn play_first(game: &mut Game) {
    let first = game.legal_moves().next().unwrap();
    game.apply(first).unwrap();
}

pub fn zone_named(game: &Game, name: &str) -> Zone {
    game.spec().zones().find(|(_, info)| info.name() == name).expect("a zone of the game").0
}

/// The cards of a zone as a viewer sees them, with `?` for what has no face.
pub fn cards(game: &Game, viewer: impl Into<Viewer>, zone: &str) -> Vec<&'static str> {
    let zone = zone_named(game, zone);
    let name = |card| game.spec().game().card_name(card);
    game.view(viewer).unwrap().cards(zone).iter().map(|slot| slot.card().map_or("?", name)).collect()
}

pub fn all_cases() -> Vec<Value> {
    let files = [
        include_str!("../../cases/tausendeins.json"),
        include_str!("../../cases/quelle-heure.json"),
        include_str!("../../cases/dog-cards.json"),
    ];
    files.iter().flat_map(|text| serde_json::from_str::<Vec<Value>>(text).unwrap()).collect()
}

/// The position of a worked case, with some fields replaced; `"unnamed"` as a value leaves a field out.
pub fn case(name: &str, changes: Value) -> Value {
    let mut position = all_cases().into_iter().find(|case| case["name"] == name).expect("a case")["position"].take();
    for (field, value) in changes.as_object().unwrap() {
        position[field] = value.clone();
    }
    position.as_object_mut().unwrap().retain(|_, value| value != "unnamed");
    position
}
