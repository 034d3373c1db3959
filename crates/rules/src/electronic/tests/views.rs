//! A view as a picture and in words, from any start, and as the ground of a player's guesses.

use expect_test::expect;

use super::knowledge::battle;
use crate::army::{PerSide, Piece, Side};
use crate::electronic::{Action, Electronic, Options, Position, Setup, Skill};
use crate::tests::{Match, json, squares};
use crate::{Referee, Seat, Viewer, seeded};

const SETUP: &str = "setup 7899F587/83S21348/58694969 ...*.*../*...*.../..*....*";

/// Red has two bombs left, one of them found, and Blue has all six.
const RED_BOMBS: &str = "*a1 *c1! +e1 +g1 +a3 +c3 -e3";
const BLUE_BOMBS: &str = "*a10 *c10 *e10 *a8 *c8 *e8";

fn position(red: &str, blue: &str, mover: &str) -> String {
    format!("{red} {RED_BOMBS}/{blue} {BLUE_BOMBS}/{mover}")
}

fn made_up(skill: Skill, red: &str, blue: &str, mover: &str) -> Match<Electronic> {
    Match::at(&Options { skill, ..Options::default() }, &position(red, blue, mover))
}

#[test]
fn a_battle_is_drawn_and_told() {
    let game = made_up(Skill::Two, "Fh1 9d4 8a7 5c7 Sh5", "Fh10 1h6 9e7 4g8", "red")
        .then("d4-d6xe7, probe a7, a7-a8, g8-g7, c7-c8, g7-g6, h5xh6");
    expect![[r#"
        Red runs from d4 to d6. Red's d6 (9) attacks e7 (9), and both fall.
        Blue probes a7: class 3, one of 89.
        Red moves from a7 to a8. It is a Miner, and defuses a bomb there.
        Blue moves from g8 to g7.
        Red moves from c7 to c8. A bomb there blows it up (5).
        Blue moves from g7 to g6.
        Red's h5 attacks h6 (1), and wins.
    "#]]
    .assert_eq(&game.story());
    expect![[r#"
        10  .   .   .   .   .   .   .  (F)
         9  .   .   .   .   .   .   .   .
         8 [8]  .   . * .   .   .   .   .
         7  .   .   .   .   .   .   .   .
         6  .   .  ~~~  .   .  ~~~ (4) [S]
         5  .   .  ~~~  .   .  ~~~  .   .
         4  .   .   .   .   .   .   .   .
         3  .   .   .   .   .   .   .   .
         2  .   .   .   .   .   .   .   .
         1  . * .   . * .   .   .   .  [F]
            a   b   c   d   e   f   g   h
        Red has lost: [1] [2] [3] [3] [4] [4] [5] [5] [6] [6] [7] [7] [8] [8] [8] [8] [9] [9] [9] [9] [9]
        Blue has lost: (1) (2) (3) (3) (4) (5) (5) (6) (6) (7) (7) (8) (8) (8) (8) (8) (9) (9) (9) (9) (9) (S)
    "#]].assert_eq(&game.diagram(Seat::First));

    let game =
        made_up(Skill::Three, "Fh1 5c7 4h9", "Fh10 1h6 2b7", "red").then("c7-c8, probe h9, h9xh10");
    expect![[r#"
        Red moves from c7 to c8. A bomb there blows it up.
        Blue probes h9: class 1, one of 1234SF.
        Red's h9 attacks h10, and takes the Flag.
    "#]]
    .assert_eq(&game.story());
}

#[test]
fn a_made_up_position_says_what_is_known_of_the_bombs() {
    let mut game = made_up(Skill::One, "Fh1 5h3", "Fh10 8a3 4b2 9d5", "blue");
    let known = |game: &Match<Electronic>, seat| {
        let minefield = game.view(seat).minefield(Side::Red);
        [minefield.live, minefield.found, minefield.defused, minefield.clear]
    };
    assert_eq!(known(&game, Seat::First), ["a1 c1", "c1", "e1 g1 a3 c3", "b2 e3"].map(squares));
    assert_eq!(known(&game, Seat::Second), ["c1", "c1", "e1 g1 a3 c3", "b2 e3"].map(squares));

    let start = json(game.view(Seat::First));
    game.play("a3-a2, h3-h4, a2-a1");
    assert_eq!(known(&game, Seat::First)[0], squares("c1"));
    assert_eq!(json(game.view(Seat::First).origin().unwrap()), start);
}

#[test]
fn a_position_that_no_game_could_be_in_is_refused() {
    let code = |red, blue| {
        let position = position(red, blue, "red");
        Referee::<Electronic>::at(&Options::default(), &position).err().unwrap().code
    };
    assert_eq!(code("Fh1 5a8", "Fh10 4h8"), "square_taken");
    assert_eq!(code("Fh1 5a7", "Fh10"), "already_over");
    assert_eq!(code("Fh1 5a7 *h3", "Fh10 4h8"), "bomb_count");
}

#[test]
fn a_spectator_takes_any_hidden_piece_for_a_scout() {
    let game = made_up(Skill::Two, "Fh1 9a1 5a2! 5b1! 4g1! 4g2! 3h3!", "Fh10 4c3", "red");
    expect!["a1-b2, a1-b2xc3, a1xc3, a2-a3, a2-b2, b1-b2, b1-c1, g1-f1, g2-f2, g2-g3, g2-h2, h1-h2, h3-g3, h3-h2, h3-h4, probe c3, probe h10"].assert_eq(&game.apparent());
    assert_eq!(Match::<Electronic>::new(&Options::default()).apparent(), "");
}

#[test]
fn only_a_single_step_outside_the_enemys_rows_may_be_taken_back() {
    let game = made_up(Skill::Two, "Fh1 9b7", "Fh10 4h8", "red");
    let is_plain = |turn| game.clone().then(turn).ends_plainly();
    assert_eq!(["b7-b6", "b7-b5", "b7-b8", "probe h8"].map(is_plain), [true, false, false, false]);
}

#[test]
fn a_handicap_takes_pieces_off_and_turns_others_up() {
    let mut game = Match::<Electronic>::with_handicap(&Options::default(), "red fewer 1 face-up 1");
    game.play(&format!("{SETUP}, {SETUP}"));
    expect![[r#"
        10 (?) (?) (?) (?) (?) (?) (?) (?)
         9 (?) (?) (?) (?) (?) (?) (?) (?)
         8 (?) (?) (?) (?) (?) (?) (?) (?)
         7  .   .   .   .   .   .   .   .
         6  .   .  ~~~  .   .  ~~~  .   .
         5  .   .  ~~~  .   .  ~~~  .   .
         4  .   .   .   .   .   .   .   .
         3 [?] [?] [?] [?] [?] [?] [?] [?]
         2 [?] [?] [?] [2]  .  [?] [?] [?]
         1 [?] [?] [?] [?] [?] [?] [?] [?]
            a   b   c   d   e   f   g   h
        Red has lost: [1]
    "#]]
    .assert_eq(&game.diagram(Viewer::Spectator));
    assert!(game.view(Seat::First).origin().is_some());

    game.play("e3-e4, a8-a7, d2-e2");
    assert!(game.story().ends_with("Red moves from d2 to e2.\n"));
}

#[test]
fn a_side_sets_up_once_and_before_any_turn() {
    assert_eq!(Match::<Electronic>::new(&Options::default()).refusal("a3-a4"), "setup_first");
    assert_eq!(battle(Skill::One, "a3-a4").refusal(SETUP), "already_set_up");
}

#[test]
fn a_view_that_guesses_right_has_the_true_position_and_foresees_the_next_view() {
    let random = &mut seeded(1, 0);
    let options = Options { skill: Skill::Three, ..Options::default() };
    let setups = PerSide::from_fn(|_| Setup::random(random));
    let true_rank = |piece: &Piece| {
        setups[piece.side].pieces(piece.side).find(|&(id, _)| id == piece.id).unwrap().1
    };
    let mut game = Match::<Electronic>::new(&options);
    Side::BOTH.into_iter().for_each(|side| game.play(&Action::Setup(setups[side]).to_string()));
    let mut position = Position::start(options, &setups);
    let mut history = Vec::new();
    for _ in 0..150 {
        let before = game.view(Seat::First).clone();
        assert_eq!(before.suppose(true_rank, |side| setups[side].bombs(side)), position);
        assert_eq!(before.history(), history);

        let Some(Action::Turn(turn)) = game.play_at_random(random) else { unreachable!() };
        if game.outcome().is_some() {
            break;
        }
        let foreseen = before.after(&position, turn);
        assert_eq!(foreseen.roster().pieces(), game.view(Seat::First).roster().pieces());
        history.push(position.play(turn).turn);
    }
}
