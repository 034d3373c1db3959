use std::{fmt, io};

use fogtable_rules::{Ending, Refusal, Square};
use strum::IntoStaticStr;
use thiserror::Error;

use crate::SIZE_LIMIT;
use crate::archive::Limits;
use crate::own::NAMELESS_VERSION;

/// Why a file is not a good record.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The file could not be read.
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    /// The file is over [`SIZE_LIMIT`].
    #[error("is larger than {} MiB, the limit for a file", SIZE_LIMIT >> 20)]
    TooLarge,
    /// No line says that this is a record.
    #[error(
        "is not a record: it has no line \"fogtable record {NAMELESS_VERSION}\", and is neither Gravon XML \
         nor a UCC log"
    )]
    NotARecord,
    /// It is in Gravon's oldest format.
    #[error(
        "is in Gravon's old .gsn notation, which Fogtable does not read: no real file of it could \
         be had to check a reader against. Gravon's XML records are read"
    )]
    Gsn,
    /// It is a picture, a word processor's document or the like.
    #[error("is not plain text: save it as a .txt or .csv file")]
    NotText,
    /// It begins as a zip, and cannot be unpacked.
    #[error("is a zip that cannot be unpacked: {0}")]
    BadZip(String),
    /// A zip is over its [limits](crate::archive::Limits).
    #[error("is a zip of more than {} files or {} MiB unpacked", .0.files, .0.bytes >> 20)]
    ZipTooLarge(Limits),
    /// One record was wanted, and a zip holds this many files.
    #[error("is a zip of {0} files, and one record was wanted")]
    NotOneRecord(usize),
    /// A file inside a zip is wrong.
    #[error("{name}: {fault}")]
    InZip {
        /// The start of its name.
        name: String,
        /// What is wrong with it.
        fault: Box<Self>,
    },
    /// A list of set-ups has none.
    #[error("holds no set-up")]
    NoSetups,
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

/// A line that was read, but may not say what its writer meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Counted from 1.
    pub line: usize,
    /// What is doubtful, with a stable code.
    pub doubt: Refusal,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: warning: {}", self.line, self.doubt)
    }
}

/// What a [`Warning`] can be about.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Doubt {
    #[error("A piece dropped in {} lands on {lands}, not {named}.", lands.file_letter())]
    WrongRow { named: Square, lands: Square },
    #[error("The Flag is in the front row, so this set-up may be upside down.")]
    UpsideDown,
    #[error("An empty line is read as the empty board.")]
    EmptyBoard,
    #[error("This is read as the position {0} and its score. For two moves, write {0}{1}.")]
    MoveOrScore(String, String),
}

impl Doubt {
    pub(crate) fn at(self, line: usize) -> Warning {
        Warning { line, doubt: Refusal::of(self) }
    }
}

/// The rules of the format itself.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Fault {
    #[error("This Fogtable reads such files up to version {0}. A newer one may read this.")]
    UnknownVersion(u32),
    #[error("The game must be named next, with a line such as \"game electronic\".")]
    GameFirst,
    #[error("A file holds one game, and its header has been given already.")]
    SecondHeader,
    #[error("Options belong before the first action.")]
    LateOption,
    #[error("This option was set on an earlier line.")]
    RepeatedOption,
    #[error("This seat's player was named on an earlier line.")]
    RepeatedPlayer,
    #[error("Dice are whole numbers in brackets at the end of the line, such as [3].")]
    DiceForm,
    #[error("A result is a seat or \"draw\", and then one of: {}.", .0.join(", "))]
    ResultForm(&'static [&'static str]),
    #[error("The actions above give another result: {0}.")]
    OtherResult(String),
    #[error("Nothing but comments may follow the result.")]
    AfterResult,
    #[error("The game goes on past {0} actions, the most that are read here.")]
    RecordTooLong(usize),
    #[error(
        "This looks like a list of positions, and a record is one game. Try: fogtable solve four"
    )]
    SeveralPositions,
    #[error("A record has one position or one handicap at most, before the first action.")]
    LatePosition,

    #[error("The file stops here, before its result. It may have been cut off.")]
    CutOff,
    #[error("This is not well-formed XML: {0}.")]
    NotXml(String),
    #[error("This element needs the attribute \"{0}\".")]
    MissingAttribute(&'static str),
    #[error("\"{name}\" must be {wanted}, not \"{given}\".")]
    BadAttribute { name: &'static str, wanted: String, given: String },
    #[error("Fogtable does not have Gravon's game \"{0}\". It reads classic, barrage and duell.")]
    OtherGame(String),
    #[error("A record is one game: its field, its moves and its result, in that order.")]
    OutOfOrder,
    #[error("The field must have its lakes in place, and each army within its own four rows.")]
    FieldLayout,
    #[error("The record contradicts itself: an ending by \"{0}\" cannot have this winner.")]
    ImpossibleResult(Ending),
    #[error("The moves above do not end the game, and an ending by \"{0}\" must follow from them.")]
    ResultNotShown(Ending),

    #[error("The log must have {0} here.")]
    Expected(String),
    #[error("By the rules this move's outcome is \"{0}\".")]
    OtherOutcome(String),
    #[error(
        "This move was not made, and the game went on. A log with lost turns (the manager's -i) \
         cannot be replayed."
    )]
    LostTurn,
    #[error("The manager broke off, and gives no result.")]
    BrokenOff,

    #[error("These set-ups are for another game than {0}.")]
    OtherSetups(&'static str),
    #[error(
        "This has {found} squares. A row has {files}, and a whole set-up {}.",
        files * rows
    )]
    RowLength { found: usize, files: usize, rows: usize },
    #[error("This set-up stops after {found} of its {rows} rows.")]
    RowsMissing { found: usize, rows: usize },
    #[error(
        "The pieces need a grid of bombs too, of the same shape, with * for a bomb and . for none."
    )]
    BombsMissing,
    #[error(
        "\"{0}\" is no rank. Write 1 to 10, or X for 10, S for the Spy, B for a Bomb and F for the Flag."
    )]
    NoRank(String),
    #[error(
        "The counts of the pieces do not tell whether the strongest is 1 or 10. If it is 1: {0} If it \
         is 10: {1}"
    )]
    NumberingUnclear(String, String),
    #[error("This holds {0} set-ups, and one was wanted.")]
    SeveralSetups(usize),
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::of(fault)
    }
}
