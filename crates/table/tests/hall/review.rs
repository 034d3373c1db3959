//! Looking back on a game.

use fogtable_catalog::Assessment;
use fogtable_players::{Grade, Strength};
use fogtable_table::{Played, rehearse};
use tempfile::tempdir;

use super::*;

fn imported(hall: &Hall, game: &str, lines: &str) -> Table {
    let record = format!("fogtable record 1\ngame {game}\n{}", lines.replace(", ", "\n"));
    hall.import(OWNER, record.as_bytes()).unwrap()
}

fn flaw(assessment: &Assessment) -> Option<(Grade, &str)> {
    assessment.flaw.as_ref().map(|flaw| (flaw.grade, flaw.better.as_str()))
}

#[test]
fn nothing_is_unveiled_while_a_game_goes_on() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    for other in [computer(), Occupant::Friend] {
        let table = new_table(&hall, other);
        table.act("red", 0, SETUP).unwrap();
        let codes = || {
            let sequel = hall.play_on(table.id(), OWNER.into(), 0, "blue", Strength::BEST);
            let looks = [code(table.position(1, Some("blue"))), code(table.beliefs(1, "blue"))];
            [[code(table.review()), code(table.assess(0))], looks, [code(sequel); 2]]
        };
        assert_eq!(codes(), [["not_over"; 2]; 3]);
        table.resign("red").unwrap();
        assert_eq!(codes(), [["accepted"; 2]; 3]);
    }
}

#[test]
fn a_position_is_what_its_viewer_knew_then_and_can_be_played_on_from() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    let table = begun(&hall);
    let viewers = [Some("red"), Some("blue"), None];
    let then = viewers.map(|seat| table.update(seat, 0).unwrap().view.to_string());
    table.act("red", 2, "a4-a7").unwrap();
    table.resign("blue").unwrap();
    assert_eq!(viewers.map(|seat| table.position(4, seat).unwrap().view.to_string()), then);
    assert!(table.position(5, None).unwrap().result.is_some());
    assert_eq!(
        [code(table.position(6, None)), code(table.assess(usize::MAX))],
        ["no_such_position"; 2]
    );

    let play_on = |plays| hall.play_on(table.id(), OWNER.into(), plays, "red", Strength::BEST);
    let sequel = play_on(4).unwrap().update(Some("red"), 0).unwrap();
    assert!(sequel.assisted && sequel.view.get() == then[0]);
}

#[test]
fn a_game_goes_on_from_its_last_position_unless_the_rules_ended_it() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    let play_on = |table: &Table, plays| {
        hall.play_on(table.id(), OWNER.into(), plays, "black", Strength::BEST)
    };
    for result in ["white resigned", "black timeout", "white abandoned", "draw agreed"] {
        let ended = imported(&hall, "four", &format!("white d, result {result}"));
        assert_eq!(ended.full_review().unwrap().to_act_at_end, ["black"]);
        let sequel = play_on(&ended, 1).unwrap().update(None, 0).unwrap();
        assert_eq!((sequel.result, sequel.to_act), (None, vec!["black"]));
    }
    let won = imported(&hall, "four", "option start www/bbb/-/-/-/-/-, white a");
    assert!(won.full_review().unwrap().to_act_at_end.is_empty());
    assert_eq!(code(play_on(&won, 1)), "game_over");
    assert_eq!(code(play_on(&won, 2)), "no_such_position");
}

#[test]
fn even_armies_have_even_chances_until_a_marshal_is_lost() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    let lines = "red setup 8BFB67B7B7/48B3862B89/6359954865/197959S499, \
        blue setup 8BFB67B7B7/48B3862989/6359954865/997159S49B, \
        red a4-a5, blue j7-j6, red a5-a6, blue j6-j5, red a6xa7, blue j5-j6, result blue resigned";
    let table = imported(&hall, "classic", lines);
    let opening = table.assess(2).unwrap();
    assert!((0.4..0.6).contains(&opening[0].chances), "{opening:?}");
    let assessed = table.assess(6).unwrap();
    assert!(assessed[1].chances < assessed[0].chances - 0.05, "{assessed:?}");
}

#[test]
fn a_move_is_judged_by_what_its_player_knew() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    // Red's Marshal attacks a Bomb: once blindly, and once after a Scout has found it.
    let judged = |scouting| {
        let lines = format!(
            "red setup FB......../8........./........../9...S2..19, \
            blue setup ........../........../FS.....9../B...21..89, \
            red i4-i5, blue f7-f6, red i5-i6, blue f6-f7, red {scouting}, blue a7-a8, \
            red i6-j6, blue a8-a9, red j6xj7"
        );
        let table = imported(&hall, "barrage", &lines);
        (table.assess(10).unwrap(), table.beliefs(10, "red").unwrap())
    };
    let (blind, guesses) = judged("a2-a3");
    let (knowing, facts) = judged("j4xj7");
    assert_ne!(flaw(&blind[0]).map(|flaw| flaw.0), Some(Grade::Blunder));
    assert_eq!(flaw(&knowing[0]).unwrap().0, Grade::Blunder);

    let [guess, fact] =
        [guesses, facts].map(|all| all.into_iter().find(|b| b.place == "j7").unwrap());
    assert!(guess.odds.len() > 1 && guess.truth.as_deref() == Some("B"));
    assert_eq!(fact.odds, [("B".into(), 1.0)]);
}

#[test]
fn a_proven_win_or_draw_that_is_thrown_away_is_named() {
    let folder = tempdir().unwrap();
    let hall = open(folder.path());
    let four = imported(&hall, "four", "white c");
    let first = four.assess(0).unwrap().remove(0);
    assert_eq!(
        (flaw(&first), first.chances, first.is_certain),
        (Some((Grade::LostWin, "d")), 1.0, true)
    );
    let files = "eccccecbaeaeeebbbbgfaagcbgafgfa".chars().zip(["white", "black"].iter().cycle());
    let lines = Vec::from_iter(files.map(|(file, seat)| format!("{seat} {file}")));
    let late = imported(&hall, "four", &lines.join(", ")).assess(30).unwrap();
    assert_eq!(flaw(&late[0]), Some((Grade::LostDraw, "f")));

    let fox = imported(&hall, "fox", "option start a3 d8 f8 h8/a1/geese, geese a3-b2");
    assert_eq!(fox.assess(0).unwrap(), [Assessment { chances: 0.0, is_certain: true, flaw: None }]);
    let fox = imported(&hall, "fox", "option start a3 d8 f8 h8/a1/geese, geese h8-g7");
    assert_eq!(flaw(&fox.assess(0).unwrap()[0]), Some((Grade::LostWin, "a3-b2")));
}

#[test]
fn a_rehearsal_is_refereed_and_bounded() {
    let rules = fogtable_catalog::find("four").unwrap().rules();
    let plays = |count| {
        let seats = ["white", "black"].into_iter().cycle().take(count);
        seats
            .map(|seat| Played { seat: seat.into(), action: "a".into(), rolls: Vec::new() })
            .collect()
    };
    assert_eq!(rehearse(rules.clone(), plays(6), "white").unwrap().legal.len(), 6);
    let codes = [7, 201].map(|count| code(rehearse(rules.clone(), plays(count), "white")));
    assert_eq!(codes, ["column_full", "rehearsal_too_long"]);
}
