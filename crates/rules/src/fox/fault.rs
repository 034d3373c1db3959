use strum::IntoStaticStr;
use thiserror::Error;

use crate::{Refusal, Square};

/// What can be wrong with a move or a starting position.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Fault {
    #[error("\"{0}\" is not a move. Write one like b8-a7, or for the fox just its target.")]
    Unreadable(String),
    #[error("{0} is not on the board, which runs from a1 to h8.")]
    OffBoard(Square),
    #[error("The fox starts on a1, c1, e1 or g1.")]
    FoxStart,
    #[error("Choose a goose first, and then where it goes.")]
    WhichGoose,
    #[error("There is no piece of yours on {0}.")]
    NotYourPiece(Square),
    #[error("A piece steps one square diagonally.")]
    OneStep,
    #[error("A goose never goes back.")]
    Backward,
    #[error("{0} is taken, and nothing is ever captured.")]
    Taken(Square),

    #[error("There must be four geese, each on its own square. Here there are {0}.")]
    GooseCount(u32),
    #[error("Every piece must stand on a dark square, and {0} is light.")]
    LightSquare(Square),
    #[error("Put the fox on the board. It may be left off only in the usual start.")]
    NoFox,
    #[error("The side to move has no move, so there is nothing left to play.")]
    AlreadyOver,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::of(fault)
    }
}
