use fogtable_catalog::ACTION_LIMIT;
use fogtable_records::{RecordError, SIZE_LIMIT};
use fogtable_rules::Refusal;
use strum::IntoStaticStr;
use thiserror::Error;

use crate::shelf_file::UNPACKED_LIMIT;
use crate::{
    BROWSERS_LIMIT, NAME_LIMIT, NOTES_LIMIT, OPEN_GAMES_LIMIT, REHEARSAL_LIMIT, SETUP_NAME_LIMIT,
    SETUPS_LIMIT, SHELF_LIMIT, StoreError,
};

/// Why the hall or a table says no. A variant's name, in snake case, is its stable code,
/// unless the variant is a special case of another and has that one's code.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum TableError {
    /// The rules or the catalog refused, with a code of their own.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The store failed, with a code of its own.
    #[error(transparent)]
    Store(#[from] StoreError),

    #[error("There is no such game. It may have been deleted.")]
    NoSuchGame,
    #[error("This seat has been moved to another device, and the game goes on there.")]
    #[strum(serialize = "no_such_game")]
    SeatMoved,
    #[error("That seat is not this device's. It may have been moved to another.")]
    NotYourSeat,
    #[error("At least one seat must be a person's.")]
    NobodySeated,
    #[error("The game has moved on since this action was chosen. Look again, and choose again.")]
    OutOfDate,
    #[error("That has to wait until the game is over.")]
    NotOver,
    #[error("There is nothing to arrange now.")]
    NothingToPropose,
    #[error("That is allowed only in a game with nothing hidden.")]
    HasSecrets,
    #[error("That is only for a game against the computer.")]
    NoComputer,
    #[error("Moves can be shown only on your own turn, after the set-up.")]
    NothingToAnalyse,
    #[error("That cannot be taken back: it is a set-up, or something has been shown since.")]
    CannotTakeBack,
    #[error("This game has {0} actions, so there is no such position.")]
    NoSuchPosition(usize),
    #[error("The computer cannot prove this position within its limit of work.")]
    NoProof,
    #[error(
        "Whoever made this position up knows both armies, so a friend or a bot cannot be asked to play it."
    )]
    MadeUpPosition,
    #[error("The bot protocol cannot tell of a handicap, so a game against a bot has none.")]
    NoHandicapForBot,
    #[error("That is not allowed. Its player's phone says why.")]
    AskThePhone,
    #[error("A rehearsal has at most {REHEARSAL_LIMIT} actions.")]
    RehearsalTooLong,
    #[error("The computer has too many games on its hands. Nothing is lost: try again soon.")]
    ComputerBusy,
    #[error("This device has {OPEN_GAMES_LIMIT} unfinished games. Finish or delete one first.")]
    TooManyGames,
    #[error(
        "This shelf has its {} MiB of games. Download some that are finished, and delete them.",
        SHELF_LIMIT >> 20
    )]
    ShelfFull,
    #[error("This table has no room for more from its visitors. Games in progress go on.")]
    TableFull,
    #[error("A shelf opens in at most {BROWSERS_LIMIT} browsers. Sign one out first.")]
    TooManyBrowsers,
    #[error("This is the only browser that opens the shelf, so it cannot be signed out.")]
    LastBrowser,
    #[error("A name is at most {NAME_LIMIT} characters of plain text.")]
    BadName,
    #[error("A clock has 1 to 180 minutes and adds 0 to 180 seconds, or has 1 to 14 days a move.")]
    BadClock,
    #[error("This link is cut short or no longer valid. Ask for a new one.")]
    BadLink,
    #[error("The game of this invitation is over. Ask your friend for a new one.")]
    #[strum(serialize = "bad_link")]
    InvitationLapsed,
    #[error("Someone has taken this seat already.")]
    SeatTaken,
    #[error("This device has the other seat of that game. Open the link on your friend's.")]
    OwnInvitation,
    #[error("Both seats of this game are at one screen, so neither can be moved.")]
    SharedScreen,
    #[error("This game was arranged for its two players, so its seats stay with their shelves.")]
    FixedSeat,
    #[error("The secrets of this game stay with its players, unless both allow more.")]
    Undisclosed,
    #[error("This shelf has had a new link. Your opponent must let you back into this game first.")]
    SeatLocked,
    #[error(
        "This shelf has had a new link. Its set-ups open once you are back in each game in progress, \
         or those have ended."
    )]
    #[strum(serialize = "seat_locked")]
    SetupsLocked,
    #[error(
        "You issued that link, so your consent would prove nothing. One of you must resign, or run \
         out of time."
    )]
    #[strum(serialize = "seat_locked")]
    OwnerCannotReadmit,
    #[error("That is only for a game between friends on two devices.")]
    NotBetweenFriends,
    #[error(
        "Between friends or against a clock there is no help. Friends can make an offer instead."
    )]
    BetweenFriends,
    #[error("That cannot be offered now.")]
    CannotOffer,
    #[error("There is an offer on the table already. Answer it first.")]
    OfferStands,
    #[error("You have asked once in this position. Ask again after the next move.")]
    AlreadyAsked,
    #[error("That offer no longer stands.")]
    OfferLapsed,
    #[error("A game can be claimed only from a friend who is away, and has kept you waiting.")]
    NotAbandoned,
    #[error("Wait a moment before you say something else.")]
    TooChatty,
    #[error("Notes may take at most {NOTES_LIMIT} bytes.")]
    NotesTooLarge,
    #[error(
        "This saved game no longer fits the rules after its first {0} actions. \
         It is shown as far as it goes, and cannot be played on."
    )]
    ReadOnly(usize),
    #[error("This saved game cannot be opened by this version of Fogtable. {0}")]
    UnreadableGame(String),
    #[error("The computer could not make its move. Nothing is lost: try again.")]
    ComputerFailed,
    #[error("This table has no bot for you. Its owner can name one with: fogtable --bot COMMAND")]
    NoBot,
    #[error(
        "The bot made no move ({0}). The terminal has the details. Nothing is lost: try again."
    )]
    BotFailed(&'static str),
    #[error("{}", explain_file(.0))]
    BadFile(#[from] RecordError),
    #[error("This record has more than {ACTION_LIMIT} actions, the most that a table keeps.")]
    RecordTooLong,
    #[error("A set-up's name is 1 to {SETUP_NAME_LIMIT} characters of plain text.")]
    BadSetupName,
    #[error("A device keeps at most {SETUPS_LIMIT} set-ups for a game. Delete some first.")]
    TooManySetups,
    #[error("That is not a file of Fogtable's games and set-ups. Nothing was changed.")]
    NotShelfFile,
    #[error("That file is damaged. {0} Nothing was changed.")]
    ShelfFileDamaged(String),
    #[error("That file was made by a newer Fogtable. Nothing was changed.")]
    ShelfFileNewer,
    #[error(
        "That is more than one file of games can hold: {} MiB, or {} MiB unpacked. Delete some \
         games first.",
        SIZE_LIMIT >> 20,
        UNPACKED_LIMIT >> 20
    )]
    ShelfFileTooLarge,
    #[error("Something went wrong in this game. Everything played is saved: open it again.")]
    Crashed,
}

fn explain_file(error: &RecordError) -> String {
    match error {
        RecordError::Line { number, text, refusal } => {
            format!("Line {number}, “{text}”: {refusal}")
        }
        RecordError::InZip { name, fault } => format!("In “{name}”: {}", explain_file(fault)),
        whole => format!("The file {whole}."),
    }
}

impl From<TableError> for Refusal {
    fn from(error: TableError) -> Self {
        match error {
            TableError::Refused(refusal) => refusal,
            TableError::Store(error) => error.refusal(),
            other => Self::of(other),
        }
    }
}
