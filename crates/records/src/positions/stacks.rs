//! A position that is given by its stacks of pieces, as the option `start` gives it.

use std::collections::HashSet;

use fogtable_rules::four::{Options, Position, Rows};
use fogtable_rules::open::Board;
use fogtable_rules::{GameOptions, Seat};
use serde_json::json;

use super::{Entry, Fault};

/// Of several orders that lead to a position, the one is given that begins nearest the centre.
const FILES_FROM_CENTRE: [u8; 7] = [3, 4, 2, 5, 1, 6, 0];
/// The search for an order gives up after so many positions.
const MOST_DEAD_ENDS: usize = 100_000;

pub(super) fn read(text: &str, rows: Rows) -> Result<Entry, Fault> {
    let options: Options = serde_json::from_value(json!({ "rows": rows, "start": text }))
        .map_err(|_| Fault::Illegal("a stack is w and b from the bottom up, or -".into()))?;
    options.check().map_err(|refusal| Fault::Illegal(refusal.message))?;
    let position = Position::start(&options);
    let moves = order(Position::start(&rows.into()), position, &mut HashSet::new());
    Ok(Entry { moves: moves.unwrap_or_else(|| text.into()), position, warning: None })
}

fn order(from: Position, goal: Position, dead_ends: &mut HashSet<Position>) -> Option<String> {
    if from == goal {
        return Some(String::new());
    }
    let strays = Seat::BOTH.into_iter().any(|seat| from.cells(seat) & !goal.cells(seat) != 0);
    if strays || dead_ends.len() > MOST_DEAD_ENDS || !dead_ends.insert(from) {
        return None;
    }
    FILES_FROM_CENTRE.into_iter().find_map(|file| {
        let rest = order(from.after(from.drop_in(file)?), goal, dead_ends)?;
        Some(format!("{}{rest}", file + 1))
    })
}
