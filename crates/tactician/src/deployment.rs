//! How much a set-up helps its side to win: a sum of weights for where each thing is put, and for
//! what is near the Flag.

use arrayvec::ArrayVec;
use fogtable_rules::army::{Field, Rank, Side};
use fogtable_rules::{Bitboard, Square};

use crate::geometry::{BEARINGS, beside, cell, rings};
use crate::net::Row;
use crate::table::{RowId, tables};
use crate::{Battle, Brain, value};

/// The lane for a buried bomb, after those for the ranks.
const MINE: usize = Rank::COUNT;

tables! {
    value::END;
    HOME[20];
    BY_THE_FLAG[BEARINGS];
    /// A lane for each number of squares beside the Flag that have no bomb.
    UNGUARDED[1];
    pub(crate) const END;
}

/// One side's set-up.
#[derive(Clone, Debug)]
pub struct Deployment {
    facts: ArrayVec<(RowId, usize), 96>,
}

impl Deployment {
    /// Of `pieces` in `side`'s home rows, with bombs buried under `mines`.
    pub fn new(
        field: &Field,
        side: Side,
        pieces: impl IntoIterator<Item = (Square, Rank)>,
        mines: Bitboard,
    ) -> Self {
        let pieces: Vec<_> = pieces.into_iter().collect();
        let squares_of =
            |rank| pieces.iter().filter(move |piece| piece.1 == rank).map(|piece| piece.0);
        let flag = squares_of(Rank::Flag).next().expect("an army has a Flag");
        let unguarded = (beside(flag) & field.ground()) - mines - squares_of(Rank::Bomb).collect();
        let mut facts = ArrayVec::new();
        facts.push((UNGUARDED.row([0]), unguarded.size() as usize));
        let things = pieces.iter().map(|&(square, rank)| (square, rank.index()));
        for (square, lane) in things.chain(mines.map(|square| (square, MINE))) {
            facts.push((HOME.row([cell(field, side, square)]), lane));
            let bearing = rings(flag).iter().position(|ring| ring.has(square));
            facts.extend(bearing.map(|bearing| (BY_THE_FLAG.row([bearing]), lane)));
        }
        Self { facts }
    }

    /// `side`'s, in a battle that has just begun.
    pub fn of(battle: &Battle, side: Side) -> Self {
        let pieces =
            battle.forces[side].soldiers.iter().map(|soldier| (soldier.start, soldier.rank));
        Self::new(battle.terms.field(), side, pieces, battle.position.mines(side))
    }

    /// One set-up's merit less another's is the logarithm of its odds of beating that one.
    pub fn merit(&self, brain: &Brain) -> f32 {
        self.facts.iter().map(|&(row, lane)| brain.rows[usize::from(row)].0[0][lane]).sum()
    }

    /// Adds to `gradient` the slope of the log-loss, given its `score` in a game against `other`.
    pub fn learn(&self, other: &Self, score: f32, brain: &Brain, gradient: &mut [Row]) {
        let error = 1.0 / (1.0 + libm::expf(other.merit(brain) - self.merit(brain))) - score;
        for (deployment, slope) in [(self, error), (other, -error)] {
            for &(row, lane) in &deployment.facts {
                gradient[usize::from(row)].0[0][lane] += slope;
            }
        }
    }
}
