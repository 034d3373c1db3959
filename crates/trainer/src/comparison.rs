//! A match between two sets of weights, by their policies alone.

use fogtable_rules::army::{PerSide, Side};
use fogtable_rules::seeded;
use fogtable_tactician::{Battle, Deployment, Family, PolicyOutput, Weights};
use rayon::prelude::*;

use crate::Armies;
use crate::openings::usual_variant;

/// The wins, draws and losses of the first of `players`. Each has its own set-ups and beliefs.
pub fn compare(family: Family, players: [&Weights; 2], games: u64, seed: u64) -> [usize; 3] {
    let play = |game: u64| {
        let random = &mut seeded(seed, game);
        let first = Side::BOTH[usize::from(game % 2 == 1)];
        let weights = PerSide::from_fn(|side| players[usize::from(side != first)]);
        let variant = usual_variant(family, random);
        let setups = PerSide::from_fn(|side| Armies::Learned.draw(variant, weights[side], random));
        let position = Deployment::start(variant, &setups);
        let mut battles = PerSide::from_fn(|side| Battle::new(variant, position, weights[side]));
        let mut policy = PolicyOutput::new();
        loop {
            if let Some(outcome) = battles.red.outcome() {
                return outcome.winner.map(|winner| winner == first);
            }
            let mover = battles.red.position().mover();
            policy.weigh(&battles[mover], weights[mover]);
            let turn = policy.choices()[policy.draw(random)].turn;
            for side in Side::BOTH {
                battles[side].play(turn, weights[side]);
            }
        }
    };
    let results: Vec<_> = (0..games).into_par_iter().map(play).collect();
    [Some(true), None, Some(false)].map(|kind| results.iter().filter(|&&it| it == kind).count())
}
