mod sources;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fogtable_catalog::AnyGame;
use fogtable_records::{Record, RecordError, Warning};
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use self::sources::Source;
use crate::printable::printable;
use crate::progress;

/// So many files are read at once, and then reported in their order.
const BATCH: usize = 256;

/// Check records against the rules: our own, Gravon XML and UCC logs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable replay game.txt
  fogtable replay archive/ --json > results.jsonl
  fogtable replay archive/ --convert converted/")]
pub struct Args {
    /// Records, each at most 4 MiB, or folders or zips of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print a line of JSON for each file, good or bad
    #[arg(long)]
    json: bool,

    /// Write each good record into this folder, in our format
    #[arg(long, value_name = "DIR")]
    convert: Option<PathBuf>,
}

/// What is printed about one file.
struct Report {
    is_good: bool,
    line: String,
    warnings: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let files: Vec<Source> = args.files.iter().flat_map(|path| sources::below(path)).collect();
    ensure!(!files.is_empty(), "there are no files in {}", args.files[0].display());
    let bar = progress::bar(files.len(), "files");
    let mut sources = files.into_iter().flat_map(|file| {
        let records = file.unzipped();
        bar.inc_length(records.len() as u64 - 1);
        records
    });
    let mut total = 0;
    let mut bad = 0;
    loop {
        let batch = Vec::from_iter(sources.by_ref().take(BATCH));
        if batch.is_empty() {
            break;
        }
        let reports: Vec<_> = batch.into_par_iter().map(|source| report(source, args)).collect();
        total += reports.len();
        bad += reports.iter().filter(|report| !report.is_good).count();
        bar.suspend(|| reports.iter().try_for_each(|report| print(report, args.json)))?;
        bar.inc(reports.len() as u64);
        bar.set_message(format!("{bad} bad"));
    }
    bar.finish_and_clear();
    ensure!(bad == 0, "{bad} of {total} records did not pass");
    Ok(())
}

fn print(Report { is_good, line, warnings }: &Report, as_json: bool) -> io::Result<()> {
    warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "{warning}"))?;
    match *is_good || as_json {
        true => writeln!(io::stdout(), "{line}"),
        false => writeln!(io::stderr(), "{line}"),
    }
}

fn report(source: Source, args: &Args) -> Report {
    let file = source.path.to_string_lossy().into_owned();
    let about_file = |text: String| printable(&format!("{file}: {text}"));
    match examine(source, args.convert.as_deref()) {
        Ok((record, warnings)) => Report {
            is_good: true,
            line: if args.json { to_json(&file, record) } else { about_file(summary(&record)) },
            warnings: warnings.iter().map(|warning| about_file(warning.to_string())).collect(),
        },
        Err(error) => Report {
            is_good: false,
            line: if args.json {
                fault_to_json(&file, &error)
            } else {
                about_file(explain(&error))
            },
            warnings: Vec::new(),
        },
    }
}

fn fault_to_json(file: &str, error: &anyhow::Error) -> String {
    let (line, code) = match error.downcast_ref() {
        Some(RecordError::Line { number, refusal, .. }) => (Some(number), Some(refusal.code)),
        _ => (None, None),
    };
    let error = json!({"message": explain(error), "line": line, "code": code});
    json!({"file": file, "ok": false, "error": error}).to_string()
}

/// The actions are written straight from the record, since a tree of them takes far more memory.
fn to_json(file: &str, Record { game, format, players }: Record) -> String {
    #[derive(Serialize)]
    struct Line<'a> {
        actions: Actions<'a>,
        #[serde(flatten)]
        rest: Value,
    }

    let listing = game.listing();
    let seats = listing.seats.into_iter().map(String::from);
    let rest = json!({
        "file": file,
        "ok": true,
        "format": format,
        "game": listing.id,
        "options": game.history().rules.options(),
        "players": serde_json::Map::from_iter(seats.zip(players.map(Into::into))),
        "turns": game.turns(),
        "result": game.outcome().map(|outcome| outcome.map(|seat| listing.name(seat))),
    });
    serde_json::to_string(&Line { actions: Actions(&game), rest }).expect("it is plain data")
}

struct Actions<'a>(&'a AnyGame);

impl Serialize for Actions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.history().plays.iter().map(|play| {
            let seat = self.0.listing().name(play.seat);
            json!({"seat": seat, "action": play.action, "rolls": play.rolls})
        }))
    }
}

/// A record's error names its own cause.
fn explain(error: &anyhow::Error) -> String {
    if error.is::<RecordError>() { error.to_string() } else { format!("{error:#}") }
}

fn examine(source: Source, folder: Option<&Path>) -> Result<(Record, Vec<Warning>)> {
    let converted = folder.map(|folder| folder.join(source.relative.with_extension("txt")));
    let (record, warnings) = fogtable_records::check(&source.contents()?)?;
    if let Some(path) = converted {
        let written = write_new(&path, &record.convert());
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok((record, warnings))
}

/// Never replaces a file, since it may be the only copy of something else.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(_) if fs::read_to_string(path).is_ok_and(|there| there == text) => Ok(()),
        file => file?.write_all(text.as_bytes()),
    }
}

fn summary(Record { game, .. }: &Record) -> String {
    let turns = game.turns();
    let Some(outcome) = game.outcome() else { return format!("{turns} turns, unfinished") };
    let verdict = match outcome.winner {
        Some(seat) => format!("{} wins", game.listing().name(seat)),
        None => "draw".to_owned(),
    };
    format!("{turns} turns, {verdict} ({}): {}", outcome.reason, outcome.reason.sentence())
}
