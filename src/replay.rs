use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fogtable_catalog::AnyGame;

/// Check record files against the rules
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable replay game.txt
  fogtable replay saved/*.txt")]
pub struct Args {
    /// The records, each at most 4 MiB
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut bad = 0;
    for path in &args.files {
        match fogtable_records::read_file(path) {
            Ok(game) => {
                let (path, turns) = (path.display(), game.turns());
                writeln!(io::stdout(), "{path}: {turns} turns, {}", result(&game))?;
            }
            Err(error) => {
                bad += 1;
                writeln!(io::stderr(), "{}: {error}", path.display())?;
            }
        }
    }
    ensure!(bad == 0, "{bad} of {} records did not pass", args.files.len());
    Ok(())
}

fn result(game: &AnyGame) -> String {
    let Some(outcome) = game.outcome() else { return "unfinished".to_owned() };
    let verdict = match outcome.winner {
        Some(seat) => format!("{} wins", game.listing().name(seat)),
        None => "draw".to_owned(),
    };
    format!("{verdict} ({}): {}", outcome.reason, outcome.reason.sentence())
}
