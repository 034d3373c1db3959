use std::array::from_fn;

use fogtable_rules::army::{PerSide, Rank, RankSet, Side};
use fogtable_rules::electronic::{Report, Turn};
use fogtable_rules::{Bitboard, Ending, Outcome, Square};

use crate::force::Force;
use crate::sinkhorn::ROUNDS_AFRESH;
use crate::{Gradient, Leap, Position, Variant, Weights, conduct, disclosure, mines};

/// The most quiet turns that the networks count on having before a draw.
pub const PATIENCE: u32 = 100;

/// The rounds of Sinkhorn scaling that follow a turn.
const ROUNDS_A_TURN: usize = 3;

/// A position, true or guessed, with what each side knows and believes of the other.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) variant: Variant,
    pub(crate) position: Position,
    pub(crate) forces: PerSide<Force>,
    /// The quiet turns that are left before a draw.
    pub(crate) clock: u32,
}

impl Battle {
    /// The battle that begins with `position`.
    pub fn new(variant: Variant, position: Position, weights: &Weights) -> Self {
        Self::muster(variant, position).replay([], weights)
    }

    /// The battle that `history` makes of the opening `position`. The `stranger` may be like nobody
    /// whom the network has met, so the beliefs about that side have their trust to earn. With a
    /// `leap`, the history begins there.
    pub fn with_stranger(
        variant: Variant,
        position: Position,
        stranger: Side,
        leap: Option<Leap>,
        history: impl IntoIterator<Item = Turn>,
        weights: &Weights,
    ) -> Self {
        let mut battle = Self::muster(variant, position);
        battle.forces[stranger].beliefs.doubt(&variant, weights);
        leap.inspect(|leap| leap.take(&mut battle));
        battle.replay(history, weights)
    }

    fn muster(variant: Variant, position: Position) -> Self {
        let forces = PerSide::from_fn(|side| Force::muster(&variant, &position, side));
        Self { variant, position, forces, clock: PATIENCE }
    }

    fn replay(mut self, history: impl IntoIterator<Item = Turn>, weights: &Weights) -> Self {
        self.update_beliefs(weights, ROUNDS_AFRESH / 4);
        for turn in history {
            // Until the end, the beliefs are needed only to be scored.
            if self.may_disclose(turn) {
                self.update_beliefs(weights, ROUNDS_A_TURN);
            }
            self.step(turn);
        }
        self.update_afresh(weights);
        self
    }

    /// The game and its options.
    pub const fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Where everything stands.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The squares of `side`'s pieces that have moved.
    pub fn moved(&self, side: Side) -> Bitboard {
        self.forces[side].moved
    }

    /// How the game has ended, if it has, or if the clock has run out.
    pub fn outcome(&self) -> Option<Outcome<Side>> {
        let timed_out = Outcome { winner: None, reason: Ending::Quiet };
        self.position.outcome().or((self.clock == 0).then_some(timed_out))
    }

    /// Leaves so many quiet turns before a draw, until the next fight.
    pub fn set_clock(&mut self, turns: u32) {
        self.clock = turns.min(PATIENCE);
    }

    /// Plays a legal turn.
    pub fn play(&mut self, turn: Turn, weights: &Weights) -> Report {
        let report = self.step(turn);
        for side in Side::BOTH {
            let force = &mut self.forces[side];
            if force.beliefs.update(&force.soldiers, &self.variant, weights, ROUNDS_A_TURN) {
                self.update_prospects(side, weights);
            }
        }
        report
    }

    /// Takes `side`'s pieces off `squares` in full view, as a handicap does. The Flag must stay.
    pub fn remove(&mut self, side: Side, squares: Bitboard, weights: &Weights) {
        let force = &mut self.forces[side];
        for square in squares {
            let n = force.at(square);
            force.soldiers[n].public = RankSet::of(force.soldiers[n].rank);
            force.set_seen(n, force.soldiers[n].public);
            force.lose(square);
            self.position.remove(side, square);
        }
        self.update_afresh(weights);
    }

    /// Swaps the position for another guess at the same one. What each side believes stays.
    pub fn suppose(&mut self, position: Position) {
        self.position = position;
        Side::BOTH.into_iter().for_each(|side| self.forces[side].take_ranks(&position, side));
    }

