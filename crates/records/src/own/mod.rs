//! Fogtable's own format: a whole game as text that a person can read and edit.

mod line;
mod moves;
mod read;
mod seats;
mod write;

pub(crate) use line::{spell_outcome, split_word};
pub(crate) use read::{is_record, read, read_bare_moves};
pub use write::{write, write_with_players};

/// A record is written in the oldest version that can hold it, so that old releases can read it.
pub(crate) const NAMELESS_VERSION: u32 = 1;
/// The version that added the players' names.
pub(crate) const NAMED_VERSION: u32 = 2;
/// The version that added made-up positions and handicaps, and the newest that is read.
pub(crate) const VERSION: u32 = 3;
