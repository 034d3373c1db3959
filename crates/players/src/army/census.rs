use fogtable_rules::army::{Army, Piece, Rank, Roster, Side};
use fogtable_rules::{Bitboard, Random, Square};

use super::PerRank;
use super::deal::deal;
use super::odds::balance;

/// What the odds of a Bomb are multiplied by beside the Flag. About half of all guesses then seal the
/// Flag in, as about half of good players' armies do.
const GUARDING: f32 = 25.0;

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

    /// These odds, given that the Flag started on `flag` and that Bombs tend to guard it. Each
    /// piece's own odds cannot show that, and armies dealt by those alone seldom seal a Flag in.
    pub(crate) fn given_guarded_flag(&self, flag: Square) -> Self {
        let doors = Bitboard::of(flag).beside();
        let condition = |(piece, odds): (&Piece, &PerRank)| {
            let weights = PerRank::from_fn(|rank| match rank {
                _ if piece.id == flag => f32::from(rank == Rank::Flag),
                Rank::Flag => 0.0,
                Rank::Bomb if doors.has(piece.id) => GUARDING * odds[rank],
                _ => odds[rank],
            });
            let total: f32 = Rank::ALL.into_iter().map(|rank| weights[rank]).sum();
            PerRank::from_fn(|rank| weights[rank] / total)
        };
        let odds = self.pieces.iter().zip(&self.odds).map(condition).collect();
        Self { pieces: self.pieces.clone(), odds }
    }
}
