//! The catalogue as JSON.

use crate::games::GAMES;
use crate::model::{CardInfo, GameInfo, OptionInfo, Suit, Values};
use crate::support::{Fields, Json};
use crate::table::words::{card_words, option_words};
use crate::words::Language;

/// Every game with its options and cards, labelled in `language`.
pub fn catalogue_json(language: Language) -> String {
    Json::list(GAMES.iter().map(|game| game_json(game, language))).to_string()
}

fn game_json(game: &GameInfo, language: Language) -> Json {
    Fields::default()
        .add("name", game.name)
        .add("title", language.wording(game, "title"))
        .add("how_to_play", language.wording(game, "how_to_play"))
        .add("move_count", game.move_count)
        .add("endings", Json::list(game.endings.iter().copied()))
        .add("options", Json::list(game.options.iter().map(|option| option_json(game, language, option))))
        .add("cards", Json::list(game.cards.iter().enumerate().map(|(id, card)| card_json(game, language, id, card))))
        .finish()
}

fn option_json(game: &GameInfo, language: Language, option: &OptionInfo) -> Json {
    let (mut fields, label) = (Fields::default(), |word| option_words(game, language, option, word));
    fields.add("name", option.name).add("label", label(None)).add("default", option.json(option.default_value()));
    if let Values::Number { min, max, .. } = option.values {
        return fields.add("min", min).add("max", max).finish();
    }
    let choice =
        |(value, &word)| Fields::default().add("value", option.json(value)).add("label", label(Some(word))).finish();
    fields.add("choices", Json::list((0..).zip(option.words()).map(choice))).finish()
}

fn card_json(game: &GameInfo, language: Language, id: usize, card: &CardInfo) -> Json {
    Fields::default()
        .add("id", id)
        .add("name", card.name)
        .add("label", card_words(game, language, card, "card"))
        .add("rank", card.rank)
        .add("face", card.face)
        .add("suit", card.suit.map(Suit::letter))
        .add("colour", ["black", "red", "blue"][card.colour as usize])
        .add("special", card.special)
        .add("value", card.value)
        .add("copies", card.copies)
        .finish()
}
