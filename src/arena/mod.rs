mod table;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use fogtable_arena::{
    ArenaError, Contestant, FullReport, Openings, Plan, Played, Shard, Sprt, Tournament,
};
use fogtable_catalog::Ruleset;

use crate::rule_args::RuleArgs;
use crate::{progress, signals};

/// The most games of a match that a test is to end, unless --games says otherwise.
const TESTED_GAMES: u32 = 20_000;

/// Rate players against each other: a match between two, or a round robin
#[derive(clap::Args)]
#[command(after_help = "Players:
  random           Picks evenly among the legal actions
  strength:3       Our player, at a strength from 1 to 5
  work:10          Our strength 5, with this percentage of its usual work
  bot:COMMAND      A program that speaks the bot protocol
  ucc:COMMAND      An agent of the UCC 2012 protocol, for classic
  NAME=PLAYER      Any of these, under a name of your choice

Examples:
  fogtable arena classic 'bot:python3 bot.py' strength:2
  fogtable arena four random strength:1 strength:2 --games 200
  fogtable arena barrage 'new=bot:./new' 'old=bot:./old' --sprt 0,20 --results test.jsonl
  fogtable arena duel work:10 strength:3 --shard 1/2 --results one.jsonl")]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,

    /// Two or more. Between two, results are told from the first one's side
    #[arg(required = true, num_args = 2.., value_name = "PLAYER")]
    players: Vec<Contestant>,

    /// How many games any two play; they change seats after each [default: 100, or 20000 with --sprt]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,

    /// The same seed plays the same games, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many games to play at once [default: one for each core]
    #[arg(long, value_parser = crate::threads::parser())]
    threads: Option<NonZero<usize>>,

    /// Stop once it is clear whether the first player is ELO0 or ELO1 stronger
    #[arg(long, value_name = "ELO0,ELO1", value_parser = read_hypotheses, allow_hyphen_values = true)]
    sprt: Option<[f64; 2]>,

    /// The odds that the test accepts ELO1 wrongly
    #[arg(long, default_value_t = 0.05, requires = "sprt")]
    alpha: f64,

    /// The odds that the test accepts ELO0 wrongly
    #[arg(long, default_value_t = 0.05, requires = "sprt")]
    beta: f64,

    /// Deal both armies from this list of set-ups, and ask no bot for its own
    #[arg(long, value_name = "FILE")]
    setups: Option<PathBuf>,

    /// Begin the pairs of four or fox with this list's moves, or with "none" [default: seeded ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,

    /// How long a bot or an agent has for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = read_seconds)]
    move_time: u64,

    /// Draw a game with a UCC agent after this many turns of each seat
    #[arg(long, value_name = "ROUNDS", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..5000))]
    round_limit: u32,

    /// Keep each result in this file. The same command carries on from it
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,

    /// Play only part I of N; `fogtable merge` joins the parts' results
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Keep every game's record in this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,

    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
}

