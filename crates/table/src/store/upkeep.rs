//! What the store does as time passes.

use std::time::Duration;

use rusqlite::params;

use super::games::{column, now};
use super::{Store, StoreError, lock};
use crate::Device;

/// How long a game is kept in which no turn has been played, or to which no friend has come.
const UNSTARTED_LIFE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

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

    /// The games that were never started. The owner's own, with no friend, are kept for ever.
    pub(crate) fn expired(&self) -> Result<Vec<String>, StoreError> {
        let cutoff = now() - column(UNSTARTED_LIFE.as_millis() as u64);
        let db = lock(&self.sweeper);
        let games = db.prepare(
            "SELECT id FROM games WHERE reason IS NULL AND updated < ?1 AND CASE
                 WHEN meeting IS NULL THEN turns = 0 AND coalesce(first_device, second_device) != ?2
                 ELSE first_device IS NULL OR second_device IS NULL OR turns = 0 AND deadline = ?3
             END",
        );
        let found = games.and_then(|mut games| {
            games.query_map(params![cutoff, Device::OWNER.0, i64::MAX], |row| row.get(0))?.collect()
        });
        found.map_err(|error| self.explain(&error))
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
        lock(&self.sweeper).query_row(pragma, [], |_| Ok(())).map_err(|error| self.explain(&error))
    }
}
