//! What the two Junior games share: the board, the cast, the towers and the set-up.

mod fault;
mod parts;
mod role;
mod setup;
#[cfg(test)]
mod tests;
mod tower;

pub use fault::Fault;
pub(crate) use parts::Arranging;
pub use parts::Part;
pub use role::{Cast, Role};
pub use setup::Setup;
pub use tower::{Prize, Tower, TowerState};

use crate::army::Field;
use crate::{Bitboard, Square};

/// The small castles of one side, which fill its four home rows.
pub const CASTLES: usize = 16;

const WATER: Bitboard = Bitboard::of(Square::new(1, 4))
    .with(Square::new(2, 4))
    .with(Square::new(1, 5))
    .with(Square::new(2, 5));

/// Four files by ten rows, with water on `b5 c5 b6 c6`.
pub const FIELD: Field = Field::new(4, 4, WATER);

pub(crate) fn board_square(word: &str) -> Option<Square> {
    word.trim().parse().ok().filter(|&square| FIELD.has(square))
}
