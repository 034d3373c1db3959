//! Ordering the Barracks.

use std::cmp::Reverse;

use fogtable_rules::Random;
use fogtable_rules::sneak::{Card, Cards, Setup, Suit, Upsets, Value};
use rand::RngExt;
use rand::seq::index;

use super::preset::Preset;

/// A Joker has at most this many cards above it.
const DEEPEST_JOKER: usize = 8;

/// Puts the cards that win most fights on top, where they are trained before a raid can flip them.
///
/// A Barracks' size gives its Joker away, so each guards a different one, at a depth left to chance.
pub(super) fn arrange(upsets: &Upsets, preset: &Preset, random: &mut Random) -> Setup {
    let mut piles = Suit::ALL.map(|suit| {
        let cards = Cards::of_suit(suit);
        let victims = |card| cards.iter().filter(|&other| upsets.beating(other).has(card)).count();
        let mut pile: Vec<Card> = cards.iter().collect();
        pile.sort_by_cached_key(|&card| {
            Reverse(victims(card) as u32 + random.random_range(0..=preset.disorder))
        });
        pile.into_iter().map(Card::value).collect::<Vec<_>>()
    });
    for guarded in index::sample(random, piles.len(), Card::JOKERS.len()) {
        piles[guarded].insert(random.random_range(0..=DEEPEST_JOKER), Value::JOKER);
    }
    Setup::new(&piles).expect("it is a whole deck")
}
