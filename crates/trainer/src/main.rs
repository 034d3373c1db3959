//! The trainer's command.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use fogtable_tactician::Family;
use fogtable_trainer::{Recipe, compare, read_weights, train};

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
        /// What every learning rate is multiplied by.
        #[arg(long, default_value_t = 1.0)]
        rate: f32,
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
        Command::All { folder } => train_all(&folder)?,
        Command::Train { family, output, rounds, from, seed, rate } => {
            ensure!(rate > 0.0 && rate <= 10.0, "--rate must be above 0, and at most 10");
            let start = from.as_deref().map(read_weights).transpose()?;
            train(&Recipe { start, seed, rate, ..Recipe::new(family, rounds) }, &output)?;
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

/// The runs that make the shipped weights.
fn train_all(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let run = |name: &str, recipe: Recipe| {
        let path = folder.join(format!("{name}.weights"));
        train(&recipe, &path)?;
        read_weights(&path).map(Some)
    };
    let classic = run("classic", Recipe::new(Family::Classic, 52))?;
    run("electronic", Recipe { start: classic.clone(), ..Recipe::new(Family::Electronic, 36) })?;
    let draft = run("small-draft", Recipe { start: classic, ..Recipe::new(Family::Small, 24) })?;
    run("small", Recipe { start: draft, seed: 2, rate: 0.5, ..Recipe::new(Family::Small, 36) })?;
    Ok(())
}
