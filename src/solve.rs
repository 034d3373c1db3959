use std::io::{self, Write};
use std::num::NonZero;
use std::thread::available_parallelism;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fogtable_players::four::{Book, Bounds};
use fogtable_rules::excerpt;
use fogtable_rules::four::Position;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::solver_args::SolverArgs;

/// Give the exact scores of positions of Four-in-a-Row
///
/// It reads a position from each line of standard input, as the columns played from the empty board,
/// 1 to 7. An empty line is the empty board, and all after the first blank is ignored. It prints the
/// position and its score for the side to move: 0 for a draw, 1 for a win with one's last piece, 2
/// for a win with the one before, and so on; a loss is negative.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 4453 | fogtable solve four
  fogtable solve four --rows 7 --no-book --threads 1 --table 64 < positions.txt")]
pub struct Args {
    #[command(flatten)]
    solver: SolverArgs,

    /// Search even the positions that the opening book has
    #[arg(long)]
    no_book: bool,

    /// The threads that share each hard position [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub fn run(args: &Args) -> Result<()> {
    let (rows, mut solver) = (args.solver.rows, args.solver.solver()?);
    let threads = args.threads.and_then(|count| NonZero::new(count.into()));
    let threads = threads.or(available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN);
    let book = (!args.no_book).then(|| Book::built_in(rows));
    let mut bad = 0;
    for (digits, line) in fogtable_records::first_words(io::stdin().lock()).zip(1_u64..) {
        let digits = digits.context("cannot read standard input")?;
        match Position::from_digits(rows, &digits) {
            Ok(position) => {
                let known = book.and_then(|book| book.score(&position));
                let score =
                    known.unwrap_or_else(|| solver.score(&position, threads, progress(line)));
                writeln!(io::stdout(), "{digits} {score}")?;
            }
            Err(error) => {
                bad += 1;
                writeln!(io::stderr(), "line {line}: {}: {error}", excerpt(&digits))?;
            }
        }
    }
    ensure!(bad == 0, "{bad} of the lines could not be solved");
    Ok(())
}

/// Shows, on a terminal, how near a solve has come. The display goes when this is dropped.
fn progress(line: u64) -> impl FnMut(Bounds) {
    let mut spinner = None;
    move |Bounds { lower, upper }| {
        let spinner = spinner.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}");
            let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            spinner.set_style(style.expect("the template is well formed"));
            if !spinner.is_hidden() {
                spinner.enable_steady_tick(Duration::from_millis(200));
            }
            spinner
        });
        spinner.set_message(format!("line {line}: the score is from {lower} to {upper}"));
    }
}
