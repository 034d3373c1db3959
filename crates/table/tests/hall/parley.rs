//! Draws offered to the computer, and its offers to resign.

use fogtable_players::Strength;
use fogtable_rules::{Ending, Outcome};
use tempfile::tempdir;

use super::*;

/// Red's Marshal mows down three rows, while a blue Scout walks in circles. The Marshals fall
/// together at the end, which leaves Blue four Scouts.
fn rout() -> Vec<String> {
    let row = |row: u8| ('a'..='j').map(move |file| format!("{file}{row}"));
    let path = ["a4", "a5", "a6"].map(String::from).into_iter();
    let path = Vec::from_iter(path.chain(row(7)).chain(row(8).rev()).chain(row(9)));
    let circle = ["j6-i6", "i6-i5", "i5-j5", "j5-j6"].into_iter().cycle();
    let mut lines = vec![
        "red setup FBBBBBB999/9233444555/5666677778/188889999S".to_owned(),
        "blue setup FBBBBBB999/1233444555/5666677778/988889999S".to_owned(),
    ];
    for (step, reply) in path.windows(2).zip(["j7-j6"].into_iter().chain(circle)) {
        lines.extend([format!("red {}-{}", step[0], step[1]), format!("blue {reply}")]);
    }
    lines
}

/// The rout after so many `plays`, with a person in `seat` who is to act.
fn play_on(hall: &Hall, plays: usize, seat: &str, strength: Strength) -> Table {
    let record =
        format!("fogtable record 1\ngame classic\n{}\nresult blue resigned", rout().join("\n"));
    let ended = hall.import(OWNER, record.as_bytes()).unwrap();
    let table = hall.play_on(ended.id(), OWNER.into(), plays, seat, strength).unwrap();
    until_seen_by(Some(seat), &table, |update| update.to_act == [seat]);
    table
}

fn offer_draw(table: &Table, seat: &str) -> Result<bool, TableError> {
    table.offer_computer_draw(seat, table.update(Some(seat), 0)?.event_count)
}

fn offers_to_resign(table: &Table, seat: &str) -> bool {
    table.live_update(Some(seat), 0).unwrap().parley.unwrap().offers_to_resign
}

#[test]
fn the_computer_takes_a_draw_when_it_is_behind_and_not_when_it_is_ahead() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    let behind = play_on(&hall, 40, "red", Strength::default());
    assert_eq!(code(behind.offer_computer_draw("red", 0)), "out_of_date");
    assert!(offer_draw(&behind, "red").unwrap() && offer_draw(&behind, "red").unwrap());
    assert_eq!(behind.update(None, 0).unwrap().result, Some(Outcome::draw(Ending::Agreed)));

    let ahead = play_on(&hall, 41, "blue", Strength::default());
    assert!(!offer_draw(&ahead, "blue").unwrap());
    assert_eq!(code(ahead.accept_resignation("blue")), "offer_lapsed");
    assert_eq!(ahead.update(None, 0).unwrap().result, None);
}

#[test]
fn there_is_no_draw_to_offer_before_the_battle_or_to_a_person() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    assert_eq!(code(offer_draw(&new_table(&hall, computer()), "red")), "cannot_offer");
    assert_eq!(code(offer_draw(&begun(&hall), "red")), "no_computer");
}

#[test]
fn only_the_top_strengths_offer_to_resign_and_only_the_seat_is_told() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    let routed = |strength| play_on(&hall, rout().len() - 1, "red", strength);
    assert!(!offers_to_resign(&routed(Strength::ALL[2]), "red"));
    let table = routed(Strength::ALL[3]);
    assert!(offers_to_resign(&table, "red"));
    assert!(table.live_update(None, 0).unwrap().parley.is_none());
    for _ in 0..2 {
        table.accept_resignation("red").unwrap();
    }
    let result = table.update(None, 0).unwrap().result;
    assert_eq!(result, Some(Outcome::win("red", Ending::Resigned)));
}
