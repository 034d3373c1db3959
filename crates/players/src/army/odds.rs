use std::ops::{Index, IndexMut};

use fogtable_rules::army::{Army, Rank, RankSet};

/// A number for each rank: one piece's odds, or an army's head count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PerRank([f32; Rank::COUNT]);

impl PerRank {
    pub(crate) fn from_fn(value: impl FnMut(Rank) -> f32) -> Self {
        Self(Rank::ALL.map(value))
    }

    /// The numbers of `ranks`, and zero for the rest.
    pub(crate) fn within(&self, ranks: RankSet) -> Self {
        Self::from_fn(|rank| if ranks.has(rank) { self[rank] } else { 0.0 })
    }

    /// The sum of `value` over the ranks, each weighted by its number.
    pub(crate) fn expect(&self, value: impl Fn(Rank) -> f32) -> f32 {
        Rank::ALL.into_iter().map(|rank| self[rank] * value(rank)).sum()
    }
}

impl Index<Rank> for PerRank {
    type Output = f32;

    fn index(&self, rank: Rank) -> &f32 {
        &self.0[rank.index()]
    }
}

impl IndexMut<Rank> for PerRank {
    fn index_mut(&mut self, rank: Rank) -> &mut f32 {
        &mut self.0[rank.index()]
    }
}

/// Turns weights for every piece of an army into odds: each piece's add up to one, and each rank's to
/// its count.
pub(crate) fn balance(army: &Army, pieces: &[PerRank]) -> Vec<PerRank> {
    let mut odds: Vec<_> = pieces.iter().map(|piece| piece.0).collect();
    fogtable_tactician::balance(army, &mut odds);
    odds.into_iter().map(PerRank).collect()
}
