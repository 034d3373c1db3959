//! What each viewer is told, and what it makes of that.

use expect_test::expect;
use serde_json::Value;

use crate::army::{PerSide, Piece, Side};
use crate::classic::{Action, Barrage, Duel, Edition, FIELD, Options, Position, Setup};
use crate::tests::{Match, json, square};
use crate::{Ending, Outcome, Referee, Seat, Viewer, seeded};

const RED: &str = "setup FB......../8........./..S2....../9...1....9";
const BLUE: &str = "setup FB......../8........./..S2....../9....1...9";

fn begun(options: Options) -> Match<Barrage> {
    Match::new(&options).then(RED).then(BLUE)
}

/// The turns that `viewer` is told are forbidden, each with its reason.
fn forbidden(game: &Match<Barrage>, viewer: impl Into<Viewer>) -> String {
    let view = serde_json::to_value(game.view(viewer)).unwrap();
    let spell =
        |turn: &Value| format!("{}-{} {}", turn["from"], turn["to"], turn["reason"]["code"]);
    let turns = Vec::from_iter(view["forbidden"].as_array().unwrap().iter().map(spell));
    turns.join(", ").replace('"', "")
}

#[test]
fn a_silent_defender_is_known_only_to_be_stronger() {
    let ranks = |silent_defense| {
        let mut game = begun(Options { silent_defense, ..Options::default() });
        game.play("e4-f4, j7-i7, d3-e3, a7-b7, e3-e4, i7-h7, e4-e5, b7-c7, e5-e6, h7-g7, e6xe7");
        game.view(Viewer::Spectator).roster().at(square("e7")).unwrap().ranks.to_string()
    };
    assert_eq!([false, true].map(ranks), ["1", "1B"]);
}

#[test]
fn a_view_lists_what_a_repetition_rule_forbids_for_the_mover_alone() {
    let game = begun(Options::default()).then("e4-e5, j7-j8, e5-e4, j8-j7, e4-e5, a7-a8");
    assert_eq!(Viewer::ALL.map(|viewer| forbidden(&game, viewer)), ["e5-e4 two_squares", "", ""]);
    assert!(!game.legal().contains("e5-e4"));
}

#[test]
fn a_turn_that_more_squares_forbids_is_not_listed_until_the_chase_is_broken_off() {
    let mut game = Match::<Barrage>::at(&Options::default(), "Fj1 1a1~/Fj10 2b2/red");
    game.play("a1-a2, b2-b1, a2-b2, b1-a1, b2-b1, a1-a2, b1-a1, a2-b2");
    assert_eq!(forbidden(&game, Seat::First), "a1-a2 more_squares");
    assert_eq!(game.legal(), "a1-b1");

    let mut view = game.view(Seat::First).clone();
    view.skip_turn();
    assert!(view.legal_turns().is_empty());
    view.skip_turn();
    assert_eq!(view.legal_turns().iter().count(), 2);
}

