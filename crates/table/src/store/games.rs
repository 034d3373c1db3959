//! Games in the store.

use fogtable_catalog::{AnyGame, fresh_seed};
use fogtable_rules::Seat;
use rusqlite::{Connection, OptionalExtension, params};
use sha2::{Digest, Sha256};

use super::passes::spend_passes;
use super::rows::{ActionRow, read_notes, seat_columns, seats_column};
use super::{GameRow, Store, StoreError, StoredGame};
use crate::Device;
use crate::meeting::Meeting;
use crate::notes::Notebook;
use crate::restore::{Restored, stored_options};
use crate::seating::Seating;

/// About how many bytes a game takes in the store, with its indexes.
pub(crate) fn stored_size(game: &AnyGame) -> u64 {
    const GAME_BYTES: usize = 2048;
    const ACTION_BYTES: usize = 40;
    let actions = game.history().plays.iter().map(|play| ACTION_BYTES + play.action.len());
    (GAME_BYTES + actions.sum::<usize>()) as u64
}

impl Store {
    /// Adds a game, unless this request has made one already. Gives its id, and whether it is new.
    pub(crate) fn add_game(
        &self,
        request: Option<(Device, &str)>,
        game: &Restored,
    ) -> Result<(String, bool), StoreError> {
        let request_key = request.map(|(device, key)| hash_request(device, key));
        self.write(|db| insert_game(db, request_key, game, self.date()))
    }

