//! Games being played: who sits where, the computer's turns, and the store that loses nothing.
//!
//! The [`Hall`] holds every game of one data folder, and a [`Table`] is one of them. Their methods
//! block on the disk, and know nothing of networks.
//!
//! ```
//! use fogtable_table::{DataFolder, Hall, Occupant};
//!
//! let path = tempfile::tempdir()?;
//! let hall = Hall::open(DataFolder::claim(path.path())?)?;
//! let rules = fogtable_catalog::find("electronic")?.rules();
//! let table = hall.create(&rules, [Occupant::Person, Occupant::Person], None)?;
//!
//! table.act("red", 0, &table.propose("red")?)?;
//! assert_eq!(table.update(None, 0)?.to_act, ["blue"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod computer;
mod error;
mod folder;
mod hall;
mod report;
mod restore;
mod store;
mod table;

pub use error::TableError;
pub use folder::{DataFolder, FolderError};
pub use hall::Hall;
pub use report::{Notes, Occupant, Place, Summary, Update};
pub use store::StoreError;
pub use table::Table;

/// The most that one seat's notes may hold, in bytes of JSON.
pub const NOTES_LIMIT: usize = 4096;
