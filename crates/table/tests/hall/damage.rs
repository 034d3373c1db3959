use std::fs;

use tempfile::tempdir;

use super::*;

/// Makes a database with one game in it, spoils it, and returns the code with which it is refused.
fn refusal_after(spoil: impl FnOnce(&Path)) -> &'static str {
    let folder = tempdir().unwrap();
    let database = folder.path().join("games.sqlite");
    let hall = open(folder.path());
    drop(begun(&hall));
    hall.tidy().unwrap();
    drop(hall);
    spoil(&database);

    let spoiled = fs::read(&database).unwrap();
    let error = Hall::open(DataFolder::claim(folder.path()).unwrap()).err().expect("a refusal");
    assert!(error.to_string().contains("games.sqlite"), "{error}");
    assert!(fs::read(&database).unwrap() == spoiled, "the file was written to");
    error.into()
}

fn edit_bytes(path: &Path, edit: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    edit(&mut bytes);
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_damaged_database_is_named_and_left_as_it_is() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| *bytes = b"This is a shopping list, and no database.".repeat(9),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[4096..8192].fill(0xa5),
    ];
    for damage in damages {
        assert_eq!(refusal_after(|path| edit_bytes(path, damage)), "database_damaged");
    }
}

#[test]
fn another_programs_or_a_newer_database_is_left_as_it_is() {
    let after = |sql| refusal_after(|path| edit_database(path.parent().unwrap(), sql));
    assert_eq!(after("PRAGMA application_id = 7"), "database_foreign");
    assert_eq!(after("PRAGMA user_version = 99"), "database_newer");
}

#[test]
fn a_game_that_no_longer_replays_opens_read_only_as_far_as_it_goes() {
    for (sql, events) in [
        ("UPDATE actions SET action = 'h8-a2' WHERE number = 3", 4),
        ("UPDATE actions SET seat = 'green' WHERE number = 2", 3),
        ("UPDATE actions SET number = 9 WHERE number = 3", 4),
        ("UPDATE games SET winner = 'red', reason = 'flag'", 5),
    ] {
        let folder = tempdir().unwrap();
        let id = begun(&open(folder.path())).id().to_owned();
        edit_database(folder.path(), sql);
        let table = open(folder.path()).table(&id, OWNER).unwrap();
        let update = table.update(Some("red"), 0).unwrap();
        assert_eq!((update.event_count, update.legal.len()), (events, 0), "{sql}");
        assert_eq!(update.trouble.unwrap().code, "read_only");
        assert_eq!(code(table.act("red", update.played, "b3-b4")), "read_only");
        assert_eq!(code(table.resign("red")), "read_only");
    }
}

#[test]
fn the_record_of_a_finished_game_keeps_what_no_longer_replays() {
    let folder = tempdir().unwrap();
    let table = begun(&open(folder.path()));
    table.resign("red").unwrap();
    let id = table.id().to_owned();
    drop(table);
    edit_database(folder.path(), "UPDATE actions SET action = 'h8-a2' WHERE number = 3");
    let record = open(folder.path()).table(&id, OWNER).unwrap().record().unwrap();
    assert!(record.contains("# no longer replays: blue h8-a2\n"), "{record}");
}

#[test]
fn a_game_of_an_unknown_kind_is_listed_and_can_be_deleted() {
    let folder = tempdir().unwrap();
    let id = begun(&open(folder.path())).id().to_owned();
    edit_database(folder.path(), "UPDATE games SET game = 'chess', options = 'oops'");
    let hall = open(folder.path());
    assert_eq!(hall.list(OWNER, false, 0, 10).unwrap()[0].game, "chess");
    assert_eq!(code(hall.table(&id, OWNER)), "unreadable_game");
    assert_eq!(code(hall.delete(&id, OWNER)), "accepted");
}
