use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use fogtable_catalog::{AnyGame, Ruleset, fresh_seed};

use crate::computer::Thinkers;
use crate::restore::{Restored, restore};
use crate::store::{GameRow, Store};
use crate::{DataFolder, Occupant, StoreError, Summary, Table, TableError};

/// Every game of one data folder.
///
/// A table stays in memory only while someone holds it, and is otherwise replayed from the store.
pub struct Hall {
    services: Arc<Services>,
    open_tables: Mutex<HashMap<String, Weak<Table>>>,
}

/// What all tables share.
pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) thinkers: Thinkers,
    folder: DataFolder,
}

impl Hall {
    /// Opens the folder's database, or makes one.
    pub fn open(folder: DataFolder) -> Result<Self, StoreError> {
        let store = Store::open(folder.database())?;
        let services = Arc::new(Services { store, thinkers: Thinkers::new(), folder });
        Ok(Self { services, open_tables: Mutex::default() })
    }

    /// The data folder.
    pub fn folder(&self) -> &DataFolder {
        &self.services.folder
    }

    /// Begins a game. A `request_key` that was given before returns the game that it made then.
    pub fn create(
        &self,
        rules: &Ruleset,
        occupants: [Occupant; 2],
        request_key: Option<&str>,
    ) -> Result<Arc<Table>, TableError> {
        if !occupants.contains(&Occupant::Person) {
            return Err(TableError::NobodySeated);
        }
        let new_id = format!("{:016x}", fresh_seed());
        let id = self.services.store.add_game(&new_id, request_key, rules, occupants)?;
        if id != new_id {
            return self.table(&id);
        }
        self.open_table(&id, || {
            let game = AnyGame::new(rules, None);
            Ok((occupants, Restored { game, notes: Default::default(), remainder: None }))
        })
    }

    /// The game after a finished one, with the seats swapped. Asking again gives the same game.
    pub fn rematch(&self, id: &str) -> Result<Arc<Table>, TableError> {
        let (rules, occupants) = self.table(id)?.rematch_terms()?;
        self.create(&rules, occupants, Some(&format!("rematch of {id}")))
    }

    /// The table with this id. If the computer is to act there and is not thinking, it begins to.
    pub fn table(&self, id: &str) -> Result<Arc<Table>, TableError> {
        self.open_table(id, || {
            let stored = self.services.store.load(id)?.ok_or(TableError::NoSuchGame)?;
            Ok((stored.row.occupants, restore(&stored)?))
        })
    }

    /// Up to `most` of the finished games, or of the others, latest first, after `skip` of them.
    pub fn list(&self, finished: bool, skip: u32, most: u32) -> Result<Vec<Summary>, TableError> {
        let rows = self.services.store.list(finished, skip, most)?;
        Ok(rows.into_iter().map(GameRow::summary).collect())
    }

    /// Deletes a game for good, even one that cannot be opened.
    pub fn delete(&self, id: &str) -> Result<(), TableError> {
        let mut open_tables = self.open_tables();
        let existed = self.services.store.delete(id)?;
        if let Some(table) = open_tables.remove(id).and_then(|table| table.upgrade()) {
            table.clear_away();
        }
        if existed { Ok(()) } else { Err(TableError::NoSuchGame) }
    }

    /// Gathers everything into the one database file, for a backup to copy. Safety does not need it.
    pub fn tidy(&self) -> Result<(), StoreError> {
        self.services.store.checkpoint()
    }

    fn open_table(
        &self,
        id: &str,
        load: impl FnOnce() -> Result<([Occupant; 2], Restored), TableError>,
    ) -> Result<Arc<Table>, TableError> {
        // Held while loading, so that one game never has two tables.
        let mut open_tables = self.open_tables();
        let table = match open_tables.get(id).and_then(Weak::upgrade) {
            Some(table) => table,
            None => {
                let (occupants, restored) = load()?;
                let table = Arc::new(Table::new(id, occupants, restored, self.services.clone()));
                open_tables.retain(|_, table| table.strong_count() > 0);
                open_tables.insert(id.to_owned(), Arc::downgrade(&table));
                table
            }
        };
        drop(open_tables);
        table.wake()?;
        Ok(table)
    }

    fn open_tables(&self) -> MutexGuard<'_, HashMap<String, Weak<Table>>> {
        self.open_tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_that_a_full_disk_refuses_is_not_played_and_can_be_tried_again() {
        let path = tempfile::tempdir().unwrap();
        let hall = Hall::open(DataFolder::claim(path.path()).unwrap()).unwrap();
        let limit_pages = |pages: i64| {
            hall.services.store.connection().pragma_update(None, "max_page_count", pages).unwrap();
        };
        let rules = fogtable_catalog::GAMES[0].rules();
        let tables: Vec<_> =
            (0..100).map(|_| hall.create(&rules, [Occupant::Person; 2], None).unwrap()).collect();
        let setup = tables[0].propose("red").unwrap();

        limit_pages(1);
        let (table, error) = tables
            .iter()
            .find_map(|table| Some((table, table.act("red", 0, &setup).err()?)))
            .unwrap();
        assert!(matches!(error, TableError::Store(StoreError::DiskFull(_))), "{error}");
        assert_eq!(table.update(Some("red"), 0).unwrap().legal, ["setup"]);

        limit_pages(1_000_000);
        table.act("red", 0, &setup).unwrap();
        assert_eq!(table.update(None, 0).unwrap().to_act, ["blue"]);
    }
}
