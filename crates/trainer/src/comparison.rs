//! A match between two sets of weights, by their policies alone.

use fogtable_rules::army::Side;
use fogtable_rules::seeded;
use fogtable_tactician::{Brain, Menu, Theatre};
use rayon::prelude::*;

use crate::openings::open;

/// The first brain's wins, draws and losses. Each opening is played from both sides.
pub fn compare(theatre: Theatre, brains: [&Brain; 2], pairs: u64, seed: u64) -> [usize; 3] {
    let play = |game: u64| {
        let own_side = Side::BOTH[usize::from(game % 2 == 1)];
        // Each holds its own beliefs.
        let mut battles = brains.map(|brain| open(theatre, brain, &mut seeded(seed, game / 2)));
        let (random, mut menu) = (&mut seeded(!seed, game), Menu::new());
        loop {
            if let Some(outcome) = battles[0].outcome() {
                return outcome.winner.map(|winner| winner == own_side);
            }
            let mover = usize::from(battles[0].position().mover() != own_side);
            menu.weigh(&battles[mover], brains[mover]);
            let turn = menu.choices()[menu.draw(random)].turn;
            battles.iter_mut().zip(brains).for_each(|(battle, brain)| _ = battle.play(turn, brain));
        }
    };
    let results: Vec<_> = (0..2 * pairs).into_par_iter().map(play).collect();
    [Some(true), None, Some(false)].map(|kind| results.iter().filter(|&&it| it == kind).count())
}
