use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fogtable_players::Stop;
use fogtable_players::four::{Book, Growth};
use fogtable_records::SIZE_LIMIT;
use indicatif::ProgressBar;

use crate::solver_args::SolverArgs;

/// Compute an opening book of Four-in-a-Row, or go on with one
///
/// Each position is written as soon as it is solved, so the work may be stopped at any time. Running
/// the same command again takes it up from there.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable book four --rows 6 6-rows.txt
  fogtable book four --rows 8 --weak --pieces 0 --threads 8 --minutes 60 --table 4096 8-rows.txt")]
pub struct Args {
    #[command(flatten)]
    solver: SolverArgs,

    /// The book, of at most 4 MiB. It is made if it is not there
    file: PathBuf,

    /// Hold every position of up to this many pieces, and beyond that only the hard ones
    #[arg(long, value_name = "N", default_value_t = 8)]
    pieces: usize,

    /// Prove only who wins, and not how soon, which takes far fewer positions
    #[arg(long)]
    weak: bool,

    /// Solve so many positions at once. With more than one, the replies may differ from run to run
    #[arg(long, value_name = "N", default_value = "1", value_parser = crate::threads::parser())]
    threads: NonZero<usize>,

    /// Settle for a guess after so many million nodes for one position
    #[arg(long, value_name = "N")]
    meganodes: Option<u32>,

    /// Stop after this long
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
}

pub fn run(args: &Args) -> Result<()> {
    let place = || args.file.display().to_string();
    let mut solver = args.solver.solver()?;
    let (mut book, mut file) = open(args).with_context(place)?;
    let stop = Stop::default();
    if let Some(minutes) = args.minutes {
        let alarm = stop.clone();
        thread::spawn(move || {
            thread::sleep(Duration::from_secs(60) * minutes);
            alarm.raise();
        });
    }
    let progress = ProgressBar::new_spinner();
    let mut growth = Growth::new(args.pieces);
    growth.most_nodes = args.meganodes.map_or(u64::MAX, |count| u64::from(count) * 1_000_000);
    growth.weak = args.weak;
    growth.threads = args.threads;
    let is_complete = book.grow(&growth, &mut solver, &stop, |line| {
        progress.set_message(line.to_owned());
        file.write_all(format!("{line}\n").as_bytes()).with_context(place)
    })?;
    progress.finish_and_clear();
    let state = if is_complete { "complete" } else { "to be continued" };
    Ok(writeln!(io::stdout(), "{}: {} positions, {state}", place(), book.size())?)
}

/// The book so far, and its file, ready for the next line.
fn open(args: &Args) -> Result<(Book, File)> {
    let rows = args.solver.rows;
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(&args.file)?;
    let mut text = String::new();
    (&file).take(SIZE_LIMIT as u64 + 1).read_to_string(&mut text)?;
    ensure!(text.len() <= SIZE_LIMIT, "it is too large to be a book");
    if text.is_empty() {
        text = Book::header(rows) + "\n";
        file.write_all(text.as_bytes())?;
    }
    // A last line with no end may have been cut short, and is solved again.
    let whole = text.rfind('\n').map_or(0, |end| end + 1);
    let book = Book::read(rows, &text[..whole])?;
    file.set_len(whole as u64)?;
    if args.weak {
        // Its new lines need today's version, whose number stands in the same place in the header.
        let header = Book::header(rows);
        let start = text.find("fogtable").unwrap_or_default();
        file.seek(io::SeekFrom::Start(start as u64))?;
        file.write_all(header.as_bytes())?;
    }
    file.seek(io::SeekFrom::End(0))?;
    Ok((book, file))
}
