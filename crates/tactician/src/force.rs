//! One side's pieces, and what its enemy makes of them.

use arrayvec::ArrayVec;
use fogtable_rules::army::{Piece, Rank, RankSet, Side};
use fogtable_rules::{Bitboard, Square};
use multiversion::multiversion;

use crate::beliefs::Beliefs;
use crate::clues::{Clue, Clues};
use crate::mines::Mines;
use crate::net::{LANES, Lanes, add_scaled};
use crate::prospects::Prospects;
use crate::soldier::Soldier;
use crate::variant::Matchups;
use crate::{Position, Variant, sinkhorn};

pub(crate) const MOST_PIECES: usize = 40;
/// A change in the odds smaller than this is not worth working out the prospects again.
const NOTICEABLE: f32 = 0.01;

/// The last turns of one side.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trail {
    /// The squares that its last two movers stand on, the later first.
    pub(crate) movers: [Option<Square>; 2],
    /// How many times in a row the last one has turned back.
    pub(crate) shuttles: u8,
    /// How many turns in a row have ended beside the enemy that had just moved.
    pub(crate) chases: u8,
    /// How many turns in a row have ended in the side's own half.
    pub(crate) turns_at_home: u8,
    pub(crate) turns: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Force {
    /// In the order of the squares that they started on, the fallen too.
    pub(crate) soldiers: ArrayVec<Soldier, MOST_PIECES>,
    /// The enemy's.
    pub(crate) beliefs: Beliefs,
    pub(crate) prospects: [Prospects; MOST_PIECES],
    /// The soldiers that have shown something since their prospects were worked out, a bit each.
    exposed: u64,
    /// Which soldier stands on each square, where one does.
    posts: [u8; Square::SLOTS],
    /// The squares of its pieces that can move.
    pub(crate) troops: Bitboard,
    /// The squares of those that have.
    pub(crate) moved: Bitboard,
    pub(crate) flag: Square,
    /// How many of each rank it truly has left.
    pub(crate) counts: [u8; Rank::COUNT],
    /// How many its enemy expects it to have.
    pub(crate) expected: Lanes,
    pub(crate) mines: Mines,
    pub(crate) trail: Trail,
}

impl Force {
    pub(crate) fn muster(variant: &Variant, position: &Position, side: Side) -> Self {
        let starts = position.pieces(side);
        let kinds = variant.army().kinds();
        let enlist = |at| Soldier::new(position.rank_at(at).expect("a piece is there"), at, kinds);
        let clues = starts.map(|at| Clues::new(variant.field(), side, at, starts));
        let mut force = Self {
            soldiers: starts.map(enlist).collect(),
            beliefs: Beliefs::new(variant, clues.collect()),
            prospects: [Prospects::BLANK; _],
            exposed: 0,
            posts: [0; _],
            troops: Bitboard::EMPTY,
            moved: Bitboard::EMPTY,
            flag: Square::new(0, 0),
            counts: [0; _],
            expected: [0.0; _],
            mines: Mines::NONE,
            trail: Trail::default(),
        };
        for (n, start) in starts.enumerate() {
            force.posts[start.index()] = n as u8;
        }
        force.take_ranks(position, side);
        force
    }

    /// Gives the standing soldiers the ranks that they have in `position`.
    pub(crate) fn take_ranks(&mut self, position: &Position, side: Side) {
        self.troops = Bitboard::EMPTY;
        self.counts = [0; _];
        for square in position.pieces(side) {
            let n = self.at(square);
            let rank = position.rank_at(square).expect("a piece is there");
            self.soldiers[n].rank = rank;
            self.counts[rank.index()] += 1;
            match rank {
                Rank::Flag => self.flag = square,
                Rank::Bomb => {}
                _ => self.troops = self.troops.with(square),
            }
        }
    }

    #[inline(always)]
    pub(crate) fn head_count(&self) -> Lanes {
        sinkhorn::lanes(&self.counts.map(f32::from))
    }

