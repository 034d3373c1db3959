//! Takes a turn into the forces: who moved and fell, and what that showed to whom.
//!
//! A view's roster deduces more, by elimination, but too slowly to do at every turn of a search.

use fogtable_rules::army::{Clash, Rank, RankSet, Side};
use fogtable_rules::electronic::{Bomb, Report, Turn, class};
use fogtable_rules::{Bitboard, Square};

use crate::clues::{Clue, Sign};
use crate::geometry::{advance, around, beside, rings};
use crate::position::actor_survives;
use crate::{Battle, Variant};

/// `side` has just played the turn of `report`.
pub(crate) fn take_in(battle: &mut Battle, side: Side, report: &Report) {
    match report.turn {
        Turn::Probe { target } => {
            let force = &battle.forces[side.enemy()];
            let answer = class(force.soldier(target).rank);
            let ranks = RankSet::matching(|rank| class(rank) == answer);
            show(battle, side.enemy(), target, ranks, ranks);
        }
        Turn::Move { from, to } | Turn::Strike { from, to } => {
            let is_run = from.steps_to(to) > 1;
            let ranks = if is_run { RankSet::of(Rank::Scout) } else { RankSet::MOBILE };
            show(battle, side, from, ranks, ranks);
            arrive(battle, side, from, to, report);
        }
        Turn::MoveAndStrike { from, via, to } => {
            show(battle, side, from, RankSet::of(Rank::Scout), RankSet::of(Rank::Scout));
            tread(battle, side.enemy(), via, None);
            arrive(battle, side, from, to, report);
        }
    }
}

fn arrive(battle: &mut Battle, side: Side, from: Square, to: Square, report: &Report) {
    battle.forces[side].march(from, to);
    if let Some(clash) = report.clash {
        fight(battle, side, to, clash);
    }
    let rests = matches!(report.clash, None | Some(Clash::AttackerWins | Clash::SpyWins));
    if let Variant::Electronic(options) = battle.variant
        && rests
    {
        tread(battle, side.enemy(), to, report.bomb);
        let ranks = match report.bomb {
            None => RankSet::ANY,
            Some(Bomb::Exploded) if !options.skill.shows_rank(false) => {
                RankSet::all_but(Rank::Miner)
            }
            Some(_) => RankSet::of(battle.forces[side].soldier(to).rank),
        };
        show(battle, side, to, ranks, ranks);
    }
    if !actor_survives(report) {
        battle.forces[side].lose(to);
    }
}

/// Each side learns what it may from `side`'s attack on `square`.
fn fight(battle: &mut Battle, side: Side, square: Square, clash: Clash) {
    let sides = [side, side.enemy()];
    let fighters = sides.map(|side| *battle.forces[side].soldier(square));
    let is_shown = battle.variant.shows(fighters[0].rank, clash);
    let truth = fighters.map(|fighter| RankSet::of(fighter.rank));
    let announced = |n: usize, otherwise| if is_shown[n] { truth[n] } else { otherwise };
    let army = battle.variant.army();
    let public = army.fighters(clash, [0, 1].map(|n| announced(n, fighters[n].public)));
    for (n, side) in sides.into_iter().enumerate() {
        // The enemy knows its own piece.
        let mut known = truth;
        known[n] = announced(n, RankSet::ANY);
        show(battle, side, square, army.fighters(clash, known)[n], public[n]);
    }
    if !clash.defender_survives() {
        battle.forces[side.enemy()].lose(square);
    }
}

/// Narrows what is known of `side`'s soldier on `square`, which tells of those that started near it.
fn show(battle: &mut Battle, side: Side, square: Square, seen: RankSet, public: RankSet) {
    let force = &mut battle.forces[side];
    let before = force.soldier(square).public;
    force.show(force.at(square), seen, public);
    let after = force.soldier(square).public;
    if after == before {
        return;
    }
    let start = force.soldier(square).start;
    let field = battle.variant.field();
    let depth = advance(side, start) as u8;
    let row = field.row(side, depth);
    let mut note = |squares, sign| force.note_starters(squares, Clue::sign(sign));
    if after.is_within(RankSet::MOBILE) && !before.is_within(RankSet::MOBILE) {
        note(beside(start), Sign::BesideTroop);
        note(row, Sign::InTroopsRow);
    }
    match after.only() {
        Some(Rank::Bomb) => {
            let behind = depth.checked_sub(1).map_or(Bitboard::EMPTY, |it| field.row(side, it));
            note(beside(start) - behind, Sign::BesideBomb);
            note(beside(start) & behind, Sign::BehindBomb);
            note(rings(start)[2], Sign::AslantBomb);
            note(row, Sign::InBombsRow);
        }
        Some(Rank::Commander | Rank::General) => {
            note(around(start), Sign::BesideChief);
            note(row, Sign::InOfficersRow);
        }
        Some(Rank::Colonel | Rank::Major) => note(row, Sign::InOfficersRow),
        _ => {}
    }
}

/// An enemy of `owner` has come to rest on `square`.
fn tread(battle: &mut Battle, owner: Side, square: Square, bomb: Option<Bomb>) {
    if !battle.variant.field().home(owner).has(square) {
        return;
    }
    let force = &mut battle.forces[owner];
    if !force.mines.tried.has(square) {
        let sign = if bomb.is_some() { Sign::NearMine } else { Sign::NearClear };
        force.note_starters(around(square), Clue::sign(sign));
        for other in (around(square) & force.mines.laid).filter(|_| bomb.is_some()) {
            force
                .note_starters(around(square) & around(other), Clue::sign(Sign::NearTouchingMines));
        }
    }
    let here = Bitboard::of(square);
    force.mines.tried |= here;
    force.mines.found -= here;
    if bomb == Some(Bomb::Exploded) {
        force.mines.found |= here;
    }
    if bomb.is_some() {
        force.mines.laid |= here;
    }
    // The mines' odds are worked out after any change in the beliefs.
    force.beliefs.invalidate(0);
}
