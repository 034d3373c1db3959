//! The SQLite database. Each call is one transaction, on disk before it returns.

mod error;
mod open;
mod rows;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

pub use error::StoreError;
use fogtable_catalog::{AnyGame, Ruleset};
use rows::{ActionRow, strength_column};
pub(crate) use rows::{GameRow, StoredGame};
use rusqlite::{Connection, OptionalExtension, Transaction, params};

use crate::Occupant;

pub(crate) struct Store {
    path: PathBuf,
    db: Mutex<Connection>,
    /// Once damage is met nothing more is written, lest it spread.
    damaged: AtomicBool,
}

impl Store {
    pub(crate) fn open(path: PathBuf) -> Result<Self, StoreError> {
        Ok(Self { db: Mutex::new(open::open(&path)?), path, damaged: AtomicBool::new(false) })
    }

    /// Adds a game, unless `request_key` has made one already. Returns the id of whichever it is.
    pub(crate) fn add_game(
        &self,
        id: &str,
        request_key: Option<&str>,
        rules: &Ruleset,
        occupants: [Occupant; 2],
    ) -> Result<String, StoreError> {
        let [first, second] = occupants.map(strength_column);
        let (game, options) = (rules.listing().id, rules.options().to_string());
        self.write(|db| {
            db.query_row(
                "INSERT INTO games
                     (id, request_key, game, options, first_strength, second_strength, updated)
                 VALUES (?, ?, ?, ?, ?, ?, ?)
                 ON CONFLICT (request_key) DO UPDATE SET id = id
                 RETURNING id",
                params![id, request_key, game, options, first, second, now()],
                |row| row.get(0),
            )
        })
    }

    /// Replaces the plays after the first `saved` with those of `game`, and saves its result.
    pub(crate) fn save(&self, id: &str, game: &AnyGame, saved: usize) -> Result<(), StoreError> {
        let name = |seat| game.listing().name(seat);
        let winner = game.outcome().and_then(|outcome| outcome.winner).map(name);
        let reason = game.outcome().map(|outcome| outcome.reason.to_string());
        self.write(|db| {
            let forget = "DELETE FROM actions WHERE game_id = ? AND number >= ?";
            db.prepare_cached(forget)?.execute(params![id, saved as i64])?;
            let mut insert = db.prepare_cached("INSERT INTO actions VALUES (?, ?, ?, ?, ?)")?;
            for (play, number) in game.history().plays.iter().zip(0_i64..).skip(saved) {
                insert.execute(params![id, number, name(play.seat), play.action, play.rolls])?;
            }
            let update =
                "UPDATE games SET turns = ?, winner = ?, reason = ?, updated = ? WHERE id = ?";
            db.prepare_cached(update)?.execute(params![game.turns(), winner, reason, now(), id])?;
            Ok(())
        })
    }

    pub(crate) fn save_occupants(
        &self,
        id: &str,
        occupants: [Occupant; 2],
    ) -> Result<(), StoreError> {
        let [first, second] = occupants.map(strength_column);
        let update = "UPDATE games SET first_strength = ?, second_strength = ? WHERE id = ?";
        self.write(|db| db.execute(update, params![first, second, id]).map(drop))
    }

    pub(crate) fn save_notes(&self, id: &str, seat: &str, notes: &str) -> Result<(), StoreError> {
        self.write(|db| {
            db.execute("REPLACE INTO notes VALUES (?, ?, ?)", [id, seat, notes]).map(drop)
        })
    }

    /// Says whether there was such a game.
    pub(crate) fn delete(&self, id: &str) -> Result<bool, StoreError> {
        self.write(|db| Ok(db.execute("DELETE FROM games WHERE id = ?", [id])? > 0))
    }

    pub(crate) fn load(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        self.read(|db| {
            let game = db.query_row("SELECT * FROM games WHERE id = ?", [id], GameRow::read);
            let Some(row) = game.optional()? else { return Ok(None) };
            let mut actions =
                db.prepare("SELECT * FROM actions WHERE game_id = ? ORDER BY number")?;
            let actions = actions.query_map([id], ActionRow::read)?.collect::<Result<_, _>>()?;
            let mut notes = db.prepare("SELECT seat, notes FROM notes WHERE game_id = ?")?;
            let notes = notes.query_map([id], |row| row.try_into())?.collect::<Result<_, _>>()?;
            Ok(Some(StoredGame { row, actions, notes }))
        })
    }

    /// The finished games or the others, latest first.
    pub(crate) fn list(
        &self,
        finished: bool,
        skip: u32,
        most: u32,
    ) -> Result<Vec<GameRow>, StoreError> {
        self.read(|db| {
            let mut games = db.prepare_cached(
                "SELECT * FROM games WHERE (reason IS NOT NULL) = ?
                 ORDER BY updated DESC LIMIT ? OFFSET ?",
            )?;
            games.query_map(params![finished, most, skip], GameRow::read)?.collect()
        })
    }

    /// Folds the write-ahead log in, so that the one file holds everything.
    pub(crate) fn checkpoint(&self) -> Result<(), StoreError> {
        self.refuse_if_damaged()?;
        self.read(|db| db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())))
    }

    fn write<T>(
        &self,
        change: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.refuse_if_damaged()?;
        self.read(|db| {
            let transaction = db.unchecked_transaction()?;
            let value = change(&transaction)?;
            transaction.commit()?;
            Ok(value)
        })
    }

    fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        query(&self.connection()).map_err(|error| {
            let error = StoreError::explain(&self.path, &error);
            self.damaged
                .fetch_or(matches!(error, StoreError::DatabaseDamaged(_)), Ordering::Relaxed);
            tracing::warn!("{error}");
            error
        })
    }

    fn refuse_if_damaged(&self) -> Result<(), StoreError> {
        if self.damaged.load(Ordering::Relaxed) {
            return Err(StoreError::DatabaseDamaged(self.path.clone()));
        }
        Ok(())
    }

    /// A panic rolls its transaction back as it unwinds, so the connection is still good.
    pub(crate) fn connection(&self) -> MutexGuard<'_, Connection> {
        self.db.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn now() -> i64 {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(since_1970.as_millis()).unwrap_or(i64::MAX)
}
