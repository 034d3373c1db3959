//! Named set-ups in the store.

use rusqlite::{Connection, params};

use super::{Store, StoreError};
use crate::{Device, NamedSetup};

impl Store {
    /// In the order of their names.
    pub(crate) fn setups(&self, device: Device, game: &str) -> Result<Vec<NamedSetup>, StoreError> {
        self.read(|db| list(db, device, game))
    }

    /// Saves the set-ups that `choose` picks, given those that are there. Each replaces its namesake.
    pub(crate) fn save_setups<Refused>(
        &self,
        device: Device,
        game: &str,
        choose: impl FnOnce(&[NamedSetup]) -> Result<Vec<NamedSetup>, Refused>,
    ) -> Result<Result<(), Refused>, StoreError> {
        self.write(|db| {
            let chosen = choose(&list(db, device, game)?);
            let mut save = db.prepare_cached("REPLACE INTO setups VALUES (?, ?, ?, ?)")?;
            for NamedSetup { name, setup } in chosen.iter().flatten() {
                save.execute(params![device.0, game, name, setup])?;
            }
            Ok(chosen.map(drop))
        })
    }

    pub(crate) fn delete_setup(
        &self,
        device: Device,
        game: &str,
        name: &str,
    ) -> Result<(), StoreError> {
        let delete = "DELETE FROM setups WHERE device = ? AND game = ? AND name = ?";
        self.write(|db| db.execute(delete, params![device.0, game, name]).map(drop))
    }
}

fn list(db: &Connection, device: Device, game: &str) -> rusqlite::Result<Vec<NamedSetup>> {
    let mut setups = db.prepare_cached(
        "SELECT name, setup FROM setups WHERE device = ? AND game = ? ORDER BY name COLLATE NOCASE",
    )?;
    let named = |row: &rusqlite::Row| Ok(NamedSetup { name: row.get(0)?, setup: row.get(1)? });
    setups.query_map(params![device.0, game], named)?.collect()
}
