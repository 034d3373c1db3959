//! Files: records of games, in our own format and in two others, lists of set-ups, and lists
//! of positions.
//!
//! ```
//! let text = "fogtable record 1
//! game electronic
//! red  setup 7895F587/83S21348/98694969 ...*.*../*...*.../..*....*
//! blue setup 7895F587/83S21348/98694969 ...*.*../*...*.../..*....*
//! red  a3-a4
//! blue b8-b6";
//!
//! let error = fogtable_records::read(text.as_bytes()).unwrap_err();
//! assert_eq!(
//!     error.to_string(),
//!     "line 6: blue b8-b6: Only a Scout goes more than one square in a turn. [too_far]",
//! );
//! ```

pub mod archive;
pub mod openings;
pub mod positions;
pub mod setups;
pub mod ucc;

mod columns;
mod error;
mod foreign;
mod gravon;
mod own;
mod record;
mod text;
mod words;

pub use error::{RecordError, Warning};
pub use own::{write, write_with_players};
pub use record::{Format, Record, check, read, read_bytes, read_within, read_without_events};
pub use words::first_words;

/// The largest file that is read, in bytes.
pub const SIZE_LIMIT: usize = 4 * 1024 * 1024;
