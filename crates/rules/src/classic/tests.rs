//! The rules, one at a time, on positions drawn as diagrams.

use super::chase::Chases;
use super::game::Battle;
use super::*;
use crate::army::{Clash, Rank, Side};
use crate::{Ending, NoDice, Outcome, Referee, Refusal, Seat, Square, Viewer};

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

const RED: &str = "setup FB......../8........./..S2....../9...1....9";
const BLUE: &str = "setup FB......../8........./..S2....../9....1...9";

fn begun(options: Options, turns: &str) -> Referee<Barrage> {
    let mut referee = Referee::new(&options);
    let actions = [RED, BLUE].into_iter().chain(turns.split(' '));
    for (seat, action) in Seat::BOTH.into_iter().cycle().zip(actions) {
        referee.act(seat, action, &mut NoDice).unwrap();
    }
    referee
}

#[test]
fn a_silent_defender_is_known_only_to_be_stronger() {
    let ranks = |silent_defense| {
        let options = Options { silent_defense, ..Options::default() };
        let referee =
            begun(options, "e4-f4 j7-i7 d3-e3 a7-b7 e3-e4 i7-h7 e4-e5 b7-c7 e5-e6 h7-g7 e6xe7");
        let marshal = referee.view(Viewer::Spectator).roster().at("e7".parse().unwrap());
        marshal.unwrap().ranks.to_string()
    };
    assert_eq!((ranks(false), ranks(true)), ("1".into(), "1B".into()));
}

#[test]
fn a_view_lists_what_a_repetition_rule_forbids_for_the_mover_alone() {
    let referee = begun(Options::default(), "e4-e5 j7-j8 e5-e4 j8-j7 e4-e5 a7-a8");
    let forbidden = |viewer| format!("{:?}", referee.view(viewer)).contains("\"two_squares\"");
    assert_eq!(Viewer::ALL.map(forbidden), [true, false, false]);
}

#[test]
fn unwise_set_ups_are_warned_of() {
    let codes = |edition, grid: &str| {
        let warnings = Setup::new(edition, grid.parse().unwrap()).unwrap().warnings(Side::Blue);
        warnings.into_iter().map(|warning| Refusal::from(warning).code).collect::<Vec<_>>()
    };
    let classic = |grid| codes(Edition::Classic, grid);
    assert!(classic("8BFB67B7B7/48B3862B89/6359954865/997159S499").is_empty());
    assert_eq!(classic("F123344455/5566667777/88888S9999/BB99BB99BB"), ["cannot_move"]);
    assert_eq!(classic("9123344455/5566667779/88888S99BF/BB99BB9B97"), ["boxed_in"]);
    assert_eq!(classic("8B9B67B7B7/48B3862B89/6359954865/F97159S499"), ["exposed_flag"]);
    assert!(codes(Edition::Barrage, &RED[6..]).is_empty());
    let lonely = "F........./8B......../..S2....../9...1....9".replace("8B", "B8");
    assert_eq!(codes(Edition::Barrage, &lonely), ["exposed_flag"]);
}
