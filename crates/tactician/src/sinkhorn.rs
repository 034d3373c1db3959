//! Sinkhorn scaling: one factor for each rank, such that every piece's odds add up to one, and every
//! rank's to its count.

use std::array::from_fn;

use fogtable_rules::army::{Army, Rank};

use crate::net::{LANES, Lanes, add_scaled, dot, product};

/// Enough rounds, from nothing, to bring each rank's total within a few hundredths of its count.
pub(crate) const ROUNDS_AFRESH: usize = 40;

/// Turns likelihoods for every piece of an army into odds that make up that army.
pub fn balance(army: &Army, pieces: &mut [[f32; Rank::COUNT]]) {
    let likelihoods: Vec<Lanes> = pieces.iter().map(lanes).collect();
    let counts = lanes(&Rank::ALL.map(|rank| army.count(rank) as f32));
    let mut scales = [1.0; LANES];
    for _ in 0..ROUNDS_AFRESH {
        scales = rescale(likelihoods.iter(), &counts, &scales);
    }
    for (piece, likelihoods) in pieces.iter_mut().zip(&likelihoods) {
        piece.copy_from_slice(&odds(likelihoods, &scales)[..Rank::COUNT]);
    }
}

#[inline(always)]
pub(crate) fn lanes(by_rank: &[f32; Rank::COUNT]) -> Lanes {
    from_fn(|n| by_rank.get(n).copied().unwrap_or(0.0))
}

/// One round of scaling.
#[inline(always)]
pub(crate) fn rescale<'a>(
    pieces: impl Iterator<Item = &'a Lanes>,
    counts: &Lanes,
    scales: &Lanes,
) -> Lanes {
    let mut totals = [0.0; LANES];
    for likelihoods in pieces {
        add_scaled(&mut totals, likelihoods, 1.0 / dot(likelihoods, scales));
    }
    from_fn(|n| (counts[n] / (totals[n] + 1e-12)).clamp(1e-9, 1e6))
}

/// One piece's odds.
#[inline(always)]
pub(crate) fn odds(likelihoods: &Lanes, scales: &Lanes) -> Lanes {
    let scaled = product(likelihoods, scales);
    let total = dot(likelihoods, scales);
    scaled.map(|share| share / total)
}
