//! An exact search for a win against every defence, and all ranks and bombs that fit one view.
//!
//! It searches views and not positions, so a strategy that it finds uses only what has been seen.

use fogtable_rules::army::{Rank, RankSet, Side};

use super::forecast::{Forecast, Sequel};
use super::knowledge::ends;
use crate::commander::Turn;

/// The most turns of the hunter's that are looked at.
const MOST_TURNS: usize = 16;
/// One find can rule out several squares for the Flag, so a win needs fewer turns than those.
const SPARE_FLAGS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// It is far quicker to look only for this.
    Flag,
    /// Also the capture of the last troops, or shutting the last one in.
    AnyWin,
}

pub(super) struct Prover {
    /// The side that is to win, which need not be the viewer.
    hunter: Side,
    goal: Goal,
    positions_left: u32,
    /// By the turns that are left: the hunter's turn that last won, and the reply that last refuted one.
    killers: [[Option<Turn>; 2]; MOST_TURNS + 1],
}

impl Prover {
    pub(super) const fn new(hunter: Side, goal: Goal, most_positions: u32) -> Self {
        Self { hunter, goal, positions_left: most_positions, killers: [[None; _]; _] }
    }

    /// Whether it gave up, so that a win may have been missed.
    pub(super) const fn is_spent(&self) -> bool {
        self.positions_left == 0
    }

    /// Whether the hunter's `turn` surely wins within `turns` of its own, itself included.
    pub(super) fn wins_with(&mut self, now: &Forecast, turn: Turn, turns: u8) -> bool {
        let Some(later) = turns.min(MOST_TURNS as u8).checked_sub(1) else { return false };
        let is_decisive = ends(turn).is_some_and(|(_, to)| now.flags(self.hunter.enemy()).has(to));
        if later == 0 && !is_decisive && !self.is_endgame(now, turns) {
            return false;
        }
        now.sequels(turn).all(|sequel| match sequel {
            Sequel::FlagTaken => true,
            Sequel::GoesOn(next) => self.wins(&next, later),
        })
    }

    /// Whether the hunter surely wins within `turns` of its own, whoever is to move.
    pub(super) fn wins(&mut self, now: &Forecast, turns: u8) -> bool {
        self.positions_left = self.positions_left.saturating_sub(1);
        if self.is_spent() || now.troops(self.hunter) == 0 {
            return false;
        } else if now.troops(self.hunter.enemy()) == 0 {
            return true;
        } else if now.knowledge.is_too_quiet() || !self.is_within_reach(now, turns) {
            return false;
        }
        let is_hunters_turn = now.knowledge.mover() == self.hunter;
        let killer = self.killers[usize::from(turns)][usize::from(is_hunters_turn)];
        let decisive = match is_hunters_turn {
            true => ordered(now.sure_turns(), killer).find(|&it| self.wins_with(now, it, turns)),
            false => ordered(now.possible_turns(), killer).find(|&it| self.escapes(now, it, turns)),
        };
        self.killers[usize::from(turns)][usize::from(is_hunters_turn)] = decisive.or(killer);
        decisive.is_some() == is_hunters_turn
    }

    /// A quick test that no win is ruled out by.
    pub(super) fn is_within_reach(&self, now: &Forecast, turns: u8) -> bool {
        let flags = now.flags(self.hunter.enemy());
        let troops = now.knowledge.squares(self.hunter, RankSet::MOBILE);
        let has_scouts = !now.knowledge.squares(self.hunter, RankSet::of(Rank::Scout)).is_empty();
        let within_reach = (0..turns).fold(troops, |reach, _| reach | reach.beside());
        let may_strike = within_reach.meets(flags) || has_scouts && turns > 0;
        may_strike && flags.size() as usize <= usize::from(turns) + SPARE_FLAGS
            || self.is_endgame(now, turns)
    }

    fn is_endgame(&self, now: &Forecast, turns: u8) -> bool {
        self.goal == Goal::AnyWin && now.troops(self.hunter.enemy()) <= usize::from(turns) + 1
    }

    fn escapes(&mut self, now: &Forecast, reply: Turn, turns: u8) -> bool {
        now.sequels(reply).any(|sequel| match sequel {
            Sequel::FlagTaken => true,
            Sequel::GoesOn(next) => !self.wins(&next, turns),
        })
    }
}

/// The `killer` first, and then the strikes.
fn ordered(mut turns: Vec<Turn>, killer: Option<Turn>) -> impl Iterator<Item = Turn> {
    turns.sort_by_key(|&turn| (Some(turn) != killer, !matches!(turn, Turn::Strike { .. })));
    turns.into_iter()
}
