//! The chance in a rollout, shared among rollouts so that they differ only where they must.

use super::Turn;

/// Turns share so many clocks. Few turns are legal at once, so two seldom have the same one.
const CLOCKS: usize = 1021;
/// A turn with less than these odds is never played.
const NEGLIGIBLE: f32 = 0.0005;

/// Draws turns by the next-reaction method (Gibson and Bruck, 2000). Each turn has a clock, which runs
/// as fast as the turn is likely, and the first to run out is played. Two rollouts from one seed
/// wind the same clocks, so they play the same turns, even if one gets to them later.
pub(super) struct Luck {
    seed: u64,
    /// The time left on each clock. It is zero until that clock is next wound.
    left: [f32; CLOCKS],
    /// How often each has been wound.
    windings: [u8; CLOCKS],
}

impl Luck {
    pub(super) const fn new(seed: u64) -> Self {
        Self { seed, left: [0.0; _], windings: [0; _] }
    }

    /// One of some turns, by their odds.
    pub(super) fn draw(&mut self, turns: impl Iterator<Item = (Turn, f32)> + Clone) -> Turn {
        let likely = turns.filter(|&(_, odds)| odds >= NEGLIGIBLE);
        let waits =
            likely.clone().map(|(turn, odds)| (turn, self.time_left(clock_of(turn)) / odds));
        let (first, wait) = waits.min_by(|a, b| a.1.total_cmp(&b.1)).expect("some turn is likely");
        for (turn, odds) in likely {
            self.left[clock_of(turn)] -= wait * odds;
        }
        self.left[clock_of(first)] = 0.0;
        first
    }

    fn time_left(&mut self, clock: usize) -> f32 {
        if self.left[clock] <= 0.0 {
            self.windings[clock] = self.windings[clock].wrapping_add(1);
            let key = self.seed ^ (clock as u64) << 8 ^ u64::from(self.windings[clock]);
            self.left[clock] = -libm::logf(uniform(key));
        }
        self.left[clock]
    }
}

fn clock_of(turn: Turn) -> usize {
    let (Turn::Move { from, to }
    | Turn::Strike { from, to }
    | Turn::MoveAndStrike { from, to, .. }
    | Turn::Probe { target: from @ to }) = turn;
    (from.index() * 131 + to.index()) % CLOCKS
}

/// A number between zero and one that depends on `key` alone, by SplitMix64's mixing.
fn uniform(key: u64) -> f32 {
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((key >> 41) as f32 + 0.5) / (1 << 23) as f32
}

#[cfg(test)]
mod tests {
    use fogtable_rules::Square;

    use super::*;

    fn turn(file: u8) -> Turn {
        Turn::Move { from: Square::new(file, 3), to: Square::new(file, 4) }
    }

    #[test]
    fn every_draw_goes_by_the_odds_that_it_is_given() {
        let odds = [[0.7, 0.2, 0.1], [0.1, 0.1, 0.8], [0.3, 0.6, 0.1]];
        let mut counts = [[0.0_f32; 3]; 3];
        for seed in 0..10_000 {
            let mut luck = Luck::new(seed << 32);
            for (odds, counts) in odds.iter().zip(&mut counts) {
                let drawn = luck.draw((0..3).map(turn).zip(*odds));
                counts[(0..3).position(|file| turn(file) == drawn).unwrap()] += 1e-4;
            }
        }
        let errors = counts.as_flattened().iter().zip(odds.as_flattened());
        assert!(
            errors.map(|(count, odds)| (count - odds).abs()).all(|error| error < 0.02),
            "{counts:?}"
        );
    }
}
