//! What a piece's place and conduct suggest about its rank. Every clue is public.

use fogtable_rules::Square;
use fogtable_rules::army::{Field, Side};

use crate::geometry::cell;
use crate::net::{Lanes, Row, add_scaled};
use crate::soldier::LOOKS;
use crate::table::{RowId, level, tables};

tables! {
    0;
    HOME[20];
    CONDUCT[6, LOOKS];
    FIRST_STEP[8];
    HABIT[10];
    pub(crate) const END;
}

/// A row has weights for so many counts of its clue, from one up.
const LEVELS: usize = 4;

/// What a piece did about an enemy.
#[derive(Clone, Copy)]
pub(crate) enum Conduct {
    /// It stepped beside the enemy.
    Approached,
    /// It came to within two steps.
    Neared,
    /// It stepped away from beside the enemy.
    Fled,
    /// It backed off from two steps away.
    Withdrew,
    /// The enemy came beside it, and it neither struck nor left.
    Stood,
    /// It attacked.
    Struck,
}

/// What else is noted of a piece.
#[derive(Clone, Copy)]
pub(crate) enum Habit {
    /// Counts as its steps pile up.
    Walked,
    /// It entered the enemy's home rows.
    Invaded,
    /// It has never moved, though it had room to for a long time.
    Idled,
    /// It started beside a piece that has moved.
    BesideTroop,
    /// It started beside a Bomb.
    BesideBomb,
    /// It started at a corner of a Bomb.
    AslantBomb,
    /// It started beside one of the two highest ranks.
    BesideChief,
    /// It started next to a buried bomb.
    NearMine,
    /// It started next to a square with no buried bomb.
    NearClear,
    /// It started next to two buried bombs that touch, which only those round the Flag may.
    NearTouchingMines,
}

/// One thing that may be noted of a piece, several times over.
#[derive(Clone, Copy)]
pub(crate) struct Clue(RowId);

impl Clue {
    pub(crate) fn home(field: &Field, side: Side, start: Square) -> Self {
        Self(HOME.row([cell(field, side, start)]))
    }

    pub(crate) fn conduct(conduct: Conduct, enemy_look: usize) -> Self {
        Self(CONDUCT.row([conduct as usize, enemy_look]))
    }

    /// For a piece that first moved when `troops` of its comrades had.
    pub(crate) fn first_step(troops: u32) -> Self {
        Self(FIRST_STEP.row([level(troops, [1, 2, 4, 7, 11, 16, 22])]))
    }

    pub(crate) fn habit(habit: Habit) -> Self {
        Self(HABIT.row([habit as usize]))
    }
}

/// The clues to one piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clues {
    counts: [u8; END],
    /// What they add to the logarithm of each rank's odds.
    pub(crate) evidence: Lanes,
}

impl Clues {
    pub(crate) const NONE: Self = Self { counts: [0; _], evidence: [0.0; _] };

    /// Counts a clue, and says whether that tells anything new.
    pub(crate) fn note(&mut self, Clue(row): Clue, weights: &[Row]) -> bool {
        let count = &mut self.counts[usize::from(row)];
        let is_news = usize::from(*count) < LEVELS;
        if is_news {
            add_scaled(&mut self.evidence, &weights[usize::from(row)].0[usize::from(*count)], 1.0);
            *count += 1;
        }
        is_news
    }

    /// Adds `slope`, that of a loss at the evidence, to the weights that made it.
    pub(crate) fn backward(&self, slope: &Lanes, gradient: &mut [Row]) {
        for (row, &count) in gradient.iter_mut().zip(&self.counts) {
            row.0[..count.into()].iter_mut().for_each(|lanes| add_scaled(lanes, slope, 1.0));
        }
    }
}
