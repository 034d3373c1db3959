//! Games with nothing hidden and no dice. A [`Board`] is all that such a game has to write.

mod depict;
mod game;
mod perft;
mod stepper;
mod tensors;
mod view;

use std::fmt::{self, Display};
use std::hash::Hash;

pub use game::{Event, Open};
pub use perft::{TooDeep, perft};
use serde::{Deserialize, Serialize};
pub use stepper::Stepper;
use ts_rs::TS;
pub use view::{Picture, View};

use crate::{Bitboard, GameOptions, Outcome, Refusal, Seat, Square};

/// A position of a game in which the seats take turns and everyone sees everything.
pub trait Board: Copy + Eq + Hash + Send + Sync + 'static {
    /// See [`crate::Game::ID`].
    const ID: &'static str;
    /// See [`crate::Game::SEATS`].
    const SEATS: [&'static str; 2];
    /// The greatest depth at which [`perft`] can hold all the different positions.
    const COUNTABLE_DEPTH: u32 = u32::MAX;
    /// See [`crate::tensors::Tensors::STEPS`].
    const STEPS: usize;

    /// What the players agree on beforehand, the starting position included.
    type Options: GameOptions;
    /// One turn. It displays in its canonical spelling.
    type Move: Copy + Eq + Display + Send + Sync + From<Step> + Into<Step>;

    /// The position before any move.
    fn start(options: &Self::Options) -> Self;

    /// Whose turn it is.
    fn mover(&self) -> Seat;

    /// Every legal move; none after the end.
    fn moves(&self) -> impl Iterator<Item = Self::Move> + use<Self>;

    /// The position after a legal move.
    fn after(&self, turn: Self::Move) -> Self;

    /// How the game has ended, if it has.
    fn outcome(&self) -> Option<Outcome<Seat>>;

    /// Reads the text of a move, and accepts it only if it is legal.
    fn read(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// Where `seat`'s pieces stand.
    fn pieces(&self, seat: Seat) -> Bitboard;

    /// The rows and files of the board.
    fn size(&self) -> [u8; 2];

    /// Writes a one for each of [`Self::pieces`] in `cells`, which run from `a1` along each row.
    fn mark(&self, seat: Seat, cells: &mut [u8]) {
        let [_, files] = self.size();
        self.pieces(seat).for_each(|at| cells[usize::from(at.row() * files + at.file())] = 1);
    }

    /// The move's number, below [`Self::STEPS`].
    fn step_of(turn: Self::Move) -> usize;

    /// The pieces that decided the game, once it is over.
    fn decisive(&self) -> Bitboard;
}

/// A piece's move to a square: from another, or else from off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "open.ts")]
pub struct Step {
    /// Where it stood.
    pub from: Option<Square>,
    /// Where it goes.
    pub to: Square,
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.from {
            Some(from) => write!(f, "{from}-{}", self.to),
            None => self.to.fmt(f),
        }
    }
}
