use strum::IntoStaticStr;
use thiserror::Error;

use super::Rows;
use crate::Refusal;

/// What can be wrong with a move or a starting position.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Fault {
    #[error("\"{0}\" is not a move. Name a column by its letter, a to g, or its number, 1 to 7.")]
    Unreadable(String),
    #[error("That is outside the playing area, which is columns a to g and rows 1 to {0}.")]
    OffBoard(Rows),
    #[error("Column {0} is full.")]
    ColumnFull(char),

    #[error("Column {file} of the start is higher than the {rows} rows. Set the rows first.")]
    TooHigh { file: char, rows: Rows },
    #[error(
        "White starts, so it must have as many pieces as Black, or one more. Here White has \
         {white} and Black has {black}."
    )]
    UnevenPieces { white: u32, black: u32 },
    #[error("There are four in a row already, so there is nothing left to play.")]
    AlreadyWon,
    #[error("The board is full, so there is nothing left to play.")]
    BoardFull,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::of(fault)
    }
}
