//! Record files: a whole game as text that a person can read and edit.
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

mod error;
mod line;
mod read;
mod text;
mod words;
mod write;

pub use error::RecordError;
pub use read::{read, read_file};
pub use words::first_words;
pub use write::write;

/// The version of the format that is written, and the newest that is read.
const VERSION: u32 = 1;

/// The largest file that is read, in bytes.
pub const SIZE_LIMIT: usize = 4 * 1024 * 1024;
