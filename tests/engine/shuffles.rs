//! Every card is as likely to land in every place.

use pioche::{Game, Slot, Viewer};

/// Pearson's statistic for where each kind of card lands, over its degrees of freedom: near 1 for a fair deal.
fn unevenness(spec: &str, zones: &[&str], share: impl Fn(usize) -> f64) -> f64 {
    const DEALS: u64 = 6000;
    let mut counts: Vec<Vec<f64>> = Vec::new();
    for seed in 0..DEALS {
        let game = Game::new(spec, seed).unwrap();
        let (spec, view) = (game.spec(), game.view(Viewer::Referee).unwrap());
        let chosen = spec.zones().filter(|(_, info)| zones.contains(&info.name().as_str()));
        let slots: Vec<Slot> = chosen.flat_map(|(zone, _)| view.cards(zone).to_vec()).collect();
        counts.resize(slots.len(), vec![0.0; spec.game().cards.len()]);
        counts.iter_mut().zip(slots).for_each(|(place, slot)| place[slot.card().unwrap().index()] += 1.0);
    }
    let cells = counts.iter().flat_map(|place| place.iter().enumerate());
    let statistic: f64 =
        cells.map(|(kind, n)| (n - DEALS as f64 * share(kind)).powi(2) / (DEALS as f64 * share(kind))).sum();
    statistic / (counts.len() * (counts[0].len() - 1)) as f64
}

#[test]
fn consecutive_seeds_deal_evenly() {
    let ghost_in_seven = |kind| if kind == 17 { 1.0 / 14.0 } else { 13.0 / 14.0 / 17.0 };
    let two_in_twenty_one = |kind| if kind == 17 { 2.0 / 21.0 } else { 19.0 / 21.0 / 17.0 };
    let results = [
        unevenness("tausendeins", &["stock"], |_| 1.0 / 24.0),
        unevenness("quelle-heure", &["hand-0", "hand-1"], ghost_in_seven),
        unevenness("quelle-heure(players=3)", &["hand-0", "hand-1", "hand-2"], two_in_twenty_one),
    ];
    // Each has at least 184 degrees of freedom, so these bounds are over three standard deviations out.
    assert!(results.iter().all(|result| (0.65..1.35).contains(result)), "{results:?}");
}

#[test]
fn a_reshuffled_discard_pile_is_even() {
    let position =
        crate::support::case("a look at an empty stock shuffles first, without the 7", serde_json::json!({}));
    let (pile, mut jokers) = (position["discard"].as_array().unwrap().len(), [0.0f64; 120]);
    for seed in 0..4000 {
        let mut game = Game::from_position(position.to_string(), seed).unwrap();
        crate::support::play(&mut game, &["look"]);
        let stock = crate::support::cards(&game, Viewer::Referee, "stock");
        stock.iter().zip(&mut jokers).for_each(|(&card, count)| *count += f64::from(card == "joker"));
    }
    let expected = 4000.0 * 7.0 / pile as f64;
    assert!(jokers[..pile].iter().all(|count| (count - expected).abs() < 4.5 * expected.sqrt()), "{jokers:?}");
}
