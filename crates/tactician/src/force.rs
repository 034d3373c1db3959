//! One side's pieces, and what its enemy makes of them.

use std::array::from_fn;

use arrayvec::ArrayVec;
use fogtable_rules::army::{Rank, RankSet, Side};
use fogtable_rules::{Bitboard, Square};
use multiversion::multiversion;

use crate::clues::{Clue, Clues};
use crate::mines::Mines;
use crate::net::{LANES, Lanes, add_scaled, dot, product};
use crate::prospects::Prospects;
use crate::soldier::Soldier;
use crate::{Brain, Position, Terms};

const MOST: usize = 40;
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
    pub(crate) turns: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Force {
    /// In the order of the squares that they started on, the fallen too.
    pub(crate) soldiers: ArrayVec<Soldier, MOST>,
    pub(crate) clues: [Clues; MOST],
    /// The odds of each soldier's ranks, before they are made to agree with the counts.
    weights: [Lanes; MOST],
    pub(crate) prospects: [Prospects; MOST],
    /// What each rank's weights are multiplied by, to agree with the counts.
    scales: Lanes,
    /// The soldiers of whom something was learned since the last review, a bit each.
    news: u64,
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
    pub(crate) fn muster(terms: &Terms, position: &Position, side: Side, brain: &Brain) -> Self {
        let (starts, kinds) = (position.pieces(side), terms.army().kinds());
        let enlist = |at| Soldier::new(position.rank_at(at).expect("a piece is there"), at, kinds);
        let mut force = Self {
            soldiers: starts.map(enlist).collect(),
            clues: [Clues::NONE; _],
            weights: [[0.0; _]; _],
            prospects: [Prospects::BLANK; _],
            scales: [1.0; _],
            news: 0,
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
            force.note(n, Clue::home(terms.field(), side, start), brain);
        }
        force.take_ranks(position, side);
        force
    }

    /// Gives the standing soldiers the ranks that they have in `position`.
    pub(crate) fn take_ranks(&mut self, position: &Position, side: Side) {
        (self.troops, self.counts) = (Bitboard::EMPTY, [0; _]);
        for square in position.pieces(side) {
            let (n, rank) = (self.at(square), position.rank_at(square).expect("a piece is there"));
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
        from_fn(|n| self.counts.get(n).map_or(0.0, |&count| count.into()))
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
        (soldier.came_from, soldier.square) = (from, to);
        soldier.steps = soldier.steps.saturating_add(1);
        self.posts[to.index()] = n as u8;
        self.troops = (self.troops - Bitboard::of(from)).with(to);
        self.moved = (self.moved - Bitboard::of(from)).with(to);
    }

    pub(crate) fn lose(&mut self, square: Square) {
        let n = self.at(square);
        self.counts[self.soldiers[n].rank.index()] -= 1;
        self.troops -= Bitboard::of(square);
        self.moved -= Bitboard::of(square);
        self.news |= 1 << n;
    }

    pub(crate) fn note(&mut self, n: usize, clue: Clue, brain: &Brain) {
        if self.soldiers[n].seen.only().is_none() && self.clues[n].note(clue, &brain.rows) {
            self.news |= 1 << n;
        }
    }

    /// Notes a clue to each soldier that started on one of `squares`.
    pub(crate) fn note_starters(&mut self, squares: Bitboard, clue: Clue, brain: &Brain) {
        for n in 0..self.soldiers.len() {
            if squares.has(self.soldiers[n].start) {
                self.note(n, clue, brain);
            }
        }
    }

    /// The enemy learns that soldier `n` has one of the ranks `seen`, and an onlooker of `public`.
    pub(crate) fn show(&mut self, n: usize, seen: RankSet, public: RankSet) {
        let soldier = &mut self.soldiers[n];
        self.news |= u64::from(!soldier.seen.is_within(seen)) << n;
        (soldier.seen, soldier.public) = (soldier.seen & seen, soldier.public & public);
    }

    /// The enemy forgets all but that soldier `n` has one of `ranks`.
    pub(crate) fn blur(&mut self, n: usize, ranks: RankSet) {
        self.soldiers[n].seen = ranks;
        self.news |= 1 << n;
    }

    /// The odds of soldier `n`'s ranks, as of the last review.
    #[inline(always)]
    pub(crate) fn odds(&self, n: usize) -> Lanes {
        let scale = 1.0 / dot(&self.weights[n], &self.scales);
        product(&product(&self.weights[n], &self.scales), &[scale; _])
    }

    /// Brings the enemy's beliefs up to date, by `rounds` of scaling them toward the counts.
    /// Says whether there was any news.
    pub(crate) fn review(&mut self, terms: &Terms, standing: Bitboard, rounds: usize) -> bool {
        let has_news = self.news != 0;
        if has_news {
            review(self, terms, standing, rounds);
        }
        has_news
    }

    /// Calls for a review, for news that is of no one soldier.
    pub(crate) const fn stir(&mut self) {
        self.news |= 1 << MOST;
    }

    /// Scales the ranks' odds toward adding up to what the known soldiers leave of the army.
    #[inline(always)]
    fn balance(&mut self, terms: &Terms, rounds: usize) {
        let army = terms.army();
        let mut left: Lanes = from_fn(|n| Rank::ALL.get(n).map_or(0, |&r| army.count(r)) as f32);
        let mut strangers = ArrayVec::<usize, MOST>::new();
        for (n, soldier) in self.soldiers.iter().enumerate() {
            match soldier.seen.only() {
                Some(rank) => left[rank.index()] -= 1.0,
                None => strangers.push(n),
            }
        }
        for _ in 0..rounds {
            let mut totals = [0.0; LANES];
            for weights in strangers.iter().map(|&n| &self.weights[n]) {
                add_scaled(&mut totals, weights, 1.0 / dot(weights, &self.scales));
            }
            self.scales = from_fn(|n| (left[n] / (totals[n] + 1e-12)).clamp(1e-9, 1e6));
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn review(force: &mut Force, terms: &Terms, standing: Bitboard, rounds: usize) {
    let news = std::mem::take(&mut force.news);
    for (n, soldier) in force.soldiers.iter().enumerate().filter(|(n, _)| news >> n & 1 == 1) {
        force.weights[n] = [0.0; _];
        for rank in soldier.seen.iter().map(Rank::index) {
            force.weights[n][rank] = libm::expf(force.clues[n].evidence[rank].clamp(-9.0, 9.0));
        }
    }
    force.balance(terms, rounds);
    let (matchups, mut expected) = (terms.matchups(), [0.0; LANES]);
    for square in standing {
        let n = force.at(square);
        let (odds, before) = (force.odds(n), &force.prospects[n].odds);
        add_scaled(&mut expected, &odds, 1.0);
        let shifts: u32 =
            (0..LANES).map(|n| u32::from((odds[n] - before[n]).abs() > NOTICEABLE)).sum();
        if shifts > 0 || news >> n & 1 == 1 {
            force.prospects[n] = Prospects::new(&force.soldiers[n], odds, matchups);
        }
    }
    force.expected = expected;
}
