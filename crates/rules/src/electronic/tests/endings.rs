use super::*;
use crate::{Ending, Outcome};

fn after(mut board: Position, turns: &str) -> Option<Outcome<Side>> {
    play(&mut board, turns);
    board.outcome()
}

#[test]
fn striking_the_flag_wins() {
    let won = Outcome::win(Side::Red, Ending::Flag);
    assert_eq!(after(position(7, "bF b1\nr9"), "a7xa8"), Some(won));
}

#[test]
fn a_side_with_only_its_flag_loses_whoever_moved_last() {
    let win = |side| Some(Outcome::win(side, Ending::NoMoves));
    assert_eq!(after(position(7, "b6\nr5"), "a7xa8"), win(Side::Red));
    assert_eq!(after(position(7, "b4\nr5"), "a7xa8"), win(Side::Blue));
    assert_eq!(after(position(7, "b5\nr5"), "a7xa8"), Some(Outcome::draw(Ending::NoMoves)));
}

#[test]
fn a_side_whose_only_move_is_forbidden_loses_though_it_could_probe() {
    let options = Options { skill: Skill::Two, ..Options::default() };
    let cornered = position_with(
        options,
        1,
        ".  .  . b5
                                              r5 rF . .",
    );
    let lost = Outcome::win(Side::Blue, Ending::NoMoves);
    assert_eq!(after(cornered, "a1-a2, d2-d3, a2-a1"), None);
    assert_eq!(after(cornered, "a1-a2, d2-d3, a2-a1, d3-d4"), Some(lost));
}

#[test]
fn the_quiet_limit_counts_both_sides_and_a_bomb_starts_it_again() {
    let board = |quiet_limit| {
        position_with(Options { quiet_limit, ..Options::default() }, 7, "* . . b5\nr8")
    };
    assert_eq!(after(board(3), "a7-b7, d8-d7"), None);
    assert_eq!(after(board(3), "a7-b7, d8-d7, b7-b6"), Some(Outcome::draw(Ending::Quiet)));
    assert_eq!(after(board(3), "a7-a8, d8-d7, a8-b8"), None);
    assert_eq!(after(board(0), "a7-b7, d8-d7, b7-b6"), None);
}
