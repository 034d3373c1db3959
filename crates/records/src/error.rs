use std::io;

use fogtable_rules::Refusal;
use strum::IntoStaticStr;
use thiserror::Error;

use crate::{SIZE_LIMIT, VERSION};

/// Why a file is not a good record.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The file could not be read.
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    /// The file is over [`SIZE_LIMIT`].
    #[error("is larger than {} MiB, the limit for a record", SIZE_LIMIT >> 20)]
    TooLarge,
    /// No line says that this is a record.
    #[error("is not a Fogtable record: it has no line \"fogtable record {VERSION}\"")]
    NotARecord,
    /// The file ends before it names a game.
    #[error("names no game: a line such as \"game electronic\" must follow the first")]
    NoGame,
    /// One line is wrong.
    #[error("line {number}: {text}: {refusal} [{}]", refusal.code)]
    Line {
        /// Counted from 1.
        number: usize,
        /// The start of the line.
        text: String,
        /// The rule, of the game or of the format, that it breaks.
        refusal: Refusal,
    },
}

/// The rules of the format itself.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Fault {
    #[error("This Fogtable reads records up to version {VERSION}. A newer one may read this.")]
    UnknownVersion,
    #[error("The game must be named next, with a line such as \"game electronic\".")]
    GameFirst,
    #[error("A file holds one game, and its header has been given already.")]
    SecondHeader,
    #[error("Options belong before the first action.")]
    LateOption,
    #[error("This option was set on an earlier line.")]
    RepeatedOption,
    #[error("Dice are whole numbers in brackets at the end of the line, such as [3].")]
    DiceForm,
    #[error("A result is a seat or \"draw\", and then one of: {}.", .0.join(", "))]
    ResultForm(&'static [&'static str]),
    #[error("The actions above give another result: {0}.")]
    OtherResult(String),
    #[error("Nothing but comments may follow the result.")]
    AfterResult,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::of(fault)
    }
}
