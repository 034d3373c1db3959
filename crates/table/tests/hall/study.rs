//! Made-up positions: at a table, and on the analysis board.

use fogtable_catalog::Ruleset;
use fogtable_table::{NewTable, Occupant};

use crate::{OWNER, begun, code, computer, open};

const POSITION: &str = "Fa1 1e5 9a4/Fj10 Bj9 2e8 8c9/red";

fn barrage(position: &str) -> Ruleset {
    fogtable_catalog::find("barrage").unwrap().rules().starting_from(position).unwrap()
}

#[test]
fn a_game_from_a_position_is_assisted_and_outlasts_a_restart_and_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let hall = open(folder.path());
    let table = hall
        .create(OWNER, &NewTable::new(barrage(POSITION), [Occupant::Person, computer()]))
        .unwrap();
    table.act("red", 0, "e5-e6").unwrap();
    table.resign("red").unwrap();
    assert!(table.review().unwrap().assisted);
    let id = table.id().to_owned();
    let record = table.record().unwrap();
    assert!(record.starts_with("fogtable record 3\n"), "{record}");
    drop((table, hall));

    let hall = open(folder.path());
    assert_eq!(hall.table(&id, OWNER).unwrap().record().unwrap(), record);
    let imported = hall.import(OWNER, record.as_bytes()).unwrap();
    assert!(imported.record().unwrap().contains(&format!("position {POSITION}")));
}

#[test]
fn a_seat_cannot_tell_two_positions_apart_by_what_is_hidden_in_them() {
    let seen = |position| {
        let folder = tempfile::tempdir().unwrap();
        let hall = open(folder.path());
        let new = NewTable::new(barrage(position), [Occupant::Person, computer()]);
        let update = hall.create(OWNER, &new).unwrap().update(Some("red"), 0).unwrap();
        serde_json::to_string(&update).unwrap()
    };
    assert_eq!(seen(POSITION), seen("Fa1 1e5 9a4/8j10 2j9 Fe8 Bc9/red"));
    assert_ne!(seen(POSITION), seen("Fa1 1e5 9a4/Fj10 Bj9 2e8! 8c9/red"));
}

#[test]
fn nobody_else_is_asked_to_play_a_position_that_its_maker_knows() {
    let folder = tempfile::tempdir().unwrap();
    let new = NewTable::new(barrage(POSITION), [Occupant::Person, Occupant::Friend]);
    assert_eq!(code(open(folder.path()).create(OWNER, &new)), "made_up_position");
}

#[test]
fn the_best_turn_of_either_side_has_the_chances_that_a_review_shows() {
    let folder = tempfile::tempdir().unwrap();
    let hall = open(folder.path());
    let table = begun(&hall);
    table.act("red", 2, "a4-a5").unwrap();
    let rules = fogtable_catalog::find("electronic").unwrap().rules();
    let best_after = |count| {
        let mut plays = table.review().unwrap().plays;
        plays.truncate(count);
        pollster::block_on(hall.begin_ranking(rules.clone(), plays).unwrap()).unwrap()[0].score
    };
    let reds = table.assess(4).unwrap();
    assert!((best_after(4) - reds[0].chances).abs() < 0.001);
    assert!((best_after(5) - (1.0 - reds[1].chances)).abs() < 0.001);
}
