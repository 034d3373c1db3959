//! Puzzles of the army games.

use fogtable_catalog::{AnyGame, History, Play, Ruleset};
use fogtable_players::{Effort, Strength};
use fogtable_rules::army::{Rank, RankSet, Side};
use fogtable_rules::{Bitboard, Ending, Random, Square, classic, electronic};
use rand::RngExt;

use crate::proof::Proof;
use crate::puzzle::{Puzzle, Theme};
use crate::snapshot::Snapshot;

const MOST_TURNS: usize = 1_200;
/// A player goes through a game's whole past at each turn, so after so many it is begun afresh.
const STRETCH: usize = 16;
/// How many plays lead up to a puzzle. They are enough to bring the two-squares rule to bear.
const LEAD_IN: usize = 5;
/// So many of a game's last positions are tried, and before those, one in so many.
const ENDING: usize = 12;
const STRIDE: usize = 5;
/// The most turns of a puzzle, and so the most steps between an attacker and the Flag.
const LONGEST: u8 = 4;

pub fn mine(rules: &Ruleset, random: &mut Random) -> Option<Puzzle> {
    let played = play(rules, random)?;
    let moments = played.windows(LEAD_IN + 1).rev().enumerate();
    let moments = moments.filter(|(back, _)| *back < ENDING || back % STRIDE == 0).take(4 * ENDING);
    let puzzles = moments.flat_map(|(_, window)| {
        let plays = Vec::from_iter(window[..LEAD_IN].iter().map(|(_, play)| play.clone()));
        let solver = window[LEAD_IN].1.seat.into();
        let starts = variations(rules, Snapshot::of(&window[0].0), solver);
        starts.into_iter().filter_map(move |start| puzzle(rules, &start, &plays))
    });
    puzzles.take(3).min_by_key(|puzzle| puzzle.themes[0])
}

/// Each position of a game between two of the weaker strengths, and what was played in it.
fn play(rules: &Ruleset, random: &mut Random) -> Option<Vec<(AnyGame, Play)>> {
    let strengths = [(); 2].map(|()| Strength::ALL[random.random_range(0..3)]);
    let mut game = AnyGame::new(rules, None);
    let mut played = Vec::new();
    while let Some(&seat) = game.to_act().first().filter(|_| played.len() < MOST_TURNS) {
        let action =
            game.sight(seat).choose(&Effort::new(strengths[seat.index()], random.random()))?;
        let before = game.clone();
        game.act(seat, &action).ok()?;
        if game.turns() > 0 {
            played.push((before, Play { seat, action, rolls: Vec::new() }));
        }
        if game.turns() as usize == STRETCH && game.outcome().is_none() {
            game = AnyGame::new(&begin_at(rules, &Snapshot::of(&game))?, None);
        }
    }
    Some(played)
}

fn begin_at(rules: &Ruleset, start: &Snapshot) -> Option<Ruleset> {
    rules.clone().starting_from(&start.to_string()).ok()
}

/// The position as it was, and as it might have been if the solver had found out more.
fn variations(rules: &Ruleset, played: Snapshot, solver: Side) -> Vec<Snapshot> {
    let enemy = solver.enemy();
    let Some(flag) = played.find(enemy, Rank::Flag) else { return Vec::new() };
    let round_flag = Bitboard::of(flag).around();
    let is_electronic = rules.listing().id == "electronic";
    let field = if is_electronic { electronic::FIELD } else { classic::FIELD };
    let mut scouted = played.clone();
    scouted.show(enemy, round_flag | round_flag.beside());
    scouted.show(enemy, Bitboard::of(flag));
    let mut swept = played.clone();
    if is_electronic {
        scouted.sweep(enemy, round_flag & field.home(enemy));
        swept.sweep(enemy, round_flag & field.home(enemy));
    }
    let with_spy = spy_at_hand(&scouted, solver, flag);
    [with_spy, Some(played), is_electronic.then_some(swept), Some(scouted)]
        .into_iter()
        .flatten()
        .collect()
}