    /// The number of the soldier on `square`.
    #[inline(always)]
    pub(crate) fn at(&self, square: Square) -> usize {
        self.posts[square.index()].into()
    }

    #[inline(always)]
    pub(crate) fn soldier(&self, square: Square) -> &Soldier {
        &self.soldiers[self.at(square)]
    }

    #[inline(always)]
    pub(crate) fn prospects(&self, square: Square) -> &Prospects {
        &self.prospects[self.at(square)]
    }

    pub(crate) fn march(&mut self, from: Square, to: Square) {
        let n = self.at(from);
        let soldier = &mut self.soldiers[n];
        soldier.came_from = from;
        soldier.steps = soldier.steps.saturating_add(1);
        self.posts[to.index()] = n as u8;
        self.troops = (self.troops - Bitboard::of(from)).with(to);
        self.moved = (self.moved - Bitboard::of(from)).with(to);
    }

    /// Puts each soldier where one of `pieces` is, with what has been shown of it.
    pub(crate) fn regroup<'a>(&mut self, pieces: impl Iterator<Item = &'a Piece>) {
        for (n, piece) in pieces.enumerate() {
            self.soldiers[n].steps = piece.moved.into();
            self.soldiers[n].public = piece.public_ranks;
            self.set_seen(n, piece.public_ranks);
            piece.square.inspect(|square| self.posts[square.index()] = n as u8);
            self.moved |= piece.square.filter(|_| piece.moved).into_iter().collect();
        }
    }

    pub(crate) fn lose(&mut self, square: Square) {
        let n = self.at(square);
        self.counts[self.soldiers[n].rank.index()] -= 1;
        self.troops -= Bitboard::of(square);
        self.moved -= Bitboard::of(square);
        self.beliefs.invalidate(n);
    }

    pub(crate) fn note(&mut self, n: usize, clue: Clue) {
        if self.soldiers[n].seen.only().is_none() {
            self.beliefs.note(n, clue);
        }
    }

    /// Notes a clue to each soldier that started on one of `squares`.
    pub(crate) fn note_starters(&mut self, squares: Bitboard, clue: Clue) {
        for n in 0..self.soldiers.len() {
            if squares.has(self.soldiers[n].start) {
                self.note(n, clue);
            }
        }
    }

    /// The enemy learns that soldier `n` has one of the ranks `seen`, and an onlooker of `public`.
    pub(crate) fn show(&mut self, n: usize, seen: RankSet, public: RankSet) {
        let before = self.soldiers[n];
        if !before.seen.is_within(seen) {
            self.beliefs.score(&self.soldiers, n, seen);
            self.set_seen(n, before.seen & seen);
        }
        self.soldiers[n].public = before.public & public;
    }

    /// The enemy comes to think that soldier `n` has one of `ranks`, whatever it knew.
    pub(crate) fn set_seen(&mut self, n: usize, ranks: RankSet) {
        self.soldiers[n].seen = ranks;
        self.beliefs.invalidate(n);
        self.exposed |= 1 << n;
    }

    /// Works out again what the `standing` pieces mean to the enemy, by its beliefs.
    pub(crate) fn update_prospects(&mut self, standing: Bitboard, matchups: &Matchups) {
        update_prospects(self, standing, matchups);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn update_prospects(force: &mut Force, standing: Bitboard, matchups: &Matchups) {
    let mut expected = [0.0; LANES];
    for square in standing {
        let n = force.at(square);
        let odds = force.beliefs.odds(n);
        add_scaled(&mut expected, &odds, 1.0);
        let before = &force.prospects[n].odds;
        let shifts: u32 =
            (0..LANES).map(|n| u32::from((odds[n] - before[n]).abs() > NOTICEABLE)).sum();
        if shifts > 0 || force.exposed >> n & 1 == 1 {
            force.prospects[n] = Prospects::new(&force.soldiers[n], odds, matchups);
        }
    }
    force.expected = expected;
    force.exposed = 0;
}
