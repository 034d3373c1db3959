//! Hints and take-backs, and the results that they set apart.

use fogtable_table::{Results, Undo};
use tempfile::tempdir;

use super::*;

fn on_reds_turn(table: &Table) -> Update {
    until(table, |update| update.to_act == ["red"] && update.played > 0)
}

#[test]
fn a_hint_is_legal_and_steady_and_marks_the_game_for_good() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    let table = new_table(&hall, computer());
    assert_eq!(code(table.hint("red")), "nothing_to_analyse");
    table.act("red", 0, SETUP).unwrap();
    let update = on_reds_turn(&table);
    assert!(update.may_hint && !update.assisted);

    let hint = table.hint("red").unwrap();
    assert!(update.legal.contains(&hint.action) && hint.reason.ends_with('.'));
    assert_eq!(table.hint("red").unwrap(), hint);
    assert_eq!(code(table.hint("blue")), "not_your_seat");
    let id = table.id().to_owned();
    drop((table, hall));
    assert!(open(folder.path()).table(&id, OWNER).unwrap().update(None, 0).unwrap().assisted);
}

#[test]
fn against_the_computer_any_turn_is_taken_back_but_no_set_up() {
    let folder = tempdir().unwrap();
    let table = new_table(&open(folder.path()), computer());
    table.act("red", 0, SETUP).unwrap();
    let start = on_reds_turn(&table);
    assert_eq!((start.undo, code(table.take_back("red", 0))), (None, "cannot_take_back"));
    table.act("red", 1, "a3xa8").unwrap();
    assert_eq!(on_reds_turn(&table).undo, Some(Undo { seat: "red", number: 1 }));
    table.take_back("red", 1).unwrap();
    let again = table.update(Some("red"), 0).unwrap();
    assert!(again.assisted && again.view.get() == start.view.get());
}

#[test]
fn two_people_get_no_hint_and_take_back_only_what_showed_nothing() {
    let folder = tempdir().unwrap();
    let table = begun(&open(folder.path()));
    assert_eq!(code(table.hint("red")), "no_computer");
    assert_eq!(table.update(None, 0).unwrap().undo, Some(Undo { seat: "blue", number: 1 }));
    table.take_back("blue", 1).unwrap();
    table.act("blue", 1, "h8-h6").unwrap();
    assert_eq!(code(table.take_back("blue", 1)), "cannot_take_back");

    // The end shows everything.
    table.act("red", 2, "a4-a5").unwrap();
    table.resign("blue").unwrap();
    assert_eq!(code(table.take_back("red", 2)), "cannot_take_back");
    let update = table.update(None, 0).unwrap();
    assert_eq!((update.undo, update.assisted), (None, false));
}

#[test]
fn results_count_a_devices_own_finished_games_against_the_computer() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    let rules = fogtable_catalog::find("four").unwrap().rules();
    let begin = |start, occupants| {
        let rules = rules.clone().with_text("start", start).unwrap();
        hall.create(OWNER, &NewTable::new(rules, occupants)).unwrap()
    };
    let (white, black) = ([Occupant::Person, computer()], [computer(), Occupant::Person]);
    begin("www/bbb/-/-/-/-/-", white).act("white", 0, "a").unwrap();
    begin("www/bbb/-/-/-/-/w", black).act("black", 0, "b").unwrap();
    begin("-/-/-/-/-/-/-", black).resign("black").unwrap();
    let helped = begin("www/bbb/-/-/-/-/-", white);
    let hint = helped.hint("white").unwrap();
    assert_eq!(hint.reason, "It wins the game.");
    helped.act("white", 0, &hint.action).unwrap();
    begin("-/-/-/-/-/-/-", white);
    begun(&hall).resign("red").unwrap();

    let expected = Results { game: "four", strength: 1, wins: 2, draws: 0, losses: 1, assisted: 1 };
    assert_eq!(hall.results(OWNER).unwrap(), [expected]);
    assert_eq!(hall.results(Device::of(&fogtable_table::Secret::fresh())).unwrap(), []);
}
