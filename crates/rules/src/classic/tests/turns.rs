//! The rules, one at a time, on positions drawn as diagrams.

use crate::army::{Clash, Rank, Side};
use crate::classic::chase::Chases;
use crate::classic::game::Battle;
use crate::classic::{Action, Edition, Options, Position, Tempo, Turn};
use crate::tests::square;
use crate::{Ending, Outcome, Refusal, Square};

/// Red is to move. The diagram's bottom left is `a1`; `r5` is Red's 5 and `b5` is Blue's.
fn battle(options: Options, diagram: &str) -> Battle {
    let mut position = Position::empty(Tempo::new(options));
    for (line, row) in diagram.trim().lines().rev().zip(0..) {
        for (word, file) in line.split_whitespace().zip(0..) {
            let side = if word.starts_with('r') { Side::Red } else { Side::Blue };
            if let Some(rank) = word.chars().nth(1).and_then(Rank::from_letter) {
                position.place(side, rank, Square::new(file, row));
            }
        }
    }
    Battle { position, chases: Chases::new() }
}

fn judge(battle: &Battle, text: &str) -> Result<Turn, Refusal> {
    let Action::Turn(turn) = Action::parse(Edition::Classic, text)? else { panic!("{text}") };
    Ok(battle.position.mobility_in(Some(&battle.chases)).judge(turn.from, turn.to)?)
}

#[track_caller]
fn play(battle: &mut Battle, turns: &str) -> Option<Clash> {
    turns.split(' ').fold(None, |_, text| battle.play(judge(battle, text).unwrap()))
}

#[track_caller]
fn refusal(battle: &Battle, text: &str) -> &'static str {
    judge(battle, text).unwrap_err().code
}

#[test]
fn each_refusal_names_its_rule() {
    let diagram = ".  .  .  .
                   b5 .  r9 .
                   .  .  .  .
                   .  .  r5 .
                   r9 rB rF .";
    let usual = battle(Options::default(), diagram);
    for (text, code) in [
        ("a4-a5", "not_your_piece"),
        ("b1-b2", "never_moves"),
        ("c2-c2", "same_square"),
        ("c2-c1", "own_piece"),
        ("c4-c5", "lake"),
        ("c4-c7", "lake"),
        ("c4-d3", "not_in_line"),
        ("c2-e2", "too_far"),
        ("a1-a5", "blocked"),
        ("a1-k1", "off_board"),
        ("charge", "unreadable"),
    ] {
        assert_eq!(refusal(&usual, text), code, "{text}");
    }
    assert_eq!(judge(&usual, "A1 - A4").unwrap().to_string(), "a1xa4");
    let close = battle(Options { scout_strike: false, ..Options::default() }, diagram);
    assert_eq!(refusal(&close, "a1xa4"), "no_scout_strike");
}

#[test]
fn who_beats_whom() {
    for (diagram, aggressor, clash) in [
        ("r1 b2", false, Clash::AttackerWins),
        ("r1 bS", false, Clash::AttackerWins),
        ("rS b1", false, Clash::SpyWins),
        ("rS b9", false, Clash::DefenderWins),
        ("r1 bB", false, Clash::DefenderWins),
        ("r8 bB", false, Clash::AttackerWins),
        ("r9 bF", false, Clash::FlagTaken),
        ("r4 b4", false, Clash::Tie),
        ("r4 b4", true, Clash::AttackerWins),
    ] {
        let mut battle = battle(Options { aggressor, ..Options::default() }, diagram);
        assert_eq!(play(&mut battle, "a1xb1"), Some(clash), "{diagram}");
    }
}

#[test]
fn two_squares_binds_every_border_that_all_the_turns_crossed() {
    let mut battle = battle(Options::default(), "r9 . . . . . . . b9 b9");
    play(&mut battle, "a1-e1 i1-i2 e1-b1 j1-j2 b1-d1 i2-i3");
    // All three crossed b1|c1 and c1|d1.
    assert_eq!(refusal(&battle, "d1-c1"), "two_squares");
    assert_eq!(refusal(&battle, "d1-a1"), "two_squares");
    play(&mut battle, "d1-f1 j2-j3 f1-a1");
}

#[test]
fn two_squares_leaves_the_near_side_of_the_border_free() {
    let mut battle = battle(Options::default(), "r9 . . . . . . . b9 b9");
    play(&mut battle, "a1-b1 i1-i2 b1-a1 j1-j2 a1-e1 i2-i3");
    assert_eq!(refusal(&battle, "e1-a1"), "two_squares");
    play(&mut battle, "e1-b1");
}

#[test]
fn a_side_whose_only_turn_is_forbidden_loses() {
    let diagram = "rB rB . .
                   r5 .  rB b5";
    let mut battle = battle(Options::default(), diagram);
    play(&mut battle, "a1-b1 d1-e1 b1-a1 e1-f1 a1-b1 f1-g1");
    assert_eq!(battle.outcome(), Some(Outcome::win(Side::Blue, Ending::NoMoves)));
}

