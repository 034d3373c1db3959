//! The `fogtable` command. Each subcommand has a file, and only wires the crates together.

mod agents;
mod arena;
mod backup;
mod bench;
mod book;
mod completions;
mod data_args;
mod local_table;
mod page;
mod perft;
mod play;
mod printable;
mod progress;
mod referee;
mod replay;
mod rule_args;
mod serve;
mod signals;
mod solve;
mod solver_args;
mod threads;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::printable::printable;

/// Old games of hidden armies, with a referee that keeps every secret.
///
/// With no command, it starts the table and opens it in your browser.
#[derive(Parser)]
#[command(name = "fogtable", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  fogtable                                     Play in the browser
  fogtable --lan                               Let phones and tablets on your network play
  fogtable serve --port 8080 --data ./games    Choose the port and where games are kept
  fogtable play four                           Play in the terminal
  fogtable backup games.backup                 Copy every saved game to one file
  fogtable replay game.txt                     Check a record against the rules
  fogtable arena electronic strength:3 random  Measure one player against another
  echo 4453 | fogtable solve four              Score a position of Four-in-a-Row
  fogtable help arena                          More about one command")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Backup(backup::BackupArgs),
    Restore(backup::RestoreArgs),
    Replay(replay::Args),
    Referee(referee::Args),
    Arena(arena::Args),
    Merge(arena::MergeArgs),
    Bot(agents::BotArgs),
    Ucc(agents::UccArgs),
    Solve(solve::Args),
    Book(book::Args),
    Perft(perft::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

fn run(cli: Cli) -> Result<()> {
    signals::survive_file_size_limit()?;
    match cli.command.unwrap_or(Command::Serve(serve::Args { options: cli.serve })) {
        Command::Serve(args) => serve::run(&args.options),
        Command::Play(args) => play::run(&args),
        Command::Backup(args) => backup::back_up(&args),
        Command::Restore(args) => backup::restore(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Referee(_) => referee::run(),
        Command::Arena(args) => arena::run(&args),
        Command::Merge(args) => arena::merge(&args),
        Command::Bot(args) => agents::bot(&args),
        Command::Ucc(args) => agents::ucc(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Completions(args) => completions::run(&args),
    }
}

fn main() -> ExitCode {
    // The shells of Windows leave `*` for the program to expand.
    match run(Cli::parse_from(wild::args_os())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A reader that left early, as `head` does, needs no message.
            let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
            if cause != Some(io::ErrorKind::BrokenPipe) {
                let _ = writeln!(io::stderr(), "fogtable: {}", printable(&format!("{error:#}")));
            }
            ExitCode::FAILURE
        }
    }
}
