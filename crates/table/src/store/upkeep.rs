//! What the store does as time passes.

use std::time::Duration;

use rusqlite::params;

use super::games::column;
use super::{Store, StoreError};
use crate::Device;

/// How long a game is kept in which no turn has been played, or to which no friend has come.
const UNSTARTED_LIFE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The owner's own games, with no friend, are kept for ever.
const EXPIRED: &str = "
    SELECT id FROM games
    WHERE reason IS NULL AND updated < ?2 AND CASE
            WHEN meeting IS NULL OR coalesce(first_strength, second_strength) IS NOT NULL
                THEN turns = 0 AND coalesce(first_device, second_device) != ?1
            WHEN first_device IS NULL OR second_device IS NULL THEN TRUE
            ELSE turns = 0 AND json_valid(meeting) AND meeting ->> 'clocks' IS NULL
        END
        OR updated < ?3 AND first_device IS NOT ?1 AND second_device IS NOT ?1";

impl Store {
    pub(crate) fn uptime(&self) -> Result<u64, StoreError> {
        let stored: i64 =
            self.read(|db| db.query_row("SELECT * FROM uptime", [], |row| row.get(0)))?;
        Ok(stored.unsigned_abs())
    }

    /// It writes nothing while no game is being timed, so that an idle table leaves the disk alone.
    pub(crate) fn save_uptime(&self, uptime: u64) -> Result<(), StoreError> {
        let update = "UPDATE uptime SET milliseconds = ?
                      WHERE EXISTS (SELECT 1 FROM games WHERE deadline IS NOT NULL)";
        self.write(|db| db.prepare_cached(update)?.execute([column(uptime)]).map(drop))
    }

    /// The games in which a clock has run out.
    pub(crate) fn overdue(&self, uptime: u64) -> Result<Vec<String>, StoreError> {
        self.read(|db| {
            let mut games = db.prepare_cached("SELECT id FROM games WHERE deadline <= ?")?;
            games.query_map([column(uptime)], |row| row.get(0))?.collect()
        })
    }

    /// Stops timing a game that cannot be played on.
    pub(crate) fn drop_deadline(&self, id: &str) -> Result<(), StoreError> {
        self.write(|db| db.execute("UPDATE games SET deadline = NULL WHERE id = ?", [id]).map(drop))
    }

    /// The games that were never started, and with an `expiry` the visitors' games that are older.
    pub(crate) fn expired(&self, expiry: Option<Duration>) -> Result<Vec<String>, StoreError> {
        let cutoff = |age: Duration| self.date() - column(age.as_secs().saturating_mul(1000));
        let limits = params![Device::OWNER.0, cutoff(UNSTARTED_LIFE), expiry.map(cutoff)];
        self.query_on(self.sweeper.as_ref(), |db| {
            db.prepare(EXPIRED)?.query_map(limits, |row| row.get(0))?.collect()
        })
    }

    /// The bytes of the database that are in use.
    pub(crate) fn size(&self) -> Result<u64, StoreError> {
        let query = "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let bytes: i64 =
            self.read(|db| db.prepare_cached(query)?.query_row([], |row| row.get(0)))?;
        Ok(bytes.unsigned_abs())
    }

    /// Writes more pages than an action does, so that it fails whenever an action would.
    pub(crate) fn probe(&self) -> Result<(), StoreError> {
        self.write(|db| {
            db.execute("REPLACE INTO probe VALUES (1, randomblob(65536))", []).map(drop)
        })
    }

    /// Folds in as much of the write-ahead log as it can without making a writer wait.
    pub(crate) fn sweep(&self) -> Result<(), StoreError> {
        self.checkpoint("PRAGMA wal_checkpoint(PASSIVE)")
    }

    /// Folds all of it in, so that the one file holds everything.
    pub(crate) fn gather(&self) -> Result<(), StoreError> {
        self.checkpoint("PRAGMA wal_checkpoint(TRUNCATE)")
    }

    fn checkpoint(&self, pragma: &str) -> Result<(), StoreError> {
        self.refuse_if_damaged()?;
        self.query_on(self.sweeper.as_ref(), |db| db.query_row(pragma, [], |_| Ok(())))
    }
}
