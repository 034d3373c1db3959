//! A linear model of how much a set-up helps.

use fogtable_rules::Square;
use fogtable_rules::army::Rank;

use super::{Deployment, MINE, SIDE};
use crate::features::{RowId, feature_blocks, level};
use crate::geometry::cell;
use crate::net::LANES;
use crate::{Gradient, Variant, Weights, value};

/// The lane for an empty square, after those for the ranks and for a buried bomb.
const EMPTY: usize = MINE + 1;
/// The pieces that the others' squares are reckoned from.
const LANDMARKS: [Rank; 3] = [Rank::Flag, Rank::Commander, Rank::General];
/// The Flag's place among the landmarks.
const FLAG: usize = 0;

feature_blocks! {
    value::END;
    /// Each block has a lane for each kind of thing on the square.
    HOME[20];
    /// By how many files and rows the square is from the Flag, and from the two highest ranks.
    OFFSET[LANDMARKS.len(), 5, 5];
    /// By how many pieces stand ahead of it in its file, and whether a lake or barrier does.
    COVER[3, 2];
    BESIDE[EMPTY + 1];
    BEHIND[EMPTY + 1];
    OVER_A_MINE[1];
    /// A lane for each number of squares beside the Flag that have no bomb.
    UNGUARDED[1];
    pub(crate) const END;
}

impl Deployment {
    /// One set-up's merit less another's is the logarithm of its odds of beating that one.
    pub fn merit(&self, weights: &Weights) -> f32 {
        let quarter = self.quarter();
        let mut merit = 0.0;
        self.describe(|row, lane| merit += weights.rows[usize::from(row)].0[quarter][lane % LANES]);
        merit
    }

    /// Adds to `gradient` the slope of the log-loss, given its `score` in a game against `other`.
    pub fn learn(&self, other: &Self, score: f32, weights: &Weights, gradient: &mut Gradient) {
        let error = 1.0 / (1.0 + libm::expf(other.merit(weights) - self.merit(weights))) - score;
        let quarter = self.quarter();
        self.describe(|row, lane| gradient.row(row.into()).0[quarter][lane] += error);
        other.describe(|row, lane| gradient.row(row.into()).0[quarter][lane] -= error);
    }

    /// Each army has a quarter of every row to itself, since what suits one does not suit another.
    const fn quarter(&self) -> usize {
        match self.variant {
            Variant::Board(edition, _) => edition as usize,
            Variant::Electronic(_) => 3,
        }
    }

    #[inline(always)]
    fn describe(&self, mut feature: impl FnMut(RowId, usize)) {
        let field = self.variant.field();
        let files = usize::from(field.files());
        let rows = usize::from(field.home_rows());
        let landmarks = LANDMARKS.map(|rank| self.square_of(rank));
        let lane = |cell: usize| self.cells[cell].map_or(EMPTY, Rank::index);
        for file in 0..files {
            let is_barred = field.barriers().has(Square::new(file as u8, 4));
            let mut ahead = 0;
            for row in (0..rows).rev() {
                let here = row * files + file;
                if file > 0 {
                    let mut pair = [lane(here - 1), lane(here)];
                    pair.sort_unstable();
                    feature(BESIDE.row([pair[0]]), pair[1]);
                }
                if row + 1 < rows {
                    feature(BEHIND.row([lane(here + files)]), lane(here));
                }
                let Some(rank) = self.cells[here] else { continue };
                let square = Square::new(file as u8, row as u8);
                feature(HOME.row([cell(field, SIDE, square)]), rank.index());
                feature(COVER.row([ahead.min(2), is_barred.into()]), rank.index());
                for (n, landmark) in landmarks.into_iter().enumerate() {
                    feature(offset(n, landmark, square), rank.index());
                }
                ahead += 1;
            }
        }
        for mine in self.mines {
            feature(HOME.row([cell(field, SIDE, mine)]), MINE);
            feature(OVER_A_MINE.row([0]), lane(self.cell_of(mine)));
            feature(offset(FLAG, landmarks[FLAG], mine), MINE);
        }
        feature(UNGUARDED.row([0]), self.guard().doors);
    }
}

/// The row for where `square` lies from landmark `n`.
#[inline(always)]
fn offset(n: usize, landmark: Square, square: Square) -> RowId {
    let across = level(square.file().abs_diff(landmark.file()), [1, 2, 3, 5]);
    let ahead = level(i16::from(square.row()) - i16::from(landmark.row()), [-1, 0, 1, 2]);
    OFFSET.row([n, across, ahead])
}
