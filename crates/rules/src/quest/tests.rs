//! The rules of Quest, in short scripted games.

use expect_test::expect;

use super::{DiceMode, FACES, Options, Quest, roll_for};
use crate::army::Side;
use crate::tests::Match;
use crate::{Ending, Outcome, Seat, View as _, Viewer, seeded};

/// Red's file a reads 2 4 3 2 from the back, and so does Blue's file d. t1 is the decoy, t3 the trap.
const SETUP: &str = "setup 2G32/4153/3G24/2431 DTX";

fn manual() -> Options {
    Options { dice: DiceMode::Manual, ..Options::default() }
}

fn quest() -> Match<Quest> {
    Match::new(&manual()).then(SETUP).then(SETUP)
}

/// Red has cleared file d, and Blue has missed four times.
fn tunnelled() -> Match<Quest> {
    let mut game = quest();
    for (value, square) in [(2, "d7"), (3, "d8"), (4, "d9"), (2, "d10")] {
        assert_eq!(game.refusal("tower t1"), "towers_out_of_reach");
        game.play(&format!("roll {value}, peek {square}, roll 5, peek a4"));
    }
    game
}

#[test]
fn a_match_removes_a_castle_and_opens_those_behind_and_beside_it() {
    let mut game = quest();
    assert_eq!(game.refusal("peek a7"), "roll_first");
    assert_eq!(game.refusal("roll"), "manual_dice");
    game.play("roll 5, peek d7, roll 5, peek a4, roll 2");
    assert_eq!(game.legal(), "peek a7, peek b7, peek c7, peek d7");
    game.play("peek d7, roll 5, peek a4, roll 3, peek d8, roll 5, peek a4, roll 1");
    assert_eq!(game.legal(), "peek a7, peek b7, peek c7, peek c8, peek d9");
    assert_eq!(game.refusal("peek c9"), "out_of_reach");
}

#[test]
fn the_decoy_goes_and_the_treasure_wins() {
    let mut game = tunnelled();
    game.play("tower t1, roll 5, peek a4");
    assert_eq!(game.refusal("tower t1"), "tower_gone");
    game.play("tower t2");
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::First, Ending::Treasure)));
    assert_eq!(game.view(Viewer::Spectator).turns(), 11);
}

#[test]
fn the_trap_puts_the_castles_back_in_secret_and_its_owner_plays_on() {
    let mut game = tunnelled();
    game.play("tower t3");
    assert_eq!(game.legal(), "restore");
    assert!(game.clone().play_at_random(&mut seeded(1, 0)).is_some());
    assert_eq!(game.refusal("roll 1"), "restore_first");
    assert_eq!(game.refusal("restore 2.../2.../3.../...4"), "wrong_square");
    assert_eq!(game.refusal("restore 2.../2.../3.../5..."), "wrong_army");
    game.play("restore 2.../2.../3.../4...");
    assert_eq!(game.seat(), Seat::Second);

    let realm = &game.view(Seat::First).realms[Side::Blue];
    assert_eq!((realm.castles.len(), realm.restored_unseen.len()), (16, 4));
    assert!(realm.castles.iter().all(|castle| castle.role.is_none()));
}

#[test]
fn each_step_takes_only_its_own_action() {
    assert_eq!(Match::<Quest>::new(&manual()).refusal("roll 1"), "setup_first");
    let game = quest();
    assert_eq!(game.refusal(SETUP), "already_set_up");
    assert_eq!(game.refusal("restore ..../..../..../...."), "nothing_to_restore");
    assert_eq!(game.refusal("roll 6"), "manual_dice");
    assert_eq!(game.refusal("peek e7"), "unreadable");
    assert_eq!(game.then("roll 1").refusal("roll 1"), "peek_now");

    let automatic = Match::<Quest>::new(&Options::default()).then(SETUP).then(SETUP);
    assert_eq!(automatic.refusal("roll 1"), "automatic_dice");
}

