//! Watches a turn for clues, before the forces take it in.

use fogtable_rules::army::{PerSide, Side};
use fogtable_rules::electronic::Turn;
use fogtable_rules::{Bitboard, Square};

use crate::Battle;
use crate::clues::{Clue, Conduct, Sign};
use crate::force::{Force, Trail};
use crate::geometry::{advance, beside, two_off};

/// A piece that could move and never has is noted once in so many of its side's turns.
const IDLE_TURNS: u32 = 30;
/// The rows of a side's half of the board.
const HALF: usize = 5;

pub(crate) fn observe(battle: &mut Battle, side: Side, turn: Turn) {
    let empty = battle.empty();
    let [friends, enemies] = [side, side.enemy()].map(|side| battle.position.pieces(side));
    let PerSide { red, blue } = &mut battle.forces;
    let (own, enemy) = if side == Side::Red { (red, &*blue) } else { (blue, &*red) };
    own.trail.turns += 1;
    let (Turn::Move { from, to }
    | Turn::Strike { from, to }
    | Turn::MoveAndStrike { from, to, .. }) = turn
    else {
        return;
    };
    let n = own.at(from);
    let soldier = own.soldiers[n];
    let bystanders = friends - Bitboard::of(to);
    let is_move = matches!(turn, Turn::Move { .. });
    let newcomer = enemy.trail.movers[0].filter(|&square| enemies.has(square));
    own.trail =
        extend(own.trail, side, [soldier.came_from, from, to], newcomer.filter(|_| is_move));

    let note = |n, conduct, enemies: Bitboard, own: &mut Force| {
        enemies.for_each(|at| own.note(n, Clue::conduct(conduct, enemy.soldier(at).look())));
    };
    if let Some(newcomer) = newcomer.filter(|&square| square != to) {
        for stayer in beside(newcomer) & bystanders {
            note(own.at(stayer), Conduct::Stood, Bitboard::of(newcomer), own);
        }
    }
    if is_move {
        let near = |square| beside(square) | two_off(square);
        note(n, Conduct::Approached, beside(to) & enemies, own);
        note(n, Conduct::Neared, (two_off(to) & enemies) - near(from), own);
        note(n, Conduct::Fled, beside(from) & enemies, own);
        note(n, Conduct::Withdrew, (two_off(from) & enemies) - near(to), own);
    } else {
        note(n, Conduct::Struck, Bitboard::of(to), own);
    }

    if !soldier.has_moved() {
        let pioneers = own.soldiers.iter().filter(|soldier| soldier.has_moved()).count();
        own.note(n, Clue::first_step(pioneers));
    }
    if matches!(soldier.steps, 2 | 5 | 11 | 23) {
        own.note(n, Clue::sign(Sign::Walked));
    }
    let enemy_home = battle.variant.field().home(side.enemy());
    if enemy_home.has(to) && !enemy_home.has(from) {
        own.note(n, Clue::sign(Sign::Invaded));
    }
    if own.trail.turns.is_multiple_of(IDLE_TURNS) {
        let idlers = (bystanders - own.moved) & empty.beside();
        own.note_starters(idlers, Clue::sign(Sign::Idled));
    }
}

/// `quarry` is the enemy that had just moved.
fn extend(
    trail: Trail,
    side: Side,
    [came_from, from, to]: [Square; 3],
    quarry: Option<Square>,
) -> Trail {
    let is_same_piece = trail.movers[0] == Some(from);
    let streak = |goes_on: bool, count: u8| if goes_on { count.saturating_add(1) } else { 0 };
    Trail {
        movers: [Some(to), trail.movers[usize::from(is_same_piece)]],
        shuttles: streak(is_same_piece && to == came_from, trail.shuttles),
        chases: streak(quarry.is_some_and(|quarry| beside(to).has(quarry)), trail.chases),
        turns_at_home: streak(advance(side, to) < HALF, trail.turns_at_home),
        turns: trail.turns,
    }
}
