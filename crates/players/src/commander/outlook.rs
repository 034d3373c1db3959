use fogtable_rules::Square;
use fogtable_rules::army::{Army, Rank};

use super::{Beliefs, Turn};
use crate::army::{Forecast, PerRank};

/// What one side expects of its strikes, from what it knows.
pub(super) struct Outlook {
    /// What it believes of the other side.
    pub(super) beliefs: Beliefs,
    /// What its own pieces are worth.
    pub(super) stakes: PerRank,
    /// What the other side's are worth.
    pub(super) prizes: PerRank,
    /// By the square on which the defender stands now, then by the attacker's rank.
    against_square: Vec<[Forecast; Rank::COUNT]>,
    /// By the defender's rank, then by the attacker's.
    against_rank: [[Forecast; Rank::COUNT]; Rank::COUNT],
}

impl Outlook {
    pub(super) fn new(army: &Army, beliefs: Beliefs, stakes: PerRank, prizes: PerRank) -> Self {
        let against = |odds: &PerRank| {
            Rank::ALL.map(|rank| Forecast::new(army, rank, stakes[rank], odds, &prizes))
        };
        let mut against_square = vec![Default::default(); Square::SLOTS];
        for (square, odds) in beliefs.census.standing() {
            against_square[square.index()] = against(odds);
        }
        let against_rank = Rank::ALL.map(|rank| against(&PerRank::certain(rank)));
        Self { beliefs, stakes, prizes, against_square, against_rank }
    }

    /// A fight with the piece that stands on `square` now, wherever that fight takes place.
    pub(super) fn against_square(&self, attacker: Rank, square: Square) -> Forecast {
        self.against_square[square.index()][attacker.index()]
    }

    pub(super) fn against_rank(&self, attacker: Rank, defender: Rank) -> Forecast {
        self.against_rank[defender.index()][attacker.index()]
    }

    /// The odds that a piece of `rank` is blown up on `square`.
    pub(super) fn blast(&self, rank: Rank, square: Square) -> f32 {
        if rank == Rank::Miner { 0.0 } else { self.beliefs.bomb(square) }
    }

    /// What `turn` gains in material, given its `fight` and the odds of a `blast` on each square.
    pub(super) fn gain(
        &self,
        rank: Rank,
        turn: Turn,
        fight: Forecast,
        blast: impl Fn(Square) -> f32,
    ) -> f32 {
        let stake = self.stakes[rank];
        let strike = |to| fight.gain - fight.advance * blast(to) * stake;
        match turn {
            Turn::Move { to, .. } => -blast(to) * stake,
            Turn::Strike { to, .. } => strike(to),
            Turn::MoveAndStrike { via, to, .. } => strike(to) - blast(via) * (strike(to) + stake),
            Turn::Probe { .. } => 0.0,
        }
    }
}
