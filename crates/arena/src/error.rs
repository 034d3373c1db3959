use std::io;
use std::path::PathBuf;

use fogtable_rules::Refusal;
use thiserror::Error;

use crate::Failure;

/// Why a tournament cannot be played, or its results cannot be read.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum ArenaError {
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error("a tournament needs at least two players")]
    TooFewPlayers,
    #[error("SPRT is for a match between two players")]
    SprtNeedsTwo,
    #[error("SPRT needs a lower Elo and a higher one, and error rates between 0 and 0.5")]
    BadSprt,
    #[error(
        "a UCC agent plays only classic, with scout_strike on, and aggressor and silent_defense off"
    )]
    NotUccRules,
    #[error("a UCC agent lays out its own army, so set-ups cannot be dealt")]
    UccSetups,
    #[error("cannot start \"{command}\": {cause}")]
    CannotStart { command: String, cause: io::Error },
    #[error("openings are for four and fox, and a list of them needs at least one")]
    BadOpenings,
    #[error("{player} gave no answer in its first {games} games. {}", failure.detail)]
    NeverAnswered { player: String, games: u32, failure: Box<Failure> },
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is in use by another run", .0.display())]
    InUse(PathBuf),
    #[error("{}: line {number}: {cause}", path.display())]
    BadLine { path: PathBuf, number: usize, cause: String },
    #[error("{} holds the results of another tournament: its \"{field}\" differs", path.display())]
    OtherPlan { path: PathBuf, field: String },
}
