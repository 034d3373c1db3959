use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::rule_args::RuleArgs;

/// Count the sequences of actions of one length, to check the rules of four or fox
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable perft fox 13
  fogtable perft four 9 --option rows=8")]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,

    /// The number of actions in each sequence
    depth: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.rules.ruleset()?;
    let count = rules.perft(args.depth).with_context(|| {
        format!("{} has secrets, and only a game with none can be counted", rules.listing().id)
    })??;
    Ok(writeln!(io::stdout(), "{count}")?)
}
