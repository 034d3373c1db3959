//! Fogtable's own format: a whole game as text that a person can read and edit.

mod line;
mod read;
mod write;

pub(crate) use line::{spell_outcome, split_word};
pub(crate) use read::{is_record, read};
pub use write::write;

/// The version of the format that is written, and the newest that is read.
pub(crate) const VERSION: u32 = 1;
