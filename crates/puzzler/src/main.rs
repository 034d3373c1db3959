//! Mines puzzles from games between the weaker strengths. `docs/study.md` tells how.

mod armies;
mod boards;
mod proof;
mod puzzle;
mod snapshot;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use clap::Parser;
use fogtable_rules::seeded;
use rayon::prelude::*;

use crate::puzzle::Puzzle;

/// Prints a file of proved puzzles, for `web/games/GAME/puzzles.json`.
#[derive(Parser)]
struct Arguments {
    #[arg(value_parser = ["electronic", "classic", "duel", "barrage", "four", "fox"])]
    game: String,
    /// How many games are played. Each gives at most one puzzle.
    #[arg(long, default_value_t = 1_000)]
    games: u32,
    /// How many puzzles are kept.
    #[arg(long, default_value_t = 120)]
    keep: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let Arguments { game, games, keep, seed } = Arguments::parse();
    let listing = fogtable_catalog::find(&game)?;
    let mine = if listing.is_open() { boards::mine } else { armies::mine };
    let mine_one = |number: u32| mine(&listing.rules(), &mut seeded(seed, number.into()));
    let found: Vec<Puzzle> =
        (0..games).into_par_iter().with_max_len(1).filter_map(mine_one).collect();
    eprintln!("{games} games gave {} puzzles.", found.len());
    let lines = varied(found, keep).into_iter().map(|puzzle| serde_json::to_string(&puzzle));
    println!("[\n{}\n]", lines.collect::<Result<Vec<_>, _>>()?.join(",\n"));
    Ok(())
}

/// Takes one of each theme and length in turn, so that the rare kinds are all kept. The easiest come first.
fn varied(mut puzzles: Vec<Puzzle>, keep: usize) -> Vec<Puzzle> {
    let mut seen = HashSet::new();
    puzzles.retain(|puzzle| seen.insert(puzzle.id.clone()));
    let mut counts = BTreeMap::new();
    let mut place_among_its_kind = |puzzle: &Puzzle| {
        let count = counts.entry((puzzle.themes[0], puzzle.turns)).or_insert(0);
        *count += 1;
        *count
    };
    let mut placed = Vec::from_iter(puzzles.into_iter().map(|it| (place_among_its_kind(&it), it)));
    placed.sort_by_key(|&(place, _)| place);
    let mut kept = Vec::from_iter(placed.into_iter().take(keep).map(|(_, puzzle)| puzzle));
    kept.sort_by_key(|puzzle| puzzle.rating);
    kept
}