/// Report on the results files of `fogtable arena`, such as those of its shards, as one run
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fogtable merge one.jsonl two.jsonl
  fogtable merge results/*.jsonl --json")]
pub struct MergeArgs {
    /// What --results wrote
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
}

fn read_hypotheses(text: &str) -> Result<[f64; 2], &'static str> {
    let numbers = text.split_once(',').map(|(a, b)| [a, b].map(|elo| elo.trim().parse().ok()));
    let Some([Some(elo0), Some(elo1)]) = numbers else {
        return Err("write two numbers, as in 0,20");
    };
    Ok([elo0, elo1])
}

fn read_seconds(text: &str) -> Result<u64, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    Ok((seconds.ok_or("write a number of seconds from 0.001 to 86400")? * 1000.0).round() as u64)
}

pub fn run(args: &Args) -> Result<()> {
    let mut tournament = Tournament::shard(plan(args)?, args.shard.unwrap_or(Shard::WHOLE))?;
    if let Some(threads) = args.threads {
        tournament = tournament.on_threads(threads);
    }
    if let Some(path) = &args.openings {
        tournament = tournament.with_openings(read_openings(&args.rules.ruleset()?, path)?)?;
    }
    if let Some(path) = &args.results {
        tournament = tournament.keeping_results(path)?;
    }
    if let Some(folder) = &args.records {
        let made = std::fs::create_dir_all(folder);
        made.with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    // Bots are in process groups of their own, so a signal reaches only us, and we end them.
    let stop = tournament.stop();
    let interrupted = fogtable_players::Stop::default();
    let flags = [stop, interrupted.clone()];
    signals::on_stop(move || flags.iter().for_each(|flag| flag.raise()))?;

    let bar = progress::bar(tournament.size(), "games");
    bar.set_position(tournament.scoreboard().games() as u64);
    bar.reset_eta();
    let report = tournament.run_fully(|played, board| {
        bar.set_position(board.games() as u64);
        bar.set_message(table::running_score(board));
        args.records.as_ref().map_or(Ok(()), |folder| keep(folder, played))
    });
    bar.finish_and_clear();
    if let Err(ArenaError::NeverAnswered { failure, .. }) = &report {
        table::print_exchange(&mut io::stderr(), failure)?;
    }
    print(&report?, args.json)?;
    match &args.results {
        _ if !interrupted.is_raised() => Ok(()),
        Some(path) => bail!("interrupted; the same command carries on from {}", path.display()),
        None => bail!("interrupted; a run with --results FILE can be carried on"),
    }
}

pub fn merge(args: &MergeArgs) -> Result<()> {
    let full = fogtable_arena::merge_fully(&args.files)?;
    print(&full, args.json)?;
    ensure!(full.report.complete, "games are missing: a shard is left out, or has not finished");
    Ok(())
}

fn plan(args: &Args) -> Result<Plan> {
    let rules = args.rules.ruleset()?;
    let &Args { alpha, beta, .. } = args;
    let usual = Plan::new(&rules, args.players.clone());
    Ok(Plan {
        games: args.games.or(args.sprt.map(|_| TESTED_GAMES)).unwrap_or(usual.games),
        seed: args.seed,
        setups: args.setups.as_ref().map_or(Ok(Vec::new()), |path| read_setups(&rules, path))?,
        move_milliseconds: args.move_time,
        round_limit: args.round_limit,
        sprt: args.sprt.map(|[elo0, elo1]| Sprt { elo0, elo1, alpha, beta }),
        ..usual
    })
}

fn read_setups(rules: &Ruleset, path: &Path) -> Result<Vec<String>> {
    let bytes = fogtable_records::read_bytes(path);
    let list = match bytes.and_then(|bytes| fogtable_records::setups::check(rules, &bytes)) {
        Ok(list) => list,
        Err(error) => bail!("{}: {error}", path.display()),
    };
    let mut warnings = list.iter().filter_map(|(_, warning)| warning.as_ref());
    if let Some(first) = warnings.next() {
        let others = match warnings.count() {
            0 => String::new(),
            count => format!(" So may {count} more."),
        };
        writeln!(io::stderr(), "{}: {first}{others}", path.display())?;
    }
    Ok(list.into_iter().map(|(entry, _)| entry.setup).collect())
}

fn read_openings(rules: &Ruleset, path: &Path) -> Result<Openings> {
    if path == Path::new("none") {
        return Ok(Openings::None);
    }
    let bytes = fogtable_records::read_bytes(path);
    match bytes.and_then(|bytes| fogtable_records::openings::read(rules, &bytes)) {
        Ok(list) => Ok(Openings::Listed(list)),
        Err(error) => bail!("{}: {error}", path.display()),
    }
}

fn keep(folder: &Path, played: &Played) -> Result<(), ArenaError> {
    let path = folder.join(played.file_name());
    std::fs::write(&path, played.record()).map_err(|cause| ArenaError::File { path, cause })
}

fn print(report: &FullReport, as_json: bool) -> io::Result<()> {
    match as_json {
        true => writeln!(io::stdout(), "{}", serde_json::json!(report)),
        false => table::print(&mut io::stdout().lock(), report),
    }
}
