//! The cards and zones are described as the rules describe them.

use pioche::{CardInfo, Colour, Layout, Spec, Suit};

/// The names of the cards that pass `test`.
fn cards(game: &str, test: impl Fn(&CardInfo) -> bool) -> String {
    let deck = Spec::parse(game).unwrap().game().cards;
    deck.iter().filter(|card| test(card)).map(|card| card.name).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_card_of_tausendeins_has_the_suit_rank_and_points_of_its_name() {
    let points = [("9", "9", 0), ("J", "J", 2), ("Q", "Q", 3), ("K", "K", 4), ("T", "10", 10), ("A", "A", 11)];
    for card in Spec::parse("tausendeins").unwrap().game().cards {
        let (letter, suit) = card.name.split_at(1);
        assert!(points.contains(&(letter, card.rank, card.value)), "{card:?}");
        assert_eq!(card.suit.map(Suit::letter), Some(suit));
        assert_eq!(card.colour, if "HD".contains(suit) { Colour::Red } else { Colour::Black });
    }
}

#[test]
fn an_hour_is_a_clock_with_its_number_and_only_the_ghost_is_special() {
    let is_hour =
        |card: &CardInfo| card.face == "clock" && [card.name, card.rank] == [card.value.to_string().as_str(); 2];
    assert_eq!(cards("quelle-heure", is_hour), "6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22");
    assert_eq!(cards("quelle-heure", |card| card.special), "ghost");
}

#[test]
fn the_special_dog_cards_are_red_and_the_numbers_show_their_name() {
    let special = "1/11 4 7 14 joker robber";
    assert_eq!(cards("dog-cards", |card| card.special), special);
    assert_eq!(cards("dog-cards", |card| card.colour == Colour::Red), special);
    assert_eq!(cards("dog-cards", |card| card.face == card.name && card.rank.is_empty()), "joker robber");
    assert_eq!(cards("dog-cards", |card| card.face != "number" || card.rank != card.name), "joker robber");
}

#[test]
fn the_market_lies_in_rows_of_five_five_and_three() {
    let spec = Spec::parse("dog-cards").unwrap();
    let (_, market) = spec.zones().find(|(_, zone)| zone.name() == "market").unwrap();
    assert_eq!((market.layout, market.places, market.groups), (Layout::Slots, 13, &[5, 5, 3][..]));
}

#[test]
fn only_four_at_dog_cards_play_in_teams() {
    let teams = |spec| Spec::parse(spec).unwrap().teams().collect::<Vec<_>>();
    assert_eq!([teams("quelle-heure(players=4)"), teams("dog-cards(players=4)")], [[0, 1, 2, 3], [0, 1, 0, 1]]);
    assert_eq!([teams("tausendeins"), teams("dog-cards")], [[0, 1], [0, 1]]);
}
