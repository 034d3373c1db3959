//! The puzzles that ship, held to the referee.

use fogtable_catalog::AnyGame;
use fogtable_players::Stop;
use fogtable_rules::{Random, Seat, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::puzzle::{Puzzle, Theme};
use crate::snapshot::Snapshot;

/// One puzzle in so many is tried, and all of them if `THOROUGH` is set.
const SAMPLE: usize = 12;
const GAMES: [&str; 6] = ["electronic", "classic", "duel", "barrage", "four", "fox"];

fn shipped(game: &str) -> Vec<Puzzle> {
    let path = format!("{}/../../web/games/{game}/puzzles.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn begin(id: &str, position: Option<&str>, before: &[String]) -> Option<AnyGame> {
    let rules = fogtable_catalog::find(id).unwrap().rules();
    let rules =
        position.map_or(Ok(rules.clone()), |position| rules.starting_from(position)).ok()?;
    let mut game = AnyGame::new(&rules, None);
    for play in before {
        let (seat, action) = play.split_once(' ').unwrap();
        game.act(game.listing().seat(seat).unwrap(), action).ok()?;
    }
    Some(game)
}

/// The same game to the solver's eye, with some of the enemy's hidden ranks swapped.
fn twin(puzzle: &Puzzle, game: &AnyGame, solver: Seat, random: &mut Random) -> AnyGame {
    let mut twin = game.clone();
    for _ in 0..puzzle.position.as_ref().map_or(0, |_| 40) {
        let mut start = Snapshot::of(&AnyGame::new(&twin.history().rules, None));
        let [a, b] = [(); 2].map(|()| random.random_range(0..start.pieces.len()));
        (start.pieces[a].rank, start.pieces[b].rank) = (start.pieces[b].rank, start.pieces[a].rank);
        let other = begin(game.listing().id, Some(&start.to_string()), &puzzle.before);
        let seen = |game: &AnyGame| game.view(solver.into()).get().to_owned();
        twin = other.filter(|other| seen(other) == seen(game)).unwrap_or(twin);
    }
    twin
}

#[test]
fn each_puzzle_is_won_in_time_whatever_is_hidden_and_however_it_is_defended() {
    let random = &mut seeded(1, 0);
    let step = if std::env::var_os("THOROUGH").is_some() { 1 } else { SAMPLE };
    for (id, puzzle) in
        GAMES.iter().flat_map(|id| shipped(id).into_iter().step_by(step).map(move |it| (id, it)))
    {
        let start = begin(id, puzzle.position.as_deref(), &puzzle.before).unwrap();
        let solver = start.listing().seat(&puzzle.seat).unwrap();
        assert_eq!(
            start.sure_wins(solver, puzzle.turns - 1).finish(),
            Some(Vec::new()),
            "{puzzle:?}"
        );
        let first =
            start.clone().solutions(puzzle.turns, Stop::default()).finish().unwrap().remove(0);
        for _ in 0..3 {
            let mut game = twin(&puzzle, &start, solver, random);
            game.act(solver, &first.action).unwrap();
            for left in (0..puzzle.turns).rev() {
                let Some(reply) = game.legal(solver.other()).choose(random).cloned() else { break };
                game.act(solver.other(), &reply).unwrap();
                if game.outcome().is_none() {
                    let wins = game.sure_wins(solver, left).finish().unwrap();
                    game.act(
                        solver,
                        wins.choose(random).unwrap_or_else(|| panic!("{puzzle:?} {reply}")),
                    )
                    .unwrap();
                }
            }
            assert_eq!(
                game.outcome().and_then(|outcome| outcome.winner),
                Some(solver),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn each_game_has_a_hundred_and_the_board_game_has_every_theme_of_the_armies() {
    for id in GAMES {
        assert!(shipped(id).len() >= 100, "{id}");
    }
    let themes = Vec::from_iter(shipped("classic").into_iter().flat_map(|puzzle| puzzle.themes));
    for theme in [Theme::SpyAndMarshal, Theme::TwoSquares, Theme::LongStrike, Theme::DeduceTheFlag]
    {
        assert!(themes.contains(&theme), "{theme:?}");
    }
}
