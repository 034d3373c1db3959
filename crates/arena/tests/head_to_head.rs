//! Matches are fair and repeatable.

use std::sync::Mutex;

use fogtable_arena::{Contestant, HeadToHead};
use fogtable_catalog::History;

fn games(players: [&str; 2], seed: u64, threads: usize) -> Vec<(u32, [usize; 2], History)> {
    let players = players.map(|name| name.parse::<Contestant>().unwrap());
    let series = HeadToHead { rules: fogtable_catalog::GAMES[0].rules(), players, games: 4, seed };
    let seen = Mutex::new(Vec::new());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let tally = pool.install(|| {
        series.run(|result| {
            seen.lock().unwrap().push((
                result.number,
                result.seating,
                result.game.history().clone(),
            ));
        })
    });
    assert_eq!((tally.score.wins + tally.score.draws + tally.score.losses, tally.forfeits), (4, 0));
    let mut seen = seen.into_inner().unwrap();
    seen.sort_by_key(|&(number, ..)| number);
    seen
}

#[test]
fn the_seed_decides_the_games_and_the_threads_do_not() {
    let players = ["strength:1", "random"];
    assert_eq!(games(players, 1, 1), games(players, 1, 3));
    assert_ne!(games(players, 1, 1), games(players, 2, 1));
}

#[test]
fn a_pair_is_the_same_seeds_with_the_seats_swapped() {
    let games = games(["random", "random"], 1, 2);
    assert_eq!((games[0].1, games[1].1), ([0, 1], [1, 0]));
    assert_eq!(games[0].2, games[1].2);
    assert_ne!(games[1].2, games[2].2);
}
