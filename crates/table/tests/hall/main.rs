//! Games at a table, and what becomes of them on disk.

mod backups;
#[cfg(unix)]
mod bot;
mod browsers;
mod damage;
mod files;
mod friends;
mod help;
mod limits;
mod notes;
mod open;
mod parley;
mod phones;
mod play;
mod review;
mod shelf;
mod study;
mod thinking;
mod transfer;
mod upgrade;

use std::path::Path;
use std::time::Duration;

use fogtable_rules::Refusal;
use fogtable_table::{
    DataFolder, Device, FolderError, Hall, NewTable, Occupant, Table, TableError, Update,
};

const OWNER: Device = Device::OWNER;
const SETUP: &str = "setup 7895F587/83S21348/98694969 ...*.*../*...*.../..*....*";

/// A thinker may hold the last hall's folder for a moment, so this waits its turn.
fn open(folder: &Path) -> Hall {
    match DataFolder::claim(folder) {
        Err(FolderError::InUse { .. }) => open(folder),
        folder => Hall::open(folder.unwrap()).unwrap(),
    }
}

fn computer() -> Occupant {
    Occupant::Computer { strength: "1".parse().unwrap() }
}

fn new_table(hall: &Hall, blue: Occupant) -> Table {
    let rules = fogtable_catalog::find("electronic").unwrap().rules();
    hall.create(OWNER, &NewTable::new(rules, [Occupant::Person, blue])).unwrap()
}

/// Two people, after both set-ups and two turns.
fn begun(hall: &Hall) -> Table {
    let table = new_table(hall, Occupant::Person);
    for (seat, number, action) in
        [("red", 0, SETUP), ("blue", 0, SETUP), ("red", 1, "a3-a4"), ("blue", 1, "h8-h7")]
    {
        table.act(seat, number, action).unwrap();
    }
    table
}

fn until(table: &Table, holds: impl Fn(&Update) -> bool) -> Update {
    until_seen_by(Some("red"), table, holds)
}

fn until_seen_by(seat: Option<&str>, table: &Table, holds: impl Fn(&Update) -> bool) -> Update {
    let polls = (0..3000).map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        table.update(seat, 0).unwrap()
    });
    polls.into_iter().find(holds).expect("the table gets there")
}

fn code<T>(result: Result<T, TableError>) -> &'static str {
    result.err().map_or("accepted", |error| Refusal::from(error).code)
}

fn edit_database(folder: &Path, sql: &str) {
    rusqlite::Connection::open(folder.join("games.sqlite")).unwrap().execute_batch(sql).unwrap();
}
