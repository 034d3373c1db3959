//! Puzzles of Four-in-a-Row, and of Fox and Geese.

use fogtable_catalog::{AnyGame, Ruleset};
use fogtable_players::{Effort, Strength};
use fogtable_rules::{Random, Seat, fox};
use rand::RngExt;

use crate::proof::Proof;
use crate::puzzle::{Puzzle, Theme};

/// One action in so many is by chance, so that no two games are alike.
const RANDOM_EVERY: u32 = 6;

pub fn mine(rules: &Ruleset, random: &mut Random) -> Option<Puzzle> {
    let mut game = AnyGame::new(rules, None);
    let mut positions = Vec::new();
    while let Some(&seat) = game.to_act().first() {
        positions.push(game.clone());
        let sight = game.sight(seat);
        let action = match random.random_ratio(1, RANDOM_EVERY) {
            true => sight.random_action(random),
            false => sight.choose(&Effort::new(Strength::default(), random.random())),
        };
        game.act(seat, &action?).ok()?;
    }
    let is_four = rules.listing().id == "four";
    let turns = random.random_range(2..=if is_four { 5 } else { 7 });
    let mut late = positions.iter().rev().take(4 * usize::from(turns));
    let (game, proof) = late.find_map(|game| Some((game, Proof::find(game, turns..=turns)?)))?;
    let themes = match proof.solver {
        _ if is_four => themes_of_four(&proof),
        fox::FOX => vec![Theme::Breakthrough],
        _ => vec![Theme::Trap],
    };
    Puzzle::new(game, &proof, themes)
}

fn themes_of_four(proof: &Proof) -> Vec<Theme> {
    let threats_of = |(game, action): &(AnyGame, String)| threats(game, proof.solver, action);
    let finish = match threats_of(&proof.line[proof.line.len() - 2]) {
        0 => Theme::Zugzwang,
        1 => Theme::StackedThreats,
        _ => Theme::DoubleThreat,
    };
    let is_quiet = proof.turns > 2 && threats_of(&proof.line[0]) == 0;
    [finish].into_iter().chain(is_quiet.then_some(Theme::QuietMove)).collect()
}

/// In how many columns `solver` would win after `action`, if the reply were in another.
fn threats(game: &AnyGame, solver: Seat, action: &str) -> usize {
    let wins = |reply: &str, column: &str| {
        let mut game = game.clone();
        let plays = [(solver, action), (solver.other(), reply), (solver, column)];
        plays.into_iter().all(|(seat, action)| game.act(seat, action).is_ok())
            && game.outcome().is_some_and(|outcome| outcome.winner.is_some())
    };
    let columns = game.legal(solver);
    let is_threat = |column: &&String| columns.iter().any(|it| it != *column && wins(it, column));
    columns.iter().filter(is_threat).count()
}
