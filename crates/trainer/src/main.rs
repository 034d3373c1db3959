//! The trainer's command.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use fogtable_tactician::Family;
use fogtable_trainer::{League, Recipe, compare, read_weights, train};

/// The runs that make the shipped weights, with their rounds. Each begins from `classic`'s weights,
/// once there are some.
const SHIPPED: [(Family, u32); 3] =
    [(Family::Classic, 52), (Family::Small, 24), (Family::Electronic, 36)];

/// Trains Fogtable's player of the army games.
#[derive(Parser)]
enum Command {
    /// Makes the shipped weights from nothing. Run it again to go on after a stop.
    All {
        /// Where the weights and the checkpoints go.
        folder: PathBuf,
    },
    /// Trains one file of weights. Run it again to go on after a stop.
    Train {
        /// `classic`, `small` (duel and barrage) or `electronic`.
        family: Family,
        /// The file to write. Its checkpoint goes beside it.
        output: PathBuf,
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000))]
        rounds: u32,
        /// Weights to begin with.
        #[arg(long)]
        from: Option<PathBuf>,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Plays two files of weights against each other, with no search.
    Compare {
        family: Family,
        first: PathBuf,
        second: PathBuf,
        #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
        games: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::All { folder } => {
            std::fs::create_dir_all(&folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            let path = |family: Family| folder.join(format!("{family}.weights"));
            for (family, rounds) in SHIPPED {
                let from = (family != Family::Classic).then(|| path(Family::Classic));
                train(&recipe(family, rounds, from.as_deref(), 1)?, &path(family))?;
            }
        }
        Command::Train { family, output, rounds, from, seed } => {
            train(&recipe(family, rounds, from.as_deref(), seed)?, &output)?;
        }
        Command::Compare { family, first, second, games, seed } => {
            let players = [&read_weights(&first)?, &read_weights(&second)?];
            let [wins, draws, losses] = compare(family, players, games, seed);
            let score = 100.0 * (wins as f64 + draws as f64 / 2.0) / games as f64;
            println!("{wins} won, {draws} drawn, {losses} lost: the first scores {score:.1}%");
        }
    }
    Ok(())
}

fn recipe(family: Family, rounds: u32, from: Option<&Path>, seed: u64) -> Result<Recipe> {
    let start = from.map(read_weights).transpose()?;
    Ok(Recipe { family, league: League::Open, start, seed, rounds, updates: Recipe::UPDATES })
}
