//! Opens the database, and writes nothing to it until it is known to be ours and sound.

use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};

use super::StoreError;
use super::upgrade::fill_in_to_act;

/// "FOGT".
const APPLICATION_ID: i32 = 0x464f_4754;

/// Step `n` takes the schema from version `n` to the next. A released step never changes.
pub(crate) const MIGRATIONS: [&str; 3] =
    [include_str!("schema.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];

/// Checking reads every page, so a larger file is trusted until a query meets damage.
const LARGEST_CHECKED: i64 = 8 << 20;

pub(super) fn open(path: &Path) -> Result<Connection, StoreError> {
    let explain = |error| StoreError::explain(path, &error);
    let mut db = connect(path)?;
    let version = match inspect(&db).map_err(explain)? {
        Finding::Ours { version } => version,
        Finding::Newer => return Err(StoreError::DatabaseNewer(path.to_owned())),
        Finding::Foreign => return Err(StoreError::DatabaseForeign(path.to_owned())),
        Finding::Damaged => return Err(StoreError::DatabaseDamaged(path.to_owned())),
    };
    if db.is_readonly(MAIN_DB).map_err(explain)? {
        return Err(StoreError::DiskReadOnly(path.to_owned()));
    }
    prepare(&mut db, version).map_err(explain)?;
    Ok(db)
}

/// A further connection, once [`open`] has succeeded.
pub(super) fn connect(path: &Path) -> Result<Connection, StoreError> {
    let explain = |error| StoreError::explain(path, &error);
    let db = Connection::open(path).map_err(explain)?;
    // Closing would otherwise fold the write-ahead log into a file that may be damaged.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(explain)?;
    // Each connection syncs for itself, and a Mac's drive may otherwise keep "synced" data in its cache.
    db.pragma_update(None, "fullfsync", true).map_err(explain)?;
    db.pragma_update(None, "synchronous", "FULL").map_err(explain)?;
    Ok(db)
}

pub(crate) enum Finding {
    Ours { version: usize },
    Newer,
    Foreign,
    Damaged,
}

pub(crate) fn inspect(db: &Connection) -> rusqlite::Result<Finding> {
    let number = |pragma| db.pragma_query_value(None, pragma, |row| row.get::<_, i64>(0));
    let is_empty: bool =
        db.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |r| r.get(0))?;
    if is_empty {
        return Ok(Finding::Ours { version: 0 });
    }
    if number("application_id")? != i64::from(APPLICATION_ID) {
        return Ok(Finding::Foreign);
    }
    if number("page_count")? * number("page_size")? <= LARGEST_CHECKED {
        let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Ok(Finding::Damaged);
        }
    }
    Ok(match usize::try_from(number("user_version")?) {
        Ok(version) if version > MIGRATIONS.len() => Finding::Newer,
        Ok(version @ 1..) => Finding::Ours { version },
        _ => Finding::Damaged,
    })
}

fn prepare(db: &mut Connection, version: usize) -> rusqlite::Result<()> {
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "foreign_keys", true)?;
    // The log is folded in on another connection as it grows. This only lets it start over.
    db.pragma_update(None, "wal_autocheckpoint", 16_000)?;
    db.pragma_update(None, "cache_size", -32 << 10)?;
    for (migration, next_version) in MIGRATIONS.iter().zip(1..).skip(version) {
        let transaction = db.transaction()?;
        transaction.execute_batch(migration)?;
        if next_version == 2 {
            fill_in_to_act(&transaction)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", next_version)?;
        transaction.commit()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_connection_syncs_through_the_drives_cache() {
        let folder = tempfile::tempdir().unwrap();
        let db = connect(&folder.path().join("games.sqlite")).unwrap();
        let setting = |name| db.pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap();
        assert_eq!(["fullfsync", "synchronous"].map(setting), [1, 2]);
    }
}
