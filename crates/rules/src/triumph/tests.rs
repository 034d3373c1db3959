//! The rules of Triumph, in short scripted games.

use expect_test::expect;

use super::{Event, Options, Triumph};
use crate::army::PerSide;
use crate::junior::{Role, Setup};
use crate::tensors::Composer;
use crate::tests::{Match, json, square};
use crate::{Ending, Outcome, Seat, Viewer};

const SETUP: &str = "setup 2G32/4153/3G24/2431 DTX";
const CHAMPION: &str = "GG11/2222/3333/5444 DTX";
const VICTIM: &str = "GG12/1432/4432/5332 DTX";

fn begun(options: &Options) -> Match<Triumph> {
    Match::new(options).then(SETUP).then(SETUP)
}

/// Red's champion has fought its way down file a, while a Blue castle paced in file d.
fn at_the_towers() -> Match<Triumph> {
    Match::new(&Options::default())
        .then(&format!("setup {CHAMPION}, setup {VICTIM}"))
        .then("a4-a5, d7-d6, a5-a6, d6-d5, a6xa7, d5-d6, a7xa8, d6-d7, a8xa9, d7-d6")
        .then("a9xa10, d6-d5")
}

#[test]
fn a_castle_steps_round_the_lake_and_not_back_and_forth() {
    assert_eq!(Match::<Triumph>::new(&Options::default()).refusal("a4-a5"), "setup_first");
    let mut game = begun(&Options::default());
    assert_eq!(game.legal(), "a4-a5, d4-d5");
    for (action, code) in [
        ("b4-b5", "water"),
        ("a4-a6", "one_step"),
        ("a4-b4", "own_piece"),
        ("a7-a6", "not_your_piece"),
        ("b3-b4", "guardian_stays"),
        ("a1xt1", "towers_out_of_reach"),
        ("d4-e4", "unreadable"),
        (SETUP, "already_set_up"),
    ] {
        assert_eq!(game.refusal(action), code);
    }
    game.play("a4-a5, d7-d6, a5-a4, d6-d5");
    assert_eq!(game.refusal("a4-a5"), "back_and_forth");
    assert_eq!(game.legal(), "d4xd5");
}

