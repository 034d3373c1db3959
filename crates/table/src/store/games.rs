//! Games in the store.

use std::time::{SystemTime, UNIX_EPOCH};

use fogtable_catalog::{AnyGame, fresh_seed};
use fogtable_rules::Seat;
use rusqlite::{Connection, OptionalExtension, params};
use sha2::{Digest, Sha256};

use super::rows::{ActionRow, seat_columns};
use super::{GameRow, Store, StoreError, StoredGame};
use crate::Device;
use crate::meeting::Meeting;
use crate::restore::Restored;
use crate::seating::Seating;

/// A device's finished games or its others. Each half reads its own index, in order.
const SHELF: &str = "
    SELECT * FROM games WHERE first_device = ?1 AND (reason IS NOT NULL) = ?2
    UNION ALL
    SELECT * FROM games WHERE second_device = ?1 AND (reason IS NOT NULL) = ?2
        AND second_device IS NOT first_device
    ORDER BY updated DESC LIMIT ?3 OFFSET ?4";

impl Store {
    /// Adds a game, unless this request has made one already. Gives its id, and whether it is new.
    pub(crate) fn add_game(
        &self,
        request: Option<(Device, &str)>,
        Restored { game, seating, watch_code, meeting, assisted, .. }: &Restored,
    ) -> Result<(String, bool), StoreError> {
        let id = &format!("{:016x}", fresh_seed());
        let hash = |(Device(device), key)| Sha256::new_with_prefix(device).chain_update(key);
        let request_key = request.map(|request| hash(request).finalize().to_vec());
        let (name, options) = (game.listing().id, game.history().rules.options().to_string());
        self.write(|db| {
            let stored: String = db
                .prepare_cached(
                    "INSERT INTO games (id, request_key, game, options, watch_code, assisted, updated)
                     VALUES (?, ?, ?, ?, ?, ?, ?)
                     ON CONFLICT (request_key) DO UPDATE SET id = id
                     RETURNING id",
                )?
                .query_row(
                    params![id, request_key, name, options, watch_code.reveal(), assisted, now()],
                    |row| row.get(0),
                )?;
            let is_new = stored == *id;
            if is_new {
                write_seating(db, id, seating)?;
                write_plays(db, id, game, 0)?;
                write_meeting(db, id, meeting.as_ref(), &game.to_act())?;
            }
            Ok((stored, is_new))
        })
    }

    /// Replaces the plays after the first `saved` with those of `game`, and saves how it stands.
    pub(crate) fn save(
        &self,
        id: &str,
        game: &AnyGame,
        saved: usize,
        meeting: Option<&Meeting>,
    ) -> Result<(), StoreError> {
        self.write(|db| {
            write_plays(db, id, game, saved)?;
            write_meeting(db, id, meeting, &game.to_act())
        })
    }

    pub(crate) fn save_meeting(
        &self,
        id: &str,
        meeting: &Meeting,
        to_act: &[Seat],
    ) -> Result<(), StoreError> {
        self.write(|db| write_meeting(db, id, Some(meeting), to_act))
    }

    pub(crate) fn save_notes(&self, id: &str, seat: &str, notes: &str) -> Result<(), StoreError> {
        self.write(|db| {
            db.execute("REPLACE INTO notes VALUES (?, ?, ?)", [id, seat, notes]).map(drop)
        })
    }

    pub(crate) fn mark_assisted(&self, id: &str) -> Result<(), StoreError> {
        self.write(|db| db.execute("UPDATE games SET assisted = 1 WHERE id = ?", [id]).map(drop))
    }

    pub(crate) fn delete(&self, id: &str) -> Result<(), StoreError> {
        self.write(|db| db.execute("DELETE FROM games WHERE id = ?", [id]).map(drop))
    }

    pub(crate) fn row(&self, id: &str) -> Result<Option<GameRow>, StoreError> {
        self.read(|db| {
            let mut game = db.prepare_cached("SELECT * FROM games WHERE id = ?")?;
            game.query_row([id], GameRow::read).optional()
        })
    }

    pub(crate) fn load(&self, row: GameRow) -> Result<StoredGame, StoreError> {
        self.read(|db| {
            let id = [&row.id];
            let mut actions =
                db.prepare_cached("SELECT * FROM actions WHERE game_id = ? ORDER BY number")?;
            let actions = actions.query_map(id, ActionRow::read)?.collect::<Result<_, _>>()?;
            let mut notes = db.prepare_cached("SELECT seat, notes FROM notes WHERE game_id = ?")?;
            let notes = notes.query_map(id, |row| row.try_into())?.collect::<Result<_, _>>()?;
            Ok(StoredGame { row, actions, notes })
        })
    }

    /// A device's finished games or its others, latest first.
    pub(crate) fn list(
        &self,
        Device(device): Device,
        finished: bool,
        skip: u32,
        most: u32,
    ) -> Result<Vec<GameRow>, StoreError> {
        self.read(|db| {
            let mut games = db.prepare_cached(SHELF)?;
            games.query_map(params![device, finished, most, skip], GameRow::read)?.collect()
        })
    }
}

fn write_plays(db: &Connection, id: &str, game: &AnyGame, saved: usize) -> rusqlite::Result<()> {
    let name = |seat| game.listing().name(seat);
    let winner = game.outcome().and_then(|outcome| outcome.winner).map(name);
    let reason = game.outcome().map(|outcome| outcome.reason.to_string());
    let forget = "DELETE FROM actions WHERE game_id = ? AND number >= ?";
    db.prepare_cached(forget)?.execute(params![id, saved as i64])?;
    let mut insert = db.prepare_cached("INSERT INTO actions VALUES (?, ?, ?, ?, ?)")?;
    for (play, number) in game.history().plays.iter().zip(0_i64..).skip(saved) {
        insert.execute(params![id, number, name(play.seat), play.action, play.rolls])?;
    }
    let update = "UPDATE games SET turns = ?, winner = ?, reason = ?, updated = ? WHERE id = ?";
    db.prepare_cached(update)?.execute(params![game.turns(), winner, reason, now(), id])?;
    Ok(())
}

pub(super) fn write_seating(db: &Connection, id: &str, seating: &Seating) -> rusqlite::Result<()> {
    let [first, second] = seating.0.each_ref().map(seat_columns);
    let mut update = db.prepare_cached(
        "UPDATE games SET first_strength = ?, first_device = ?, first_name = ?,
             second_strength = ?, second_device = ?, second_name = ?
         WHERE id = ?",
    )?;
    update.execute(params![first.0, first.1, first.2, second.0, second.1, second.2, id]).map(drop)
}

pub(super) fn write_meeting(
    db: &Connection,
    id: &str,
    meeting: Option<&Meeting>,
    to_act: &[Seat],
) -> rusqlite::Result<()> {
    let Some(meeting) = meeting else { return Ok(()) };
    let json = serde_json::to_string(meeting).expect("a meeting is plain data");
    db.prepare_cached("UPDATE games SET meeting = ? WHERE id = ?")?.execute([&json, id])?;
    // Setting an indexed column rewrites its index even if the value is the same.
    let update = "UPDATE games SET deadline = ?1 WHERE id = ?2 AND deadline IS NOT ?1";
    db.prepare_cached(update)?.execute(params![meeting.deadline(to_act).map(column), id]).map(drop)
}

pub(super) fn column(milliseconds: u64) -> i64 {
    milliseconds.try_into().unwrap_or(i64::MAX)
}

/// In milliseconds since 1970.
pub(super) fn now() -> i64 {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(since_1970.as_millis()).unwrap_or(i64::MAX)
}
