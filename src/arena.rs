use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use fogtable_arena::{Contestant, GameResult, HeadToHead, Score, Tally};
use indicatif::ProgressBar;
use serde_json::json;

use crate::rule_args::RuleArgs;

/// Play a match between two players, who change seats after every game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable arena electronic strength:3 random --games 400 --option skill=2
  fogtable arena electronic strength:5 strength:4 --json --records ./match")]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,

    /// The player whose wins are counted: random, or strength:1 to strength:5
    player: Contestant,

    /// Its opponent
    opponent: Contestant,

    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// The same seed plays the same games, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many games to play at once [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Keep every game's record in this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,

    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let players = [args.player, args.opponent];
    let series =
        HeadToHead { rules: args.rules.ruleset()?, players, games: args.games, seed: args.seed };
    if let Some(folder) = &args.records {
        let made = std::fs::create_dir_all(folder);
        made.with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    let threads = args.threads.map_or(0, usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let progress = ProgressBar::new(series.games.into());
    let first_error = OnceLock::new();
    let tally = pool.install(|| {
        series.run(|result| {
            progress.inc(1);
            if let Some(Err(error)) = args.records.as_ref().map(|dir| keep(dir, &series, result)) {
                first_error.get_or_init(|| error);
            }
        })
    });
    progress.finish_and_clear();
    if args.json {
        print_json(&series, &tally)?
    } else {
        print_table(&series, &tally)?
    }
    first_error.into_inner().map_or(Ok(()), Err)
}

fn keep(folder: &Path, series: &HeadToHead, result: &GameResult) -> Result<()> {
    let seats = series.rules.listing().seats.iter().zip(result.seating);
    let remarks: Vec<_> = seats.map(|(seat, n)| format!("{seat}: {}", series.players[n])).collect();
    let path = folder.join(format!("game-{:05}.txt", result.number + 1));
    let written = std::fs::write(&path, fogtable_records::write(&result.game, &remarks));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn print_json(series: &HeadToHead, tally: &Tally) -> Result<()> {
    let mut report = serde_json::to_value(tally)?;
    report["game"] = json!(series.rules.listing().id);
    report["options"] = series.rules.options().clone();
    report["players"] = json!(series.players.each_ref().map(Contestant::to_string));
    report["games"] = json!(series.games);
    report["seed"] = json!(series.seed);
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn print_table(series: &HeadToHead, tally: &Tally) -> Result<()> {
    let mut out = io::stdout();
    let ([player, opponent], games) = (&series.players, f64::from(series.games));
    let row = |name: &str, Score { wins, draws, losses }: Score| {
        format!("{name:<12} {wins:>6} {draws:>6} {losses:>6}")
    };
    writeln!(out, "{player} against {opponent}, {games} games of {}\n", series.rules.listing().id)?;
    writeln!(out, "ending         wins  draws losses")?;
    for (&ending, &score) in &tally.endings {
        writeln!(out, "{}", row(ending, score))?;
    }
    writeln!(out, "{}\n", row("played out", tally.score))?;
    let (won, turns) = (100.0 * f64::from(tally.score.wins) / games, tally.turns as f64 / games);
    writeln!(out, "{player} won {won:.1}%. A game took {turns:.0} turns on average.")?;
    let [ours, theirs] = tally.slowest.map(|time| time.as_millis());
    writeln!(out, "Slowest action: {player} {ours} ms, {opponent} {theirs} ms.")?;
    Ok(())
}
