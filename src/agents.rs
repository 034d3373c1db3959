//! Our player in someone else's game.

use std::io;

use anyhow::Result;
use fogtable_players::{Effort, Strength, Work};

#[derive(clap::Args)]
struct PlayerArgs {
    /// From 1 to 5
    #[arg(long, default_value_t = Strength::default())]
    strength: Strength,

    /// The percentage of that strength's usual work to do
    #[arg(long, value_name = "PERCENT", default_value_t = Work::USUAL)]
    work: Work,
}

/// Play as a bot of the arena, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable arena classic 'bot:./older-fogtable bot --strength 4' strength:4")]
pub struct BotArgs {
    #[command(flatten)]
    player: PlayerArgs,
}

/// Play one game of classic as an agent of the UCC 2012 protocol
#[derive(clap::Args)]
#[command(after_help = "The manager starts an agent with no arguments, so give it a script:
  #!/bin/sh
  exec fogtable ucc --strength 5")]
pub struct UccArgs {
    #[command(flatten)]
    player: PlayerArgs,

    /// Drives its set-up and its choices [default: a new one for each game]
    #[arg(long)]
    seed: Option<u64>,
}

pub fn bot(args: &BotArgs) -> Result<()> {
    Ok(fogtable_arena::bot::serve(io::stdin().lock(), io::stdout(), &begin(&args.player, 0))?)
}

pub fn ucc(args: &UccArgs) -> Result<()> {
    let effort = begin(&args.player, args.seed.unwrap_or_else(fogtable_catalog::fresh_seed));
    Ok(fogtable_arena::ucc::serve(io::stdin().lock(), io::stdout(), &effort)?)
}

fn begin(&PlayerArgs { strength, work }: &PlayerArgs, seed: u64) -> Effort {
    // A manager that tells an impossible game makes the view panic, and that is reported as its
    // error. The panic's own words are for whoever asks for a backtrace.
    if std::env::var_os("RUST_BACKTRACE").is_none_or(|wanted| wanted == "0") {
        std::panic::set_hook(Box::new(|_| {}));
    }
    Effort { work, ..Effort::new(strength, seed) }
}
