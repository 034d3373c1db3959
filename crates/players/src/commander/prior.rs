//! The logits that a choice starts from: the policy's, and common sense about pieces of known rank.
//!
//! The policy now and then overlooks a piece that hangs, which no club player would.

use fogtable_rules::army::{Rank, RankSet};
use fogtable_rules::{Bitboard, Square};
use fogtable_tactician::Choice;

use super::{InfoState, Turn};

/// What taking or saving a piece adds to a logit, from the highest rank down. The rest add nothing.
const STAKES: [f32; 5] = [16.0, 16.0, 14.0, 4.0, 2.0];

/// The policy's logit for `choice`, and `alertness` times what plainly hangs on it.
pub(super) fn logit(info: &InfoState, choice: &Choice, alertness: f32) -> f32 {
    choice.logit + alertness * stake(info, choice.turn).unwrap_or(0.0)
}

/// For a turn that takes a known weaker piece, or flees from a known stronger one, to a square where
/// no known stronger one can take it back.
fn stake(info: &InfoState, turn: Turn) -> Option<f32> {
    let (Turn::Move { from, to } | Turn::Strike { from, to }) = turn else { return None };
    let known = |square: Square| info.roster.at(square)?.ranks.only();
    let beats = |attacker: Rank, defender: Rank| {
        RankSet::MOBILE.has(attacker)
            && info.roster.army().clash(attacker, defender).attacker_survives()
    };
    let rank = known(from)?;
    let predators = info.roster.squares(info.side.enemy(), RankSet::matching(|it| beats(it, rank)));
    let is_in_reach = |square| Bitboard::of(square).beside().meets(predators);
    let spies = info.roster.squares(info.side, RankSet::of(Rank::Spy));
    let at_stake = match turn {
        Turn::Strike { .. } => known(to).filter(|&prey| beats(rank, prey))?,
        // A Spy at its side makes it bait.
        _ if Bitboard::of(from).beside().meets(spies) => return None,
        _ => is_in_reach(from).then_some(rank)?,
    };
    STAKES.get(at_stake.index()).copied().filter(|_| !is_in_reach(to))
}