    /// `side`'s enemy comes to think that its pieces, in the order of their ids, have `ranks`.
    pub fn convince(
        &mut self,
        side: Side,
        ranks: impl IntoIterator<Item = RankSet>,
        weights: &Weights,
    ) {
        (0..).zip(ranks).for_each(|(n, ranks)| self.forces[side].set_seen(n, ranks));
        self.update_afresh(weights);
    }

    /// The odds that `side`'s enemy gives its pieces' ranks, in the order of their ids.
    pub fn odds(&self, side: Side) -> impl Iterator<Item = [f32; Rank::COUNT]> {
        let force = &self.forces[side];
        let odds = (0..force.soldiers.len()).map(|n| force.beliefs.odds(n));
        odds.map(|odds| from_fn(|rank| odds[rank]))
    }

    /// The odds that `side`'s enemy gives to a bomb under `square`.
    pub fn mine_odds(&self, side: Side, square: Square) -> f32 {
        self.forces[side].mines.odds(square)
    }

    /// How likely `side` was to bury a bomb under `square`, beside others, with its Flag on `flag`.
    pub fn mine_likelihood(
        &self,
        side: Side,
        square: Square,
        flag: Square,
        weights: &Weights,
    ) -> f32 {
        self.forces[side].mines.likelihood(side, square, flag, weights)
    }

    /// Adds to `gradient` the slope of the log-loss of the beliefs about `side`. Returns that loss,
    /// and the number of hidden pieces that it is summed over.
    pub fn learn_beliefs(
        &self,
        side: Side,
        weights: &Weights,
        gradient: &mut Gradient,
    ) -> (f32, u32) {
        let force = &self.forces[side];
        let standing = self.position.pieces(side).map(|square| force.at(square));
        let pieces = Vec::from_iter(standing.filter(|&n| force.soldiers[n].seen.only().is_none()));
        let loss = force.beliefs.learn(&force.soldiers, &pieces, weights, gradient);
        let hidden = self.position.mines(side) - force.mines.found;
        if !hidden.is_empty() {
            force.mines.learn(side, force.flag, hidden, weights, gradient);
        }
        (loss, pieces.len() as u32)
    }

    pub(crate) fn empty(&self) -> Bitboard {
        let [red, blue] = Side::BOTH.map(|side| self.position.pieces(side));
        self.variant.field().ground() - red - blue
    }

    /// All turns may, but for a plain step by a piece that has moved before.
    fn may_disclose(&self, turn: Turn) -> bool {
        let side = self.position.mover();
        let Turn::Move { from, to } = turn else { return true };
        let minefield = self.variant.field().home(side.enemy());
        from.steps_to(to) > 1
            || !self.forces[side].moved.has(from)
            || self.variant.is_electronic() && minefield.has(to)
    }

    fn step(&mut self, turn: Turn) -> Report {
        let report = self.position.play(turn);
        let side = self.position.mover().enemy();
        let is_quiet = self.position.quiet_turns() > 0;
        self.clock = if is_quiet { self.clock.saturating_sub(1) } else { PATIENCE };
        conduct::observe(self, side, report.turn);
        disclosure::take_in(self, side, &report);
        report
    }

    fn update_beliefs(&mut self, weights: &Weights, rounds: usize) {
        for side in Side::BOTH {
            let force = &mut self.forces[side];
            force.beliefs.update(&force.soldiers, &self.variant, weights, rounds);
        }
    }

    fn update_afresh(&mut self, weights: &Weights) {
        Side::BOTH.into_iter().for_each(|side| self.forces[side].beliefs.invalidate(0));
        self.update_beliefs(weights, ROUNDS_AFRESH);
        Side::BOTH.into_iter().for_each(|side| self.update_prospects(side, weights));
    }

    fn update_prospects(&mut self, side: Side, weights: &Weights) {
        let standing = self.position.pieces(side);
        self.forces[side].update_prospects(standing, self.variant.matchups());
        if self.variant.is_electronic() {
            mines::survey(&mut self.forces[side], side, standing, weights);
        }
    }
}