    /// Lets a request's key make another game, if its last is over or has left the device.
    pub(crate) fn free_spent_key(&self, device: Device, key: &str) -> Result<(), StoreError> {
        let free = "UPDATE games SET request_key = NULL WHERE request_key = ?1
            AND (reason IS NOT NULL OR first_device IS NOT ?2 AND second_device IS NOT ?2)";
        self.write(|db| db.execute(free, [hash_request(device, key), device.0]).map(drop))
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
            write_plays(db, id, game, saved, self.date())?;
            write_meeting(db, id, meeting, &game.to_act())
        })
    }

    /// Saves a game that has been cut short, and counts the take-back.
    pub(crate) fn save_rewound(
        &self,
        id: &str,
        game: &AnyGame,
        meeting: Option<&Meeting>,
    ) -> Result<(), StoreError> {
        self.write(|db| {
            write_rewound(db, id, game, self.date())?;
            write_meeting(db, id, meeting, &game.to_act())
        })
    }

    /// Saves that the person has left `seat` for the computer's. If that takes a swap back, `rewound`
    /// is the game as it then stands.
    pub(crate) fn save_swap(
        &self,
        id: &str,
        seat: &str,
        seating: &Seating,
        rewound: Option<&AnyGame>,
    ) -> Result<(), StoreError> {
        self.write(|db| {
            spend_passes(db, id, seat)?;
            write_seating(db, id, seating)?;
            db.execute("UPDATE games SET swapped = NOT swapped WHERE id = ?", [id])?;
            rewound.map_or(Ok(()), |game| write_rewound(db, id, game, self.date()))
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

    pub(crate) fn save_notes(
        &self,
        id: &str,
        seat: &str,
        notebook: &Notebook,
    ) -> Result<(), StoreError> {
        self.write(|db| write_notes(db, id, seat, notebook))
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
        self.read(|db| read_game(db, row))
    }
}

/// Gives the id of the game that has this key, and whether that is the one given.
pub(crate) fn insert_game(
    db: &Connection,
    request_key: Option<[u8; 32]>,
    Restored { game, seating, watch_code, meeting, assisted, .. }: &Restored,
    date: i64,
) -> rusqlite::Result<(String, bool)> {
    let id = &format!("{:016x}", fresh_seed());
    let name = game.listing().id;
    let options = stored_options(&game.history().rules);
    let mut insert = db.prepare_cached(
        "INSERT INTO games (id, request_key, game, options, watch_code, assisted, updated)
         VALUES (?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT (request_key) DO UPDATE SET id = id
         RETURNING id",
    )?;
    let values = params![id, request_key, name, options, watch_code.reveal(), assisted, date];
    let stored: String = insert.query_row(values, |row| row.get(0))?;
    let is_new = stored == *id;
    if is_new {
        write_seating(db, id, seating)?;
        write_plays(db, id, game, 0, date)?;
        write_meeting(db, id, meeting.as_ref(), &game.to_act())?;
    }
    Ok((stored, is_new))
}

pub(super) fn read_game(db: &Connection, row: GameRow) -> rusqlite::Result<StoredGame> {
    let id = [&row.id];
    let mut actions =
        db.prepare_cached("SELECT * FROM actions WHERE game_id = ? ORDER BY number")?;
    let actions = actions.query_map(id, ActionRow::read)?.collect::<Result<_, _>>()?;
    let mut notes = db.prepare_cached("SELECT * FROM notes WHERE game_id = ?")?;
    let notes = notes.query_map(id, read_notes)?.collect::<Result<_, _>>()?;
    Ok(StoredGame { row, actions, notes })
}

fn hash_request(Device(device): Device, key: &str) -> [u8; 32] {
    Sha256::new_with_prefix(device).chain_update(key).finalize().into()
}

fn write_rewound(db: &Connection, id: &str, game: &AnyGame, date: i64) -> rusqlite::Result<()> {
    db.execute("UPDATE games SET rewinds = rewinds + 1 WHERE id = ?", [id])?;
    write_plays(db, id, game, game.history().plays.len(), date)
}

pub(super) fn write_plays(
    db: &Connection,
    id: &str,
    game: &AnyGame,
    saved: usize,
    date: i64,
) -> rusqlite::Result<()> {
    let name = |seat| game.listing().name(seat);
    let winner = game.outcome().and_then(|outcome| outcome.winner).map(name);
    let reason = game.outcome().map(|outcome| outcome.reason.to_string());
    let forget = "DELETE FROM actions WHERE game_id = ? AND number >= ?";
    db.prepare_cached(forget)?.execute(params![id, saved as i64])?;
    let mut insert = db.prepare_cached("INSERT INTO actions VALUES (?, ?, ?, ?, ?)")?;
    for (play, number) in game.history().plays.iter().zip(0_i64..).skip(saved) {
        insert.execute(params![id, number, name(play.seat), play.action, play.rolls])?;
    }
    let mut update = db.prepare_cached(
        "UPDATE games SET turns = ?, to_act = ?, winner = ?, reason = ?, size = ?, updated = ?
         WHERE id = ?",
    )?;
    let to_act = seats_column(&game.to_act());
    let size = column(stored_size(game));
    update.execute(params![game.turns(), to_act, winner, reason, size, date, id])?;
    Ok(())
}

pub(super) fn write_notes(
    db: &Connection,
    id: &str,
    seat: &str,
    notebook: &Notebook,
) -> rusqlite::Result<()> {
    let [notes, writers] = notebook.to_json();
    db.execute("REPLACE INTO notes VALUES (?, ?, ?, ?)", [id, seat, &notes, &writers]).map(drop)
}

pub(super) fn write_seating(db: &Connection, id: &str, seating: &Seating) -> rusqlite::Result<()> {
    let [first, second] = seating.0.each_ref().map(seat_columns);
    let mut update = db.prepare_cached(
        "UPDATE games SET first_strength = ?, first_device = ?, first_name = ?,
             second_strength = ?, second_device = ?, second_name = ?,
             first_phone = ?, second_phone = ?
         WHERE id = ?",
    )?;
    let phones = seating.0.each_ref().map(|sitter| sitter.phone.map(|Device(hash)| hash));
    let seats =
        params![first.0, first.1, first.2, second.0, second.1, second.2, phones[0], phones[1], id];
    update.execute(seats).map(drop)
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

pub(super) fn column(number: u64) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}