#[test]
fn more_squares_stops_a_chase_round_a_block() {
    let diagram = ".  b5
                   r1 .";
    let lap = "a1-a2 b2-b1 a2-b2 b1-a1 b2-b1 a1-a2 b1-a1 a2-b2";
    let mut chase = battle(Options::default(), diagram);
    play(&mut chase, lap);
    assert_eq!(refusal(&chase, "a1-a2"), "more_squares");
    play(&mut chase, "a1-b1");

    let mut free = battle(Options { more_squares: false, ..Options::default() }, diagram);
    play(&mut free, &[lap; 3].join(" "));
}

#[test]
fn more_squares_forbids_only_a_threat_and_any_other_turn_ends_the_chase() {
    let diagram = ".  b5 .  .  .  .  .  .  .  b9
                   r1 .  .  .  .  .  .  r9";
    let lap = "a1-a2 b2-b1 a2-b2 b1-a1 b2-b1 a1-a2 b1-a1 a2-b2";
    for pause in ["h1-h2 j2-j3 h2-h1 j3-j2", "h1-h2 j2-j1 h2-h1 j1-j2"] {
        let mut chase = battle(Options::default(), diagram);
        play(&mut chase, lap);
        play(&mut chase, pause);
        play(&mut chase, lap);
        assert_eq!(refusal(&chase, "a1-a2"), "more_squares");
    }
}

#[test]
fn more_squares_leaves_a_step_straight_back_to_two_squares() {
    let diagram = ".  b5
                   r1 .";
    let mut chase = battle(Options { two_squares: 5, ..Options::default() }, diagram);
    play(&mut chase, "a1-b1 b2-a2 b1-a1 a2-b2 a1-b1 b2-a2 b1-a1 a2-b2 a1-b1 b2-a2");
    assert_eq!(refusal(&chase, "b1-a1"), "two_squares");
}

#[test]
fn a_battle_ends_by_the_flag_by_losses_or_by_quiet() {
    let limit = |quiet_limit| Options { quiet_limit, ..Options::default() };
    for (options, diagram, turns, outcome) in [
        (limit(0), "r9 bF b1", "a1xb1", Some(Outcome::win(Side::Red, Ending::Flag))),
        (limit(0), "r1 b2 bB", "a1xb1", Some(Outcome::win(Side::Red, Ending::NoMoves))),
        (limit(0), "r2 b1 rB", "a1xb1", Some(Outcome::win(Side::Blue, Ending::NoMoves))),
        (limit(0), "r1 b1", "a1xb1", Some(Outcome::draw(Ending::NoMoves))),
        (limit(2), "r1 . . b1", "a1-a2 d1-d2", Some(Outcome::draw(Ending::Quiet))),
        (limit(2), "r1 b2 . b1", "a1xb1 d1-d2", None),
        (limit(0), "r1 . . b1", "a1-a2 d1-d2", None),
    ] {
        let mut battle = battle(options, diagram);
        play(&mut battle, turns);
        assert_eq!(battle.outcome(), outcome, "{diagram}");
        assert_eq!(battle.position.outcome(), outcome, "{diagram}");
    }
}

#[test]
fn a_search_may_remove_a_piece_and_skip_a_turn() {
    let mut position = battle(Options::default(), "r9 r1 b1").position;
    position.remove(Side::Red, square("a1"));
    assert_eq!(position, battle(Options::default(), ". r1 b1").position);
    position.skip_turn();
    assert_eq!(position.tempo().mover(), Side::Blue);
}

#[test]
fn a_refusal_marks_the_square_at_fault() {
    let battle = battle(Options::default(), "r9 r1 . b1");
    let marked = |text| judge(&battle, text).unwrap_err().squares;
    assert_eq!(marked("a1-c1"), [square("b1")]);
    assert_eq!(marked("b1-c2"), []);
}

#[test]
fn threats_that_nobody_evades_are_no_chase() {
    let diagram = "bB bB bB .  .  .
                   r1 .  .  .  .  b5";
    let lap = "a1-b1 f1-f2 b1-c1 f2-g2 c1-b1 g2-g1 b1-a1 g1-f1";
    let mut battle = battle(Options::default(), diagram);
    play(&mut battle, &[lap; 3].join(" "));
    assert_eq!(battle.position.tempo().turns(), 24);
}

#[test]
fn the_army_of_a_game_fights_by_its_options() {
    let clash = |aggressor| {
        let army = Options { aggressor, ..Options::default() }.army(Edition::Duel);
        army.clash(Rank::Miner, Rank::Miner)
    };
    assert_eq!([false, true].map(clash), [Clash::Tie, Clash::AttackerWins]);
}
