use rand::RngExt;

use super::{Edition, Turn};
use crate::army::Rank;
use crate::{Bitboard, Direction, Random, Square};

const WAYS: usize = Direction::ORTHOGONAL.len();
const MOST_SCOUTS: usize = Edition::Classic.army().count(Rank::Scout);

/// Some of one side's turns, kept as the sets of squares that they go to.
#[derive(Clone, Debug)]
pub struct Turns {
    /// Where the other pieces step in each orthogonal direction, and then where each Scout goes.
    groups: [Bitboard; WAYS + MOST_SCOUTS],
    scouts: [Square; MOST_SCOUTS],
    group_count: usize,
    enemies: Bitboard,
}

impl Turns {
    /// The steps of `walkers` onto `open` squares, of which those onto `enemies` are attacks.
    #[inline]
    pub(super) fn steps(walkers: Bitboard, open: Bitboard, enemies: Bitboard) -> Self {
        let mut groups = [Bitboard::EMPTY; _];
        for (group, direction) in groups.iter_mut().zip(Direction::ORTHOGONAL) {
            *group = walkers.shifted(direction) & open;
        }
        Self { groups, scouts: [Square::new(0, 0); _], group_count: WAYS, enemies }
    }

    #[inline]
    pub(super) const fn add_scout(&mut self, from: Square, targets: Bitboard) {
        self.scouts[self.group_count - WAYS] = from;
        self.groups[self.group_count] = targets;
        self.group_count += 1;
    }

    /// Takes out the turns of the piece on `from` to `barred`.
    pub(super) fn bar(&mut self, from: Square, barred: Bitboard) {
        let (steps, runs) = self.groups.split_at_mut(WAYS);
        for (targets, direction) in steps.iter_mut().zip(Direction::ORTHOGONAL) {
            *targets -= barred & Bitboard::of(from).shifted(direction);
        }
        for (targets, _) in runs.iter_mut().zip(self.scouts).filter(|&(_, scout)| scout == from) {
            *targets -= barred;
        }
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.groups.iter().all(|targets| targets.is_empty())
    }

    /// Each of them.
    pub fn iter(&self) -> impl Iterator<Item = Turn> {
        (0..self.group_count).flat_map(move |n| self.groups[n].map(move |to| self.turn(n, to)))
    }

    /// Any one, each with the same odds.
    #[inline]
    pub fn choose(&self, random: &mut Random) -> Option<Turn> {
        let (mut starts, mut count) = ([u32::MAX; WAYS + MOST_SCOUTS], 0);
        for (start, targets) in starts.iter_mut().zip(&self.groups[..self.group_count]) {
            *start = count;
            count += targets.size();
        }
        let place = random.random_range(0..count.max(1));
        let group = starts.iter().filter(|&&start| start <= place).count() - 1;
        let to = { self.groups[group] }.nth((place - starts[group]) as usize)?;
        Some(self.turn(group, to))
    }

    #[inline]
    fn turn(&self, group: usize, to: Square) -> Turn {
        let from = match Direction::ORTHOGONAL.get(group) {
            Some(&direction) => to.before(direction),
            None => self.scouts[group - WAYS],
        };
        Turn { from, to, is_attack: self.enemies.has(to) }
    }
}

impl Default for Turns {
    fn default() -> Self {
        Self::steps(Bitboard::EMPTY, Bitboard::EMPTY, Bitboard::EMPTY)
    }
}
