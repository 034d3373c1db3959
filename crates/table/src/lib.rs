//! Games being played: who sits where, the computer's turns, and the store that loses nothing.
//!
//! The [`Hall`] holds every game of one data folder, and a [`Table`] is one of them. Their methods
//! block on the disk, and know nothing of networks.
//!
//! ```
//! use fogtable_table::{DataFolder, Device, Hall, NewTable, Occupant};
//!
//! let path = tempfile::tempdir()?;
//! let hall = Hall::open(DataFolder::claim(path.path())?)?;
//! let rules = fogtable_catalog::find("electronic")?.rules();
//! let table = hall.create(Device::OWNER, &NewTable::new(rules, [Occupant::Person; 2]))?;
//!
//! table.act("red", 0, &table.propose("red", None)?)?;
//! assert_eq!(table.update(None, 0)?.to_act, ["blue"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod annex;
mod clock;
mod error;
mod guest;
mod hall;
pub mod host;
mod library;
mod meeting;
#[cfg(not(target_family = "wasm"))]
mod native;
mod notes;
mod quota;
mod rehearsal;
mod report;
mod restore;
mod seating;
mod secret;
mod services;
mod shelf_file;
mod store;
mod table;
mod thinkers;

pub use clock::TimeControl;
pub use error::TableError;
pub use hall::{Browser, Hall, Imported, NewTable};
pub use library::{NamedSetup, SetupLibrary};
pub use meeting::{Fixture, OfferKind, Terms};
#[cfg(not(target_family = "wasm"))]
pub use native::{BackupError, DataFolder, FolderError, back_up, restore_backup};
pub use rehearsal::rehearse;
pub use report::{
    Checked, Company, Hint, Invitation, LiveUpdate, Notes, Offer, OfferAnswer, OfferFate, Parley,
    Phrase, Remark, Results, ShelfEntry, Summary, Undo, Update,
};
pub use seating::{Occupant, Place};
pub use secret::{Device, Secret, Visitor};
pub use store::StoreError;
pub use table::{FullReview, Played, Presence, Review, SharedBoard, Table};

/// The most that one seat's notes may hold, in bytes of JSON.
pub const NOTES_LIMIT: usize = 4096;
/// The most characters in a player's name.
pub const NAME_LIMIT: usize = 24;
/// The most characters in the name of a set-up.
pub const SETUP_NAME_LIMIT: usize = 40;
/// The most set-ups that one device keeps for one game.
pub const SETUPS_LIMIT: usize = 200;
/// The most unfinished games on the shelf of any device but the owner's.
pub const OPEN_GAMES_LIMIT: u32 = 100;
/// The bytes of games on a visitor's shelf past which it takes no new one.
const SHELF_LIMIT: u64 = 32 << 20;
/// The size of the database, in bytes, past which only the owner may begin a game, unless
/// [`Hall::with_disk_limit`] says otherwise.
pub const DISK_LIMIT: u64 = 2 << 30;
/// The most browsers that are let onto one shelf by its link.
const BROWSERS_LIMIT: usize = 32;
/// The most actions in a rehearsal.
pub const REHEARSAL_LIMIT: usize = 200;
/// The most computer turns that wait for each core.
const WAITING_TURNS_LIMIT: usize = 64;
/// The most hints that are worked on at once.
const HINT_LIMIT: usize = 32;
/// The most reviews and analyses that are worked on at once. Each may have a solver's memory.
const ANALYSIS_LIMIT: usize = 4;
