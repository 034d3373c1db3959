//! What the games of two hidden armies share: the field, the ranks, set-up grids, and what is known
//! of each piece. A game adds its own tables and turn rules.

mod deduction;
mod diagram;
mod exhaustion;
mod field;
mod frame;
mod grid;
mod handicap;
mod layers;
mod phase;
mod rank;
mod roster;
mod shuttle;
mod side;
mod start;
#[cfg(test)]
mod tests;

pub use field::Field;
pub use frame::Part;
pub use grid::GridFault;
pub use phase::Phase;
pub use rank::{Army, Clash, Rank, RankSet};
pub use roster::{Piece, Roster};
pub use side::{PerSide, Side};

pub(crate) use frame::Frame;
pub(crate) use grid::{read_grid, read_sparse_grid, write_grid};
pub use handicap::Handicap;
pub(crate) use handicap::{Concession, HandicapFault};
pub(crate) use shuttle::Shuttle;
pub(crate) use start::{Start, StartFault};
