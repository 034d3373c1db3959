//! The games of one device.

use rusqlite::named_params;

use super::{GameRow, Store, StoreError};
use crate::Device;

/// Each part reads a run of one index in order, so a page costs the same however many games there are.
const SHELF: &str = "
    SELECT * FROM games WHERE first_device = :device AND (reason IS NOT NULL) = :finished
        AND waits_for_first = 1 AND :waiting IS NOT FALSE
    UNION ALL
    SELECT * FROM games WHERE first_device = :device AND (reason IS NOT NULL) = :finished
        AND waits_for_first = 0 AND :waiting IS NOT TRUE
    UNION ALL
    SELECT * FROM games WHERE second_device = :device AND (reason IS NOT NULL) = :finished
        AND waits_for_second = 1 AND :waiting IS NOT FALSE AND second_device IS NOT first_device
    UNION ALL
    SELECT * FROM games WHERE second_device = :device AND (reason IS NOT NULL) = :finished
        AND waits_for_second = 0 AND :waiting IS NOT TRUE AND second_device IS NOT first_device
    ORDER BY updated DESC LIMIT :most OFFSET :skip";

/// The bytes of a shelf's games and their notes.
const SHELF_SIZE: &str = "
    SELECT total(size + (SELECT total(length(notes)) FROM notes WHERE game_id = id)) FROM games
    WHERE first_device = ?1 OR second_device = ?1 AND second_device IS NOT first_device";

/// The games in progress in which a device's seat is locked.
const LOCKED: &str = "
    SELECT 1 FROM games WHERE first_device = ?1 AND (reason IS NOT NULL) = 0
        AND json_valid(meeting) AND meeting ->> '$.is_locked[0]'
    UNION ALL
    SELECT 1 FROM games WHERE second_device = ?1 AND (reason IS NOT NULL) = 0
        AND second_device IS NOT first_device AND json_valid(meeting) AND meeting ->> '$.is_locked[1]'";

impl Store {
    pub(crate) fn has_locked_seat(&self, Device(device): Device) -> Result<bool, StoreError> {
        self.read(|db| db.prepare_cached(LOCKED)?.exists([device]))
    }

    /// A device's finished games or its others, latest first. `waiting` picks those that wait for
    /// the device, or those that do not.
    pub(crate) fn list(
        &self,
        Device(device): Device,
        finished: bool,
        waiting: Option<bool>,
        skip: u32,
        most: u32,
    ) -> Result<Vec<GameRow>, StoreError> {
        let values = named_params! {
            ":device": device,
            ":finished": finished,
            ":waiting": waiting,
            ":skip": skip,
            ":most": most,
        };
        self.read(|db| db.prepare_cached(SHELF)?.query_map(values, GameRow::read)?.collect())
    }

    /// About how many bytes a device's games take.
    pub(crate) fn shelf_size(&self, Device(device): Device) -> Result<u64, StoreError> {
        let bytes: f64 =
            self.read(|db| db.prepare_cached(SHELF_SIZE)?.query_row([device], |row| row.get(0)))?;
        Ok(bytes as u64)
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::{Connection, StatementStatus};

    use super::*;
    use crate::store::open::MIGRATIONS;

    #[test]
    fn a_page_does_not_read_the_whole_shelf() {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(&MIGRATIONS.concat()).unwrap();
        let fill = "
            WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers LIMIT 5000)
            INSERT INTO games (id, game, options, watch_code, first_device, second_device, to_act, updated)
            SELECT n, '', '', '', x'01', x'02', 1, n FROM numbers";
        db.execute_batch(fill).unwrap();
        for device in [[1_u8], [2]] {
            for waiting in [None, Some(true), Some(false)] {
                let mut page = db.prepare(SHELF).unwrap();
                let values = named_params! {
                    ":device": device, ":finished": false, ":waiting": waiting, ":skip": 0, ":most": 20,
                };
                page.query_map(values, |_| Ok(())).unwrap().for_each(Result::unwrap);
                assert!(page.get_status(StatementStatus::VmStep) < 3000, "{device:?} {waiting:?}");
            }
        }
    }
}
