use fogtable_rules::Refusal;
use strum::IntoStaticStr;
use thiserror::Error;

use crate::{NOTES_LIMIT, StoreError};

/// Why the hall or a table says no. A variant's name, in snake case, is its stable code.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum TableError {
    /// The rules or the catalog refused, with a code of their own.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The store failed, with a code of its own.
    #[error(transparent)]
    Store(#[from] StoreError),

    #[error("There is no such game. It may have been deleted.")]
    NoSuchGame,
    #[error("That seat is the computer's.")]
    NotYourSeat,
    #[error("At least one seat must be a person's.")]
    NobodySeated,
    #[error("The game has moved on since this action was chosen. Look again, and choose again.")]
    OutOfDate,
    #[error("That has to wait until the game is over.")]
    NotOver,
    #[error("There is nothing to arrange now.")]
    NothingToPropose,
    #[error("That is allowed only in a game with nothing hidden.")]
    HasSecrets,
    #[error("There is no computer at this table to change sides with.")]
    NoComputer,
    #[error("Moves can be shown only on your own turn.")]
    NothingToAnalyse,
    #[error("Notes may take at most {NOTES_LIMIT} bytes.")]
    NotesTooLarge,
    #[error(
        "This saved game no longer fits the rules after its first {0} actions. \
         It is shown as far as it goes, and cannot be played on."
    )]
    ReadOnly(usize),
    #[error("This saved game cannot be opened by this version of Fogtable. {0}")]
    UnreadableGame(String),
    #[error("The computer could not make its move. Nothing is lost: try again.")]
    ComputerFailed,
    #[error("Something went wrong in this game. Everything played is saved: open it again.")]
    Crashed,
}

impl From<TableError> for Refusal {
    fn from(error: TableError) -> Self {
        match error {
            TableError::Refused(refusal) => refusal,
            TableError::Store(error) => Self::of(error),
            other => Self::of(other),
        }
    }
}
