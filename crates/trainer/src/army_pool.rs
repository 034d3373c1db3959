//! A set-up takes about as long to draw as a game to play, so each serves in several games.

use std::collections::HashMap;

use fogtable_rules::Random;
use fogtable_tactician::{Deployment, Variant, Weights};
use rand::RngExt;

use crate::Armies;

/// How many games a set-up serves in, on average.
const USES: u32 = 10;
/// How many are kept of each kind.
const KEPT: usize = 6;

/// The latest set-ups of one player, by their kind and their number of pieces.
#[derive(Default)]
pub(crate) struct ArmyPool(HashMap<(Armies, usize), Vec<Deployment>>);

impl ArmyPool {
    pub fn draw(
        &mut self,
        armies: Armies,
        variant: Variant,
        weights: &Weights,
        random: &mut Random,
    ) -> Deployment {
        let kept = self.0.entry((armies, variant.army().ranks().count())).or_default();
        let n = random.random_range(0..KEPT).min(kept.len());
        if n == kept.len() {
            kept.push(armies.draw(variant, weights, random));
        } else if random.random_ratio(1, USES) {
            kept[n] = armies.draw(variant, weights, random);
        }
        kept[n]
    }
}
