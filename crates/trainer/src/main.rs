//! Trains the weights of the player of `electronic`, `classic`, `duel` and `barrage`.
//! `docs/training.md` tells how to use it.

mod adam;
mod checkpoint;
mod comparison;
mod openings;
mod self_play;
mod training;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use fogtable_tactician::{Brain, Theatre};

use crate::training::Recipe;

/// Trains Fogtable's player of the army games by self-play.
#[derive(Parser)]
enum Command {
    /// Trains weights. Run it again to go on after a stop.
    Train {
        /// Where the weights and the checkpoints go.
        folder: PathBuf,
        /// Only `classic`, `small` (duel and barrage) or `electronic`, not all three.
        #[arg(long)]
        only: Option<Theatre>,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// How many rounds, if not as many as made the shipped weights.
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000))]
        rounds: Option<u32>,
        /// The updates in a round, each from 9,216 turns.
        #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=10_000))]
        updates: u32,
    },
    /// Plays two files of weights against each other, with no search.
    Compare {
        theatre: Theatre,
        first: PathBuf,
        second: PathBuf,
        /// How many openings, each played from both sides.
        #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
        pairs: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train { folder, only, seed, rounds, updates } => {
            for theatre in Theatre::ALL.into_iter().filter(|&it| only.is_none_or(|only| it == only))
            {
                let rounds = rounds.unwrap_or(shipped_rounds(theatre));
                training::train(&Recipe { theatre, seed, rounds, updates }, &folder)?;
            }
        }
        Command::Compare { theatre, first, second, pairs, seed } => {
            let brains = [&read_brain(&first)?, &read_brain(&second)?];
            let [wins, draws, losses] = comparison::compare(theatre, brains, pairs, seed);
            let score = (wins as f64 + draws as f64 / 2.0) / (2 * pairs) as f64;
            println!(
                "{wins} won, {draws} drawn, {losses} lost: the first scores {:.1}%",
                100.0 * score
            );
        }
    }
    Ok(())
}

const fn shipped_rounds(theatre: Theatre) -> u32 {
    match theatre {
        Theatre::Classic => 50,
        Theatre::Small => 12,
        Theatre::Electronic => 50,
    }
}

fn read_brain(path: &Path) -> Result<Brain> {
    let context = || format!("cannot read weights from {}", path.display());
    Brain::from_bytes(&std::fs::read(path).with_context(context)?).with_context(context)
}
