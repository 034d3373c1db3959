//! The rules, one at a time, on positions drawn as diagrams.

mod endings;
mod knowledge;
mod setups;
mod turns;
mod unit;
mod views;

use super::*;
use crate::army::{Rank, Side};
use crate::tests::square;
use crate::{Bitboard, Refusal, Square};

/// A position with Red to move. The diagram's bottom row is `lowest_row`, and its left file is `a`.
/// `r5` is Red's 5, `b5` is Blue's, and `*` is a Blue bomb. The Flags stand on h1 and h10 unless drawn.
fn position(lowest_row: u8, diagram: &str) -> Position {
    position_with(Options::default(), lowest_row, diagram)
}

fn position_with(options: Options, lowest_row: u8, diagram: &str) -> Position {
    let mut position = Position::empty(Tempo::new(options));
    let mut bombs = Bitboard::EMPTY;
    for (line, row) in diagram.trim().lines().rev().zip(lowest_row - 1..) {
        for (word, file) in line.split_whitespace().zip(0..) {
            let square = Square::new(file, row);
            if word.ends_with('*') {
                bombs = bombs.with(square);
            }
            let side = if word.starts_with('r') { Side::Red } else { Side::Blue };
            if let Some(rank) = word.chars().nth(1).and_then(Rank::from_letter) {
                position.place(side, rank, square);
            }
        }
    }
    for (side, flag, corner) in [(Side::Red, "rF", "h1"), (Side::Blue, "bF", "h10")] {
        if !diagram.contains(flag) {
            position.place(side, Rank::Flag, square(corner));
        }
    }
    position.lay_bombs(Side::Blue, bombs);
    position
}

fn judge(position: &Position, text: &str) -> Result<Turn, Refusal> {
    let Action::Turn(turn) = Action::parse(Side::Red, text)? else { panic!("{text} is no turn") };
    Ok(position.mobility().judge(turn)?)
}

/// Plays turns that are separated by commas, and reports the last.
#[track_caller]
fn play(position: &mut Position, turns: &str) -> Report {
    let reports = turns.split(',').map(|text| position.play(judge(position, text).unwrap()));
    reports.reduce(|_, later| later).unwrap()
}

#[track_caller]
fn refusal(position: &Position, text: &str) -> &'static str {
    judge(position, text).unwrap_err().code
}

fn legal(position: &Position) -> String {
    let mut turns = TurnList::new();
    position.mobility().list(&mut turns);
    let mut texts: Vec<String> = turns.iter().map(Turn::to_string).collect();
    texts.sort();
    texts.join(" ")
}
