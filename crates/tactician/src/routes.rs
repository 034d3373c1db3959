//! How far each square is from what each rank of troop might want, round what is in the way.
//!
//! All ranks and goals are swept together, a byte each, which is what makes it cheap enough to do
//! at every turn of a search.

use fogtable_rules::army::Rank;
use fogtable_rules::{Bitboard, Square};

use crate::Battle;
use crate::geometry::beside;
use crate::net::LANES;
use crate::prospects::{FAR, GOALS, Steps};
use crate::variant::TROOPS;

/// The slots of one row, as [`Square::index`] counts them.
const STRIDE: usize = Square::new(0, 1).index();
/// The board, with a blank row below and above.
const SLOTS: usize = Square::SLOTS + 2 * STRIDE;
/// Each round of sweeps lets a route turn back on itself once more.
const ROUNDS: usize = 2;
/// The steps that it takes for a comrade to get out of the way, and to pass.
const PAST_A_COMRADE: u8 = 3;

/// A place that every rank may head for. Each takes a spare lane of the first goal.
#[derive(Clone, Copy)]
pub(crate) enum Landmark {
    OwnFlag,
    /// The enemy that is nearest to it.
    Intruder,
    /// The side's own strongest troop.
    Strongest,
}

/// Steps to each goal, for each rank.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Distances([Steps; GOALS]);

impl Distances {
    const FAR: Self = Self([[FAR; _]; _]);

    #[inline(always)]
    pub(crate) const fn goal(&self, goal: usize, rank: Rank) -> u8 {
        self.0[goal][rank.index()]
    }

    #[inline(always)]
    pub(crate) const fn to(&self, landmark: Landmark) -> u8 {
        self.0[0][TROOPS + landmark as usize]
    }

    #[inline(always)]
    fn combine(mut self, other: &Self, by: impl Fn(u8, u8) -> u8) -> Self {
        let pairs = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        pairs.for_each(|(own, &other)| *own = by(*own, other));
        self
    }
}

/// For the mover, the distances by way of a step onto each square.
pub(crate) struct Routes {
    by_way_of: [Distances; SLOTS],
    tolls: [Steps; SLOTS],
}

impl Routes {
    pub(crate) const fn new() -> Self {
        Self { by_way_of: [Distances::FAR; _], tolls: [[FAR; _]; _] }
    }

    #[inline(always)]
    pub(crate) const fn by_way_of(&self, square: Square) -> &Distances {
        &self.by_way_of[square.index() + STRIDE]
    }

    /// The distances for a piece that stands on `square`.
    #[inline(always)]
    pub(crate) fn from(&self, square: Square) -> Distances {
        let at = square.index() + STRIDE;
        let others = [at + 1, at - STRIDE, at + STRIDE].into_iter();
        others.fold(self.by_way_of[at - 1], |best, n| best.combine(&self.by_way_of[n], u8::min))
    }

    /// `landmarks` are in the order of [`Landmark`].
    #[inline(always)]
    pub(crate) fn chart(&mut self, battle: &Battle, landmarks: [Option<Square>; 3]) {
        self.lay_out(battle);
        for (lane, square) in landmarks.into_iter().enumerate() {
            square.inspect(|at| self.by_way_of[at.index() + STRIDE].0[0][TROOPS + lane] = 1);
        }
        for _ in 0..ROUNDS {
            let mut last = Distances::FAR;
            for at in STRIDE..SLOTS - STRIDE {
                last = self.relax(at, last, at - STRIDE);
            }
            for at in (STRIDE..SLOTS - STRIDE).rev() {
                last = self.relax(at, last, at + STRIDE);
            }
        }
    }

    #[inline(always)]
    fn relax(&mut self, at: usize, last: Distances, other: usize) -> Distances {
        let onward = last.combine(&self.by_way_of[other], u8::min);
        let best = onward.combine(&Distances([self.tolls[at]; _]), u8::saturating_add);
        self.by_way_of[at] = best.combine(&self.by_way_of[at], u8::min);
        self.by_way_of[at]
    }

    /// Sets the goals, and the toll of each square.
    #[inline(always)]
    fn lay_out(&mut self, battle: &Battle) {
        let side = battle.position.mover();
        let empty = battle.empty();
        let own = &battle.forces[side];
        let enemy = &battle.forces[side.enemy()];
        let enemies = battle.position.pieces(side.enemy());
        let tolls = &mut self.tolls;
        tolls.fill([FAR; _]);
        self.by_way_of.fill(Distances::FAR);
        empty.for_each(|at| tolls[at.index() + STRIDE] = [1; _]);
        { own.troops }.for_each(|at| tolls[at.index() + STRIDE] = [PAST_A_COMRADE; _]);
        for at in enemies {
            let prospects = enemy.prospects(at);
            self.by_way_of[at.index() + STRIDE] = Distances(prospects.lures);
            tolls[at.index() + STRIDE] = prospects.tolls;
            for near in beside(at) & (empty | own.troops) {
                add(&mut tolls[near.index() + STRIDE], &prospects.berths);
            }
        }
        let minefield = if battle.variant.is_electronic() {
            battle.variant.field().home(side.enemy())
        } else {
            Bitboard::EMPTY
        };
        for at in minefield {
            let risk = enemy.mines.odds(at);
            let mut detour = [if risk < 1.0 { (risk * 12.0) as u8 } else { FAR }; LANES];
            detour[Rank::Miner.index()] = 0;
            add(&mut tolls[at.index() + STRIDE], &detour);
        }
    }
}

#[inline(always)]
fn add(steps: &mut Steps, more: &Steps) {
    steps.iter_mut().zip(more).for_each(|(steps, &more)| *steps = steps.saturating_add(more));
}
