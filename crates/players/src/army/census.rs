use fogtable_rules::army::{Army, Piece, Rank, Roster, Side};
use fogtable_rules::{Random, Square};

use super::PerRank;
use super::deal::deal;
use super::odds::balance;

/// The odds of each piece of one army, removed pieces included.
#[derive(Clone, Debug)]
pub(crate) struct Census {
    pieces: Vec<Piece>,
    odds: Vec<PerRank>,
}

impl Census {
    /// Scales each piece's `weights` until together they make up one army.
    pub(crate) fn new(army: &Army, pieces: Vec<Piece>, weights: Vec<PerRank>) -> Self {
        Self { pieces, odds: balance(army, &weights) }
    }

    /// With every rank that a piece might have as likely as the counts allow.
    pub(crate) fn even(roster: &Roster, side: Side) -> Self {
        let pieces: Vec<Piece> = roster.of(side).copied().collect();
        let weights = pieces.iter().map(|p| PerRank::from_fn(|_| 1.0).within(p.ranks)).collect();
        Self::new(roster.army(), pieces, weights)
    }

    /// In the order of the pieces.
    #[cfg(test)]
    pub(crate) fn odds(&self) -> &[PerRank] {
        &self.odds
    }

    /// The square and the odds of each piece on the board.
    pub(crate) fn standing(&self) -> impl Iterator<Item = (Square, &PerRank)> {
        self.pieces.iter().zip(&self.odds).filter_map(|(piece, odds)| Some((piece.square?, odds)))
    }

    /// The odds of the piece on `square`, if it is one of this army's.
    pub(crate) fn odds_on(&self, square: Square) -> Option<&PerRank> {
        self.standing().find_map(|(other, odds)| (other == square).then_some(odds))
    }

    /// A rank for each piece, which together make up one army.
    pub(crate) fn guess(
        &self,
        army: &Army,
        random: &mut Random,
    ) -> impl Iterator<Item = (&Piece, Rank)> + use<'_> {
        self.pieces.iter().zip(deal(army, &self.odds, random))
    }
}
