use std::io::{self, Write};
use std::num::NonZero;
use std::thread::available_parallelism;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fogtable_players::four::{Book, Bounds};
use fogtable_records::positions;
use fogtable_rules::four::Position;
use fogtable_rules::four::cells::FILES;
use fogtable_rules::open::Board;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::solver_args::SolverArgs;

/// Give the exact scores of positions of Four-in-a-Row
///
/// It reads a position from each line of standard input: the columns played from the empty board, as
/// 4453, ddec, 4 4 5 3, numbered moves or a link. An empty line is the empty board. It prints the
/// position and its score for the side to move: 0 for a draw, 1 for a win with one's last piece, 2
/// for a win with the one before, and so on; a loss is negative.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 4453 | fogtable solve four
  echo '1. d1 d2 2. e1 c1' | fogtable solve four --each-move
  fogtable solve four --rows 7 --no-book --threads 1 --table 64 < positions.txt")]
pub struct Args {
    #[command(flatten)]
    solver: SolverArgs,

    /// Print the score of each of the seven columns instead, with - for a full one
    #[arg(long)]
    each_move: bool,

    /// Search even the positions that the opening book has
    #[arg(long)]
    no_book: bool,

    /// The threads that share each hard position [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::threads::parser())]
    threads: Option<NonZero<usize>>,
}

pub fn run(args: &Args) -> Result<()> {
    let rows = args.solver.rows;
    let mut solver = args.solver.solver()?;
    let threads = args.threads.or(available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN);
    let book = (!args.no_book).then(|| Book::built_in(rows));
    let mut bad = 0;
    for line in positions::read(io::stdin().lock(), rows) {
        let line = line.context("cannot read standard input")?;
        let entry = match line.entry {
            Ok(entry) => entry,
            Err(refusal) => {
                bad += 1;
                writeln!(io::stderr(), "line {}: {}: {refusal}", line.number, line.text)?;
                continue;
            }
        };
        if let Some(warning) = entry.warning {
            writeln!(io::stderr(), "{warning}")?;
        }
        let mut score = |position: &Position| {
            let known = book.and_then(|book| book.score(position));
            known.unwrap_or_else(|| solver.score(position, threads, progress(line.number)))
        };
        let scores = match args.each_move {
            true => score_each_move(&entry.position, score),
            false => score(&entry.position).to_string(),
        };
        writeln!(io::stdout(), "{} {scores}", entry.moves)?;
    }
    ensure!(bad == 0, "{bad} of the lines could not be solved");
    Ok(())
}

fn score_each_move(position: &Position, mut score: impl FnMut(&Position) -> i32) -> String {
    let pieces_in_hand = position.empty().count_ones().div_ceil(2) as i32;
    let scores = (0..FILES).map(|file| {
        let Some(turn) = position.drop_in(file) else { return "-".to_owned() };
        let next = position.after(turn);
        let score = match next.outcome() {
            Some(outcome) => outcome.winner.map_or(0, |_| pieces_in_hand),
            None => -score(&next),
        };
        score.to_string()
    });
    Vec::from_iter(scores).join(" ")
}

/// Shows, on a terminal, how near a solve has come. The display goes when this is dropped.
fn progress(line: usize) -> impl FnMut(Bounds) {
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