#[test]
fn a_castle_on_the_back_row_opens_towers_and_the_trap_removes_it() {
    let mut game = at_the_towers().then("a10xt1, d5-d6");
    assert_eq!(game.refusal("a10xt1"), "tower_gone");
    game.play("a10xt3");
    let roster = &game.view(Viewer::Spectator).roster;
    assert!(roster.at(square("a10")).is_none() && game.outcome().is_none());
    expect![[r#"
        Red moves from a4 to a5.
        Blue moves from d7 to d6.
        Red moves from a5 to a6.
        Blue moves from d6 to d5.
        Red's a6 (5) attacks a7 (2), and wins.
        Blue moves from d5 to d6.
        Red's a7 (5) attacks a8 (2), and wins.
        Blue moves from d6 to d7.
        Red's a8 (5) attacks a9 (2), and wins.
        Blue moves from d7 to d6.
        Red's a9 (5) attacks a10 (2), and wins.
        Blue moves from d6 to d5.
        Red opens t1, and finds the decoy.
        Blue moves from d5 to d6.
        Red opens t3, and finds the trap.
    "#]]
    .assert_eq(&game.story());
    expect![[r#"
        10  .  (?) (?) (?)
         9  .  (?) (?) (?)
         8  .  (?) (?) (?)
         7  .  (?) (?)  .
         6  .  ~~~ ~~~ (?)
         5  .  ~~~ ~~~  .
         4  .  [4] [4] [4]
         3 [3] [3] [3] [3]
         2 [2] [2] [2] [2]
         1 [G] [G] [1] [1]
            a   b   c   d
        Red has lost: [5]
        Blue has lost: (2) (2) (2) (2)
        Red towers t1 to t3: [D] [T] [X]
        Blue towers t1 to t3: (-) (?) (-)
    "#]]
    .assert_eq(&game.diagram(Seat::First));
}

#[test]
fn only_the_trap_shows_the_castle_that_opens_it() {
    let caught = |turn| match at_the_towers().then(turn).events(Viewer::Spectator).last() {
        Some(&Event::Opened { caught, .. }) => caught,
        event => panic!("{event:?}"),
    };
    assert_eq!(["a10xt1", "a10xt3"].map(caught), [None, Some(Role::Champion)]);
}

#[test]
fn each_tower_has_a_plane_of_steps() {
    let game = at_the_towers();
    let composer = Composer::<Triumph>::new(&Options::default(), game.view(Seat::First));
    let openings = composer.named_steps().filter(|(_, name)| name.contains('t'));
    let planes_and_cells = openings.map(|(step, _)| (step / 40, step % 40));
    assert_eq!(Vec::from_iter(planes_and_cells), [(5, 36), (6, 36), (7, 36)]);
}

#[test]
fn the_treasure_wins() {
    let game = at_the_towers().then("a10xt2");
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::First, Ending::Treasure)));
}

#[test]
fn quiet_turns_draw_unless_there_is_no_limit() {
    let outcome = |quiet_limit| {
        begun(&Options { quiet_limit, ..Options::default() }).then("a4-a5, d7-d6").outcome()
    };
    assert_eq!([2, 3, 0].map(outcome), [Some(Outcome::draw(Ending::Quiet)), None, None]);
}

#[test]
fn only_a_move_may_be_taken_back() {
    let is_plain = |turn| at_the_towers().then(turn).ends_plainly();
    assert_eq!(["a10-a9", "a10xb10", "a10xt1"].map(is_plain), [true, false, false]);
}

#[test]
fn a_spectator_takes_a_hidden_guardian_for_a_castle_that_moves() {
    let mut game = Match::<Triumph>::new(&Options::default()).then("setup 2232/4153/3G24/G431 DTX");
    assert_eq!(game.apparent(), "");
    game.play(SETUP);
    assert_eq!([game.legal(), game.apparent()], ["d4-d5", "a4-a5, d4-d5"]);
}

#[test]
fn a_view_names_roles_and_not_ranks() {
    let game = begun(&Options::default()).then("a4-a5");
    let view = serde_json::to_value(game.view(Seat::Second)).unwrap();
    expect![[r#"{"id":"a4","roles":["5","4","3","2","1"],"side":"red","square":"a5"}"#]]
        .assert_eq(&view["castles"][12].to_string());
}

#[test]
fn a_view_that_guesses_right_has_the_true_position() {
    let read = |text| Setup::parse(Default::default(), &Vec::from_iter(str::split(text, ' ')));
    let setups = PerSide { red: read(CHAMPION).unwrap(), blue: read(VICTIM).unwrap() };
    let mut game = at_the_towers();
    let mut position = game.view(Viewer::Spectator).suppose(setups);
    assert_eq!(position.role_at(square("a10")), Role::Champion);

    let turns = Vec::from_iter(position.turns());
    assert_eq!(turns, game.view(Seat::First).legal_turns());
    let turn = *turns.last().unwrap();
    game.play(&super::Action::Turn(turn).to_string());
    assert_eq!(json(&position.play(turn)), json(game.events(Seat::First).last().unwrap()));
}

#[test]
fn a_handicap_takes_castles_off_and_shows_others() {
    let mut game = Match::<Triumph>::with_handicap(&Options::default(), "red fewer 1 face-up 1");
    game.play(&format!("setup {CHAMPION}, {SETUP}"));
    expect![[r#"
        10 (?) (?) (?) (?)
         9 (?) (?) (?) (?)
         8 (?) (?) (?) (?)
         7 (?) (?) (?) (?)
         6  .  ~~~ ~~~  .
         5  .  ~~~ ~~~  .
         4  .  [4] [4] [4]
         3 [?] [?] [?] [?]
         2 [?] [?] [?] [?]
         1 [?] [?] [?] [?]
            a   b   c   d
        Red has lost: [5]
        Red towers t1 to t3: [?] [?] [?]
        Blue towers t1 to t3: (?) (?) (?)
    "#]]
    .assert_eq(&game.diagram(Viewer::Spectator));
    assert_eq!(game.legal(), "a3-a4, b4-a4, d4-d5");
}
