//! A club on one hall: members, challenges, ratings and tournaments.
//!
//! This crate is internal to Fogtable, and may change in any release. The HTTP API does not.
//!
//! The club's tables lie in the hall's database, so a game and the club's note of it are written
//! together. Each method is told which device calls, and checks what that device may do.
//!
//! ```
//! use std::sync::Arc;
//!
//! use fogtable_club::{Admission, Application, Club, Picture, Settings};
//! use fogtable_table::{DataFolder, Device, Hall, Secret};
//!
//! let path = tempfile::tempdir()?;
//! let club = Club::new(Arc::new(Hall::open(DataFolder::claim(path.path())?)?));
//! club.configure(Device::OWNER, &Settings { name: "The Attic".into(), admission: Admission::Open })?;
//!
//! let phone = Device::of(&Secret::fresh());
//! club.join(phone, &Application { name: "Ann".into(), picture: Picture::Fox, invitation: None })?;
//! assert_eq!(club.members(phone, "", 0)?.items.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audience;
mod challenges;
mod conditions;
mod error;
mod feed;
mod games;
mod landmarks;
pub mod limits;
mod lobby;
mod members;
mod membership;
mod profile;
mod ratings;
mod settings;
mod sql;
mod tournament;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use audience::Page;
pub use challenges::{Challenge, NewChallenge};
pub use conditions::Conditions;
pub use error::ClubError;
pub use feed::{Feed, News};
use fogtable_table::Hall;
use fogtable_table::annex::Annex;
pub use games::{ClubGame, Score};
pub use landmarks::Landmark;
pub use lobby::{Lobby, Notices};
pub use members::{Member, Membership, Picture};
pub use membership::{Application, MemberChange};
pub use profile::Profile;
pub use ratings::{Leaderboard, Rating};
use rusqlite::Connection;
pub use settings::{Admission, Door, Settings};
pub use sql::Listed;
pub use tournament::{Format, Plan, Tournament};

use crate::audience::Audience;
use crate::games::Endings;

/// A value, or why the club says no.
pub type Result<T, E = ClubError> = std::result::Result<T, E>;

/// The club of one hall. It keeps nothing until the host opens it.
pub struct Club {
    hall: Arc<Hall>,
    audience: Arc<Audience>,
    endings: Arc<Endings>,
    /// Held from the first read of a change to its write, so that no two changes meet.
    changing: Mutex<()>,
}

impl Club {
    /// A hall has one club. Whoever makes it must call [`Self::tick`] about ten times a second.
    pub fn new(hall: Arc<Hall>) -> Self {
        let club = Self {
            hall,
            audience: Arc::default(),
            endings: Arc::default(),
            changing: Mutex::default(),
        };
        let audience = Arc::clone(&club.audience);
        let endings = Arc::clone(&club.endings);
        club.annex().listen(move |game, devices, is_over| {
            devices.into_iter().flatten().for_each(|device| audience.wake(device));
            if is_over {
                endings.add(game);
            }
        });
        club
    }

    /// Counts the games that have ended, begins the rounds that are due, and tells open pages.
    ///
    /// It goes by what is stored, so it finishes whatever a crash or a full disk interrupted.
    pub fn tick(&self) -> Result<()> {
        let worked = self.count_ended_games().and_then(|()| self.begin_due_rounds());
        self.audience.spread_changes();
        worked
    }

    fn annex(&self) -> Annex<'_> {
        Annex(&self.hall)
    }

    fn begin_change(&self) -> MutexGuard<'_, ()> {
        lock(&self.changing)
    }

    fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        Ok(self.annex().read(query)?)
    }

    fn write<T>(&self, change: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        Ok(self.annex().write(change)?)
    }
}

/// For what stays sound even if a thread panicked while it had it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
