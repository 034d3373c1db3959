//! A shared board whose players keep their armies on their phones.

use fogtable_table::{Device, Hall, NewTable, Occupant, Secret, Table};

use crate::{OWNER, SETUP, code, new_table, open};

fn lend(hall: &Hall, board: &Table, seat: &str) -> (Device, Table) {
    let phone = Device::of(&Secret::fresh());
    (phone, hall.use_pass(&board.pass_to(seat).unwrap(), phone, "").unwrap())
}

#[test]
fn the_board_plays_a_lent_seats_turns_and_is_told_none_of_its_secrets() {
    let folder = tempfile::tempdir().unwrap();
    let hall = open(folder.path());
    let board = new_table(&hall, Occupant::Person);
    let (phone, red) = lend(&hall, &board, "red");
    assert_eq!(code(board.act("red", 0, SETUP)), "not_your_seat");
    red.act("red", 0, SETUP).unwrap();
    board.act("blue", 0, SETUP).unwrap();
    let id = board.id().to_owned();
    drop((board, red, hall));

    let hall = open(folder.path());
    let board = hall.table(&id, OWNER).unwrap();
    let red = hall.table(&id, phone).unwrap();
    assert_eq!(board.live_update(None, 0).unwrap().board.unwrap().phones, ["red"]);
    for refused in [
        code(board.update(Some("red"), 0)),
        code(board.check("red", "a3-a4")),
        code(board.act("red", 0, SETUP)),
        code(red.update(Some("blue"), 0)),
        code(red.act("blue", 1, "h8-h7")),
        code(red.pass_to("blue")),
    ] {
        assert_eq!(refused, "not_your_seat");
    }
    assert_eq!(code(board.review()), "not_over");
    assert_eq!(code(red.review()), "not_over");
    let other = Device::of(&Secret::fresh());
    let file = hall.export_shelf(OWNER).unwrap();
    assert_eq!(hall.import_shelf(other, &file, drop).unwrap().games, 0);

    assert_eq!(code(board.act("red", 1, "b3-b5")), "ask_the_phone");
    let reason = || red.live_update(Some("red"), 0).unwrap().board_refusal.map(|it| it.code);
    assert_eq!(reason(), Some("too_far"));
    assert!(board.live_update(Some("blue"), 0).unwrap().board_refusal.is_none());
    board.act("red", 1, "b3-b4").unwrap();
    assert_eq!(reason(), None);
    board.resign("red").unwrap();
    assert!(board.review().is_ok());
}

#[test]
fn a_new_phone_takes_the_place_of_a_lost_one_and_none_gets_both_armies() {
    let folder = tempfile::tempdir().unwrap();
    let hall = open(folder.path());
    let board = new_table(&hall, Occupant::Person);
    let (_, lost) = lend(&hall, &board, "red");
    let (phone, found) = lend(&hall, &board, "red");
    assert_eq!(code(lost.update(Some("red"), 0)), "no_such_game");
    assert!(found.update(Some("red"), 0).is_ok());
    assert_eq!(code(hall.use_pass(&board.pass_to("blue").unwrap(), phone, "")), "own_invitation");
}

#[test]
fn a_handicap_outlasts_a_restart_and_stays_with_its_player_in_a_rematch() {
    let folder = tempfile::tempdir().unwrap();
    let hall = open(folder.path());
    let rules = fogtable_catalog::find("duel").unwrap().rules();
    let rules = rules.with_handicap("red fewer 1 no-aid".parse().unwrap()).unwrap();
    let table = hall.create(OWNER, &NewTable::new(rules, [Occupant::Person; 2])).unwrap();
    table.resign("blue").unwrap();
    let id = table.id().to_owned();
    drop((table, hall));
    let rematch = open(folder.path()).rematch(&id, OWNER).unwrap();
    assert_eq!(
        rematch.live_update(None, 0).unwrap().handicap.unwrap().to_string(),
        "blue fewer 1 no-aid"
    );
}