#[test]
fn the_die_is_numbered_as_the_castles_are() {
    assert_eq!(FACES.map(roll_for), [1, 2, 3, 4, 5]);
}

#[test]
fn a_diagram_shows_only_the_latest_peek() {
    let game = quest().then("roll 2, peek d7, roll 5, peek a4, roll 1, peek c7, roll 3");
    expect![[r#"
        10 (?) (?) (?) (?)
         9 (?) (?) (?) (?)
         8 (?) (?) (?) (?)
         7 (?) (?) (4)  .
         6  .  ~~~ ~~~  .
         5  .  ~~~ ~~~  .
         4 [2] [4] [3] [1]
         3 [3] [G] [2] [4]
         2 [4] [1] [5] [3]
         1 [2] [G] [3] [2]
            a   b   c   d
        Red towers t1 to t3: [D] [T] [X]
        Blue has lost: (2)
        Blue towers t1 to t3: (?) (?) (?)
        The die shows: (3)
    "#]]
    .assert_eq(&game.diagram(Seat::First));
}

#[test]
fn a_game_is_told_and_at_the_end_all_is_shown() {
    let mut game = tunnelled().then("tower t3, restore 2.../2.../3.../4...");
    assert_eq!(game.legal(), "roll 1, roll 2, roll 3, roll 4, roll 5");
    game.0.end(Outcome::draw(Ending::Agreed)).unwrap();
    expect![[r#"
        Red rolls a 2.
        Red peeks at d7: 2, which is removed.
        Blue rolls a 5.
        Blue peeks at a4: 2.
        Red rolls a 3.
        Red peeks at d8: 3, which is removed.
        Blue rolls a 5.
        Blue peeks at a4: 2.
        Red rolls a 4.
        Red peeks at d9: 4, which is removed.
        Blue rolls a 5.
        Blue peeks at a4: 2.
        Red rolls a 2.
        Red peeks at d10: 2, which is removed.
        Blue rolls a 5.
        Blue peeks at a4: 2.
        Red opens t3, and finds the trap.
        Blue puts its castles back.
    "#]]
    .assert_eq(&game.story());
    expect![[r#"
        10 (2) (3) (G) (2)
         9 (3) (5) (1) (2)
         8 (4) (2) (G) (3)
         7 (1) (3) (4) (4)
         6  .  ~~~ ~~~  .
         5  .  ~~~ ~~~  .
         4 [2] [4] [3] [1]
         3 [3] [G] [2] [4]
         2 [4] [1] [5] [3]
         1 [2] [G] [3] [2]
            a   b   c   d
        Red towers t1 to t3: [D] [T] [X]
        Blue towers t1 to t3: (D) (T) (-)
    "#]]
    .assert_eq(&game.diagram(Viewer::Spectator));
}

#[test]
fn a_handicap_takes_castles_off_and_shows_others() {
    let mut game = Match::<Quest>::with_handicap(&manual(), "blue fewer 1 face-up 1");
    game.play(&format!("{SETUP}, {SETUP}"));
    let realm = &game.view(Seat::First).realms[Side::Blue];
    let known = realm.castles.iter().filter_map(|it| Some(format!("{} {}", it.square, it.role?)));
    assert_eq!(Vec::from_iter(known), ["c7 4", "a8 4", "d9 4"]);
    assert_eq!(format!("{:?}", realm.removed), "[Champion]");

    game.0.end(Outcome::draw(Ending::Agreed)).unwrap();
    expect![[r#"{"kind":"ended","outcome":{"winner":null,"reason":"agreed"},"castles":{"red":"2G32/4153/3G24/2431","blue":"2G32/41.3/3G24/2431"},"prizes":{"red":["decoy","treasure","trap"],"blue":["decoy","treasure","trap"]}}"#]].assert_eq(&crate::tests::json(game.events(Seat::First).last().unwrap()));
}