/// If the enemy's strongest piece guards its Flag: the same, with the solver's Spy as the troop nearest to it.
fn spy_at_hand(start: &Snapshot, solver: Side, flag: Square) -> Option<Snapshot> {
    let guard =
        start.find(solver.enemy(), Rank::Commander).filter(|at| at.steps_to(flag) <= LONGEST)?;
    let troops = start.pieces.iter().filter(|it| it.side == solver && RankSet::MOBILE.has(it.rank));
    let nearest = *troops.min_by_key(|it| it.square.steps_to(guard))?;
    let mut varied = start.clone();
    varied.show(solver.enemy(), Bitboard::of(guard));
    for piece in varied.pieces.iter_mut().filter(|piece| piece.side == solver) {
        if piece.square == nearest.square {
            piece.rank = Rank::Spy;
        } else if piece.rank == Rank::Spy {
            piece.rank = nearest.rank;
        }
    }
    Some(varied)
}

fn puzzle(rules: &Ruleset, start: &Snapshot, plays: &[Play]) -> Option<Puzzle> {
    let replay = |rules| {
        History { rules: begin_at(rules, start)?, plays: plays.to_vec(), imposed: None }
            .replay()
            .ok()
    };
    let game = replay(rules).filter(|game| game.outcome().is_none())?;
    let now = Snapshot::of(&game);
    let proof = Proof::find(&game, 2..=most_turns(&now)?)?;
    let mut themes = themes(&proof);
    let unbound = rules.clone().with_text("two_squares", "0").ok();
    let wins_unbound = || replay(unbound.as_ref()?)?.sure_wins(proof.solver, proof.turns).finish();
    themes.extend(wins_unbound().filter(Vec::is_empty).map(|_| Theme::TwoSquares));
    Puzzle::new(&game, &proof, themes)
}

/// How long a win is worth looking for, if any is. A long one takes long to rule out among many pieces.
fn most_turns(now: &Snapshot) -> Option<u8> {
    let troops =
        |side| now.pieces.iter().filter(move |it| it.side == side && RankSet::MOBILE.has(it.rank));
    let flag = now.find(now.mover.enemy(), Rank::Flag)?;
    let steps_to = |square: Square| troops(now.mover).map(|it| it.square.steps_to(square)).min();
    let is_cornered = troops(now.mover.enemy()).all(|it| steps_to(it.square) <= Some(3))
        && troops(now.mover.enemy()).count() <= 2;
    let is_in_reach = steps_to(flag)? <= LONGEST || now.find(now.mover, Rank::Scout).is_some();
    let is_sparse = Side::BOTH.into_iter().flat_map(troops).count() <= 7;
    (is_cornered || is_in_reach).then_some(if is_sparse { LONGEST } else { LONGEST - 1 })
}

fn themes(proof: &Proof) -> Vec<Theme> {
    let solver = Side::from(proof.solver);
    let mut themes = Vec::new();
    for (game, action) in &proof.line {
        let now = Snapshot::of(game);
        let squares =
            Vec::from_iter(action.split(['-', 'x']).filter_map(|it| it.parse::<Square>().ok()));
        let (Some(actor), Some(&to)) =
            (squares.first().and_then(|&from| now.on(from)), squares.last())
        else {
            continue;
        };
        let target = now.on(to).map(|piece| piece.rank);
        let army = classic::Edition::Classic.army();
        let holds = [
            (Theme::SpyAndMarshal, actor.rank == Rank::Spy && target == Some(Rank::Commander)),
            (Theme::LongStrike, target.is_some() && actor.square.steps_to(to) > 2),
            (
                Theme::Sacrifice,
                target.is_some_and(|it| !army.clash(actor.rank, it).attacker_survives()),
            ),
            (
                Theme::Miner,
                actor.rank == Rank::Miner
                    && (target == Some(Rank::Bomb) || now.is_mined(solver.enemy(), to)),
            ),
        ];
        themes.extend(holds.into_iter().filter_map(|(theme, holds)| holds.then_some(theme)));
    }
    let start = Snapshot::of(&proof.line[0].0);
    let is_flag_shown =
        start.pieces.iter().any(|it| it.side != solver && it.rank == Rank::Flag && it.is_known);
    match proof.end.outcome().map(|outcome| outcome.reason) {
        Some(Ending::Flag) if !is_flag_shown => themes.push(Theme::DeduceTheFlag),
        Some(Ending::NoMoves) => themes.push(Theme::LastPiece),
        _ => {}
    }
    themes.sort();
    themes.dedup();
    themes
}