#[test]
fn a_battle_is_drawn_and_told() {
    let game = begun(Options::default()).then("a4-a6, e7-e6, a6xa7, e6-e5, j4-j5, e5xe4, j5xj7");
    expect![[r#"
        Red moves from a4 to a6.
        Blue moves from e7 to e6.
        Red's a6 (9) attacks a7 (9), and both fall.
        Blue moves from e6 to e5.
        Red moves from j4 to j5.
        Blue's e5 (1) attacks e4 (1), and both fall.
        Red's j5 (9) attacks j7 (9), and both fall.
    "#]]
    .assert_eq(&game.story());
    expect![[r#"
         1  .   .   .   .   .   .   .   .  [?] [?]
         2  .   .   .   .   .   .   .   .   .  [?]
         3  .   .   .   .   .   .  [?] [?]  .   .
         4  .   .   .   .   .   .   .   .   .   .
         5  .   .  ~~~ ~~~  .   .  ~~~ ~~~  .   .
         6  .   .  ~~~ ~~~  .   .  ~~~ ~~~  .   .
         7  .   .   .   .   .   .   .   .   .   .
         8  .   .  (S) (2)  .   .   .   .   .   .
         9 (8)  .   .   .   .   .   .   .   .   .
        10 (F) (B)  .   .   .   .   .   .   .   .
            j   i   h   g   f   e   d   c   b   a
        Red has lost: [1] [9] [9]
        Blue has lost: (1) (9) (9)
    "#]]
    .assert_eq(&game.diagram(Seat::Second));
}

#[test]
fn only_a_single_step_may_be_taken_back() {
    let is_plain = |turn| begun(Options::default()).then(turn).ends_plainly();
    assert_eq!(["a4-a5", "a4-a6", "a4xa7"].map(is_plain), [true, false, false]);
}

#[test]
fn a_made_up_position_shows_each_viewer_its_own_part() {
    let mut game = Match::<Barrage>::at(&Options::default(), "Fa1 Bb1 9a5 1e5/Fj10 2e6! 8j9/blue");
    expect![[r#"
        10  .   .   .   .   .   .   .   .   .  (?)
         9  .   .   .   .   .   .   .   .   .  (?)
         8  .   .   .   .   .   .   .   .   .   .
         7  .   .   .   .   .   .   .   .   .   .
         6  .   .  ~~~ ~~~ (2)  .  ~~~ ~~~  .   .
         5 [9]  .  ~~~ ~~~ [1]  .  ~~~ ~~~  .   .
         4  .   .   .   .   .   .   .   .   .   .
         3  .   .   .   .   .   .   .   .   .   .
         2  .   .   .   .   .   .   .   .   .   .
         1 [F] [B]  .   .   .   .   .   .   .   .
            a   b   c   d   e   f   g   h   i   j
        Red has lost: [2] [8] [9] [S]
        Blue has lost: (1) (9) (9) (S) (B)
    "#]]
    .assert_eq(&game.diagram(Seat::First));
    assert_eq!(game.legal(), "e6-e7, e6-f6, e6xe5, j9-i9, j9-j8");

    let start = json(game.view(Seat::First).roster());
    game.play("e6xe5, a5-a9");
    assert_eq!(json(game.view(Seat::First).origin().unwrap().roster()), start);
    assert!(begun(Options::default()).view(Seat::First).origin().is_none());

    let refusal = Referee::<Barrage>::at(&Options::default(), "Fa1/Fj10 2e6/blue").err().unwrap();
    assert_eq!(refusal.code, "already_over");
}

#[test]
fn a_spectator_takes_any_hidden_piece_for_a_scout() {
    let position = "Fa1! Bb1! 1a2! 2j1 9j4! 8i1! Si4!/Fj10 2j6 1a3/red";
    expect!["a2-b2, a2xa3, i1-h1, i1-i2, i4-h4, i4-i3, i4-i5, j1-j2, j4-j2, j4-j3, j4-j5, j4xj6"]
        .assert_eq(&Match::<Barrage>::at(&Options::default(), position).apparent());
    let position = "Fa1 Bb1! 1a3!/Fj10 2j6/red";
    expect!["a3-a2, a3-a4, a3-b3"]
        .assert_eq(&Match::<Barrage>::at(&Options::default(), position).apparent());
    let position = "Fa1 Bb1! 9j1 1a4! 2i1! 8j3!/Fj10 2j6/red";
    expect!["a1-a2, a1-a3, a4-a3, a4-a5, a4-b4, i1-h1, i1-i2, j1-j2, j3-i3, j3-j2, j3-j4"]
        .assert_eq(&Match::<Barrage>::at(&Options::default(), position).apparent());
    assert_eq!(Match::<Barrage>::new(&Options::default()).then(RED).apparent(), "");
}

#[test]
fn a_handicap_takes_pieces_off_and_turns_others_up() {
    let mut game = Match::<Barrage>::with_handicap(&Options::default(), "red fewer 1 face-up 1");
    game.play(&format!("{RED}, {BLUE}"));
    expect![[r#"
        10  .   .   .   .   .   .   .   .  (?) (?)
         9  .   .   .   .   .   .   .   .   .  (?)
         8  .   .   .   .   .   .  (?) (?)  .   .
         7 (?)  .   .   .  (?)  .   .   .   .  (?)
         6  .   .  ~~~ ~~~  .   .  ~~~ ~~~  .   .
         5  .   .  ~~~ ~~~  .   .  ~~~ ~~~  .   .
         4 [?]  .   .   .   .   .   .   .   .  [?]
         3  .   .  [?] [2]  .   .   .   .   .   .
         2 [?]  .   .   .   .   .   .   .   .   .
         1 [?] [?]  .   .   .   .   .   .   .   .
            a   b   c   d   e   f   g   h   i   j
        Red has lost: [1]
    "#]]
    .assert_eq(&game.diagram(Viewer::Spectator));
    assert_eq!(game.refusal("e4-e5"), "not_your_piece");
    assert!(game.view(Seat::First).origin().is_some());

    game.play("d3-e3, e7-e6, e3-e4");
    assert!(game.story().ends_with("Red moves from e3 to e4.\n"));
}

#[test]
fn a_handicap_that_leaves_no_move_loses() {
    let mut game =
        Match::<crate::classic::Classic>::with_handicap(&Options::default(), "red fewer 1");
    game.play("setup 2334445555/6666777788/B888999999/1BSFBB99BB");
    game.play("setup 8BFB67B7B7/48B386B489/6359954955/9199S26789");
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::Second, Ending::NoMoves)));
}

#[test]
fn a_view_that_guesses_right_has_the_true_position_and_foresees_the_next_view() {
    let random = &mut seeded(1, 0);
    let options = Options { two_squares: 2, quiet_limit: 60, ..Options::default() };
    let setups = PerSide::from_fn(|_| Setup::random(Edition::Duel, random));
    let true_rank = |piece: &Piece| {
        let mut pieces = setups[piece.side].draft().pieces(piece.side);
        pieces.find(|&(id, _)| id == piece.id).unwrap().1
    };
    let mut game = Match::<Duel>::new(&options);
    Side::BOTH.into_iter().for_each(|side| game.play(&Action::Setup(setups[side]).to_string()));
    let mut position = Position::start(options, &setups);
    let mut history = Vec::new();
    loop {
        let before = game.view(Seat::First).clone();
        assert_eq!(before.suppose(true_rank), position);
        assert_eq!(before.history(), history);

        let Some(Action::Turn(turn)) = game.play_at_random(random) else { unreachable!() };
        if game.outcome().is_some() {
            break;
        }
        assert_eq!(
            before.after(&position, turn).roster().pieces(),
            game.view(Seat::First).roster().pieces()
        );
        position.play(turn);
        history.push(turn);
    }
}

#[test]
fn the_turns_that_are_accepted_are_those_that_are_listed() {
    let random = &mut seeded(2, 0);
    for scout_strike in [true, false] {
        let mut game = begun(Options { scout_strike, two_squares: 1, ..Options::default() });
        for _ in 0..20 {
            let view = game.view(game.seat());
            let mobility = view.mobility().unwrap();
            let listed = Vec::from_iter(view.legal_turns().iter());
            for from in view.roster().pieces().iter().filter_map(|piece| piece.square) {
                for to in FIELD.ground() | FIELD.barriers() {
                    let found = listed.iter().find(|turn| (turn.from, turn.to) == (from, to));
                    assert_eq!(mobility.judge(from, to).ok().as_ref(), found);
                }
            }
            game.play_at_random(random);
        }
    }
}
