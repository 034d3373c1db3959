use std::iter::Sum;
use std::ops::{Index, IndexMut};

use fogtable_rules::army::{Army, Rank, RankSet};

/// Enough to bring each rank's total within a few hundredths of its count.
const BALANCING_ROUNDS: usize = 40;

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

    pub(crate) fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    /// The same proportions, adding up to one.
    pub(crate) fn normalized(&self) -> Self {
        let total = self.total();
        Self::from_fn(|rank| self[rank] / total)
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

impl<'a> Sum<&'a Self> for PerRank {
    fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
        terms.fold(Self::default(), |sum, term| Self::from_fn(|rank| sum[rank] + term[rank]))
    }
}

/// Turns weights for every piece of an army into odds, by Sinkhorn scaling: each piece's odds add
/// up to one, and each rank's to its count.
pub(crate) fn balance(army: &Army, pieces: &mut [PerRank]) {
    for _ in 0..BALANCING_ROUNDS {
        let totals: PerRank = pieces.iter().sum();
        let scale = PerRank::from_fn(|rank| match army.count(rank) {
            0 => 0.0,
            count => count as f32 / totals[rank],
        });
        for piece in pieces.iter_mut() {
            *piece = PerRank::from_fn(|rank| piece[rank] * scale[rank]).normalized();
        }
    }
}
