use fogtable_rules::army::Rank;
use fogtable_rules::electronic::BOMBS;
use fogtable_rules::{Bitboard, Square};

use crate::force::Force;

/// The weight of a square that touches a known bomb, which only one next to the Flag may.
const CROWDED: f32 = 0.03;
/// What a square's weight gains from lying next to the Flag.
const BY_THE_FLAG: f32 = 1.2;

/// What everyone knows of one side's buried bombs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mines {
    /// Those that have exploded and are still there.
    pub(crate) found: Bitboard,
    /// Those that have exploded or been defused.
    pub(crate) laid: Bitboard,
    /// Where an enemy has rested or blown up.
    pub(crate) tried: Bitboard,
    /// Rough odds of a bomb under each square.
    risks: [f32; Square::SLOTS],
}

impl Mines {
    pub(crate) const NONE: Self = Self {
        found: Bitboard::EMPTY,
        laid: Bitboard::EMPTY,
        tried: Bitboard::EMPTY,
        risks: [0.0; _],
    };

    #[inline(always)]
    pub(crate) const fn risk(&self, square: Square) -> f32 {
        self.risks[square.index()]
    }
}

/// Shares the bombs that are not yet found among the untried squares of `home`.
pub(crate) fn survey(force: &mut Force, home: Bitboard, standing: Bitboard) {
    let Mines { found, laid, tried, .. } = force.mines;
    let (untried, crowded, mut risks) = (home - tried, laid.around(), [0.0; Square::SLOTS]);
    untried.for_each(|at| risks[at.index()] = if crowded.has(at) { CROWDED } else { 1.0 });
    for still in standing - force.moved {
        let odds = force.prospects(still).odds[Rank::Flag.index()];
        if odds > 0.05 {
            let ring = Bitboard::of(still).around() & untried;
            ring.for_each(|at| risks[at.index()] += BY_THE_FLAG * odds);
        }
    }
    let share = (BOMBS - laid.size()) as f32 / untried.map(|at| risks[at.index()]).sum::<f32>();
    untried.for_each(|at| risks[at.index()] = (risks[at.index()] * share).min(0.95));
    found.for_each(|at| risks[at.index()] = 1.0);
    force.mines.risks = risks;
}
