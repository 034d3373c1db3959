//! Turns that are never worth weighing.

use fogtable_rules::army::Rank;
use fogtable_rules::electronic::{Turn, TurnList, class};
use fogtable_rules::{Bitboard, Square};

use super::FLAG;
use super::scene::Scene;
use crate::geometry::beside;

/// The board game forbids an endless chase by a rule that a guessed position does not carry.
const LONGEST_CHASE: u8 = 12;
/// Odds above this are a certainty, but for rounding.
const CERTAIN: f32 = 0.9995;

/// Leaves in `turns` those that make some sense, unless none does.
#[inline(always)]
pub(super) fn prune(scene: &Scene, turns: &mut TurnList) {
    let wins = |turn: &Turn| match *turn {
        Turn::Strike { to, .. } => scene.enemy.prospects(to).odds[FLAG] > CERTAIN,
        _ => false,
    };
    if turns.iter().any(wins) {
        return turns.retain(|turn| wins(turn));
    }
    if scene.battle.variant.is_electronic() {
        keep_safest_strikes(scene, turns);
    }
    if !turns.iter().all(|&turn| is_foolish(scene, turn)) {
        turns.retain(|turn| !is_foolish(scene, *turn));
    }
}

#[inline(always)]
fn is_foolish(scene: &Scene, turn: Turn) -> bool {
    let own = scene.own;
    let enemy = scene.enemy;
    let is_hopeless = |from, to| {
        enemy.soldier(to).seen.only().is_some()
            && enemy.prospects(to).loses[own.soldier(from).rank.index()] > CERTAIN
    };
    match turn {
        Turn::Move { from, to } => {
            let chases_on = own.trail.chases >= LONGEST_CHASE
                && !scene.battle.variant.is_electronic()
                && scene.newcomer.is_some_and(|quarry| beside(quarry).has(to));
            chases_on || enemy.mines.found.has(to) && own.soldier(from).rank != Rank::Miner
        }
        Turn::Strike { from, to } => is_hopeless(from, to),
        Turn::MoveAndStrike { from, via, to } => {
            enemy.mines.found.has(via) || is_hopeless(from, to)
        }
        Turn::Probe { target } => class_odds(scene, target).into_iter().any(|odds| odds > 0.98),
    }
}

/// The odds of each answer to a probe.
#[inline(always)]
pub(super) fn class_odds(scene: &Scene, target: Square) -> [f32; 3] {
    let mut answers = [0.0; 3];
    for (rank, odds) in Rank::ALL.into_iter().zip(scene.enemy.prospects(target).odds) {
        answers[usize::from(class(rank)) - 1] += odds;
    }
    answers
}

/// Of a Scout's ways to strike one piece, only the one that risks least on the way matters.
fn keep_safest_strikes(scene: &Scene, turns: &mut TurnList) {
    let risk = |turn: &Turn| match *turn {
        Turn::MoveAndStrike { via, .. } => scene.enemy.mines.odds(via),
        _ => -1.0,
    };
    let mut struck = [Bitboard::EMPTY; Square::SLOTS];
    // The sort is stable, and puts the direct strikes first.
    turns.sort_by(|a, b| risk(a).total_cmp(&risk(b)));
    turns.retain(|turn| match *turn {
        Turn::Strike { from, to } | Turn::MoveAndStrike { from, to, .. } => {
            let is_first = !struck[from.index()].has(to);
            struck[from.index()] |= Bitboard::of(to);
            is_first
        }
        _ => true,
    });
}
