//! The catalogue as JSON.

use crate::games::GAMES;
use crate::model::{CardInfo, GameInfo, OptionInfo, Suit, Values};
use crate::support::Json;
use crate::table::words::{card_words, option_words};
use crate::words::Language;

/// Every game with its options and cards, labelled in `language`.
pub fn catalogue_json(language: Language) -> String {
    let game = |game: &GameInfo| {
        Json::object([
            ("name", game.name.into()),
            ("title", language.wording(game, "title").into()),
            ("how_to_play", language.wording(game, "how_to_play").into()),
            ("move_count", game.move_count.into()),
            ("endings", Json::list(game.endings.iter().copied())),
            ("options", Json::list(game.options.iter().map(|option| option_json(game, language, option)))),
            ("cards", Json::list(game.cards.iter().enumerate().map(|(id, card)| card_json(game, language, id, card)))),
        ])
    };
    Json::list(GAMES.iter().map(|info| game(info))).to_string()
}

fn option_json(game: &GameInfo, language: Language, option: &OptionInfo) -> Json {
    let label = |word| ("label", option_words(game, language, option, word).into());
    let mut fields = vec![("name", option.name.into()), label(None), ("default", option.json(option.default_value()))];
    if let Values::Number { min, max, .. } = option.values {
        fields.extend([("min", min.into()), ("max", max.into())]);
    } else {
        let choice = |(value, &word)| Json::object([("value", option.json(value)), label(Some(word))]);
        fields.push(("choices", Json::list((0..).zip(option.words()).map(choice))));
    }
    Json::object(fields)
}

fn card_json(game: &GameInfo, language: Language, id: usize, card: &CardInfo) -> Json {
    Json::object([
        ("id", id.into()),
        ("name", card.name.into()),
        ("label", card_words(game, language, card, "card").into()),
        ("rank", card.rank.into()),
        ("face", card.face.into()),
        ("suit", card.suit.map(Suit::letter).into()),
        ("colour", ["black", "red", "blue"][card.colour as usize].into()),
        ("special", card.special.into()),
        ("value", card.value.into()),
        ("copies", card.copies.into()),
    ])
}
