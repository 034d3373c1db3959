//! Lists of set-ups for one game, each with a name if it has one.
//!
//! ```
//! use fogtable_records::setups;
//!
//! let rules = fogtable_catalog::find("barrage")?.rules();
//! let list = setups::read(&rules, b"fb......../8........./..s2....../9...1....9 : Corner")?;
//! assert_eq!(
//!     setups::write(&rules, &list),
//!     "fogtable setups 1\ngame barrage\n\nFB......../8........./..S2....../9...1....9 : Corner\n",
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod grid;
mod list;
mod numbering;

use fogtable_catalog::Ruleset;
use fogtable_rules::Refusal;

use crate::error::Fault;
use crate::text::{decode, is_plain};
use crate::{RecordError, SIZE_LIMIT, Warning};

/// The version of the format that is written, and the newest that is read.
const VERSION: u32 = 1;
const HEADER: &str = "fogtable setups ";

/// One set-up of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The words that follow `setup`, in their canonical spelling.
    pub setup: String,
    /// Empty if it has none.
    pub name: String,
}

/// Reads a list, in which every set-up must be legal under `rules`. The header may be left out, and
/// an army may be in any of the forms of `docs/records.md`.
pub fn read(rules: &Ruleset, bytes: &[u8]) -> Result<Vec<Entry>, RecordError> {
    Ok(check(rules, bytes)?.into_iter().map(|(entry, _)| entry).collect())
}

/// [`read`], with a warning beside each set-up that may not be what its writer meant.
pub fn check(rules: &Ruleset, bytes: &[u8]) -> Result<Vec<(Entry, Option<Warning>)>, RecordError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(RecordError::TooLarge);
    }
    let text = decode(bytes);
    match list::read(rules, &text) {
        Ok(entries) if !entries.is_empty() => Ok(entries),
        _ if !is_plain(&text) => Err(RecordError::NotText),
        Ok(_) => Err(RecordError::NoSetups),
        Err(fault) => Err(fault),
    }
}

/// Reads one set-up in any form, and gives the words that follow `setup`.
pub fn read_one(rules: &Ruleset, text: &str) -> Result<String, Refusal> {
    rules.read_setup(text).or_else(|as_written| match read(rules, text.as_bytes()) {
        Ok(mut entries) if entries.len() == 1 => Ok(entries.remove(0).setup),
        Ok(entries) => Err(Fault::SeveralSetups(entries.len()).into()),
        Err(RecordError::Line { refusal, .. }) if !text.contains('/') => Err(refusal),
        Err(_) => Err(as_written),
    })
}

/// The text of a list.
pub fn write(rules: &Ruleset, entries: &[Entry]) -> String {
    let lines = entries.iter().map(|Entry { setup, name }| match name.is_empty() {
        true => format!("{setup}\n"),
        false => format!("{setup} : {name}\n"),
    });
    format!("{HEADER}{VERSION}\ngame {}\n\n{}", rules.listing().id, lines.collect::<String>())
}
