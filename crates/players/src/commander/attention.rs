use fogtable_rules::{Bitboard, Random};
use rand::RngExt;

use super::Turn;
use super::preset::Preset;

/// The share of its pieces that a side with no patience left benches for a turn.
const BENCHING: f32 = 0.7;

/// What the player pays no heed to, for one turn.
pub(super) struct Attention {
    /// Pieces whose plans wait, so that one that is getting nowhere does not take every turn.
    benched: Bitboard,
    is_short_sighted: bool,
}

impl Attention {
    pub(super) fn new(own: Bitboard, preset: &Preset, patience: f32, random: &mut Random) -> Self {
        let benching = BENCHING * (1.0 - patience);
        Self {
            benched: own.filter(|_| random.random::<f32>() < benching).collect(),
            is_short_sighted: random.random_bool(preset.short_sight),
        }
    }

    /// How many of the `points` of `turn` are noticed. A loss always is.
    pub(super) fn notice(&self, turn: Turn, points: f32) -> f32 {
        let is_overlooked = match turn {
            Turn::Move { from, .. } => self.benched.has(from),
            Turn::Strike { from, to } => self.is_short_sighted && from.steps_to(to) > 1,
            Turn::MoveAndStrike { .. } => self.is_short_sighted,
            Turn::Probe { .. } => false,
        };
        if is_overlooked { points.min(0.0) } else { points }
    }
}
