//! How good a quiet position looks.
//!
//! Long games are won by zugzwang: the files fill up until someone must play under a threat. Each
//! side then gets every second row, so a threat tells only on its owner's rows, and if both sides
//! have such a threat, the side that would not have had the last cell wins.

use fogtable_rules::four::cells::{DIRECTIONS, line_starts};

use super::node::{Node, above, files_of, promising};

const WINNING_THREAT: i32 = 150;
const THREAT: i32 = 30;
const TELLING_PROMISE: i32 = 6;
const PROMISE: i32 = 4;
const BEGUN_LINE: i32 = 3;

/// For the mover, in units of which a zugzwang is worth [`WINNING_THREAT`].
pub(super) fn evaluate(node: &Node) -> i32 {
    let (my_rows, playable) = (node.my_parity(), node.playable());
    // A threat that lies on one of the opponent's is never reached, and a playable one is blocked.
    let my_threats = node.my_threats & !(node.their_threats << 1);
    let their_threats = node.their_threats & !(node.my_threats << 1) & !playable;
    let (mine, theirs) = (my_threats & my_rows, their_threats & !my_rows);
    let (mine, theirs) = (mine & !above(theirs), theirs & !above(mine));
    let zugzwang = match node.room % 2 == 1 {
        true => zugzwang_for_last(mine, my_threats & !my_rows, theirs),
        false => -zugzwang_for_last(theirs, their_threats & my_rows, mine),
    };
    let prospects = |pieces: u64, threats: u64, rows: u64| {
        let promise = promising(pieces, node.empty);
        THREAT * size(threats)
            + PROMISE * size(promise)
            + TELLING_PROMISE * size(promise & rows & !playable)
            + BEGUN_LINE * begun_lines(pieces, node.empty)
    };
    WINNING_THREAT * zugzwang + prospects(node.mine, my_threats, my_rows)
        - prospects(node.theirs, their_threats, !my_rows)
}

/// 1 if the threats win for the side that would have the last cell, -1 if they lose, or else 0.
fn zugzwang_for_last(telling: u64, off_rows: u64, opponents_telling: u64) -> i32 {
    let files = |threats: u64| size(files_of(threats)) / 8;
    match files(opponents_telling) - files(off_rows & !files_of(opponents_telling)) {
        1.. => -1,
        ..=-2 => 1,
        _ => i32::from(telling != 0),
    }
}

/// The lines that have some of `pieces`, and none of the opponent's.
fn begun_lines(pieces: u64, empty: u64) -> i32 {
    let begun = |step| line_starts(pieces | empty, step) & !line_starts(empty, step);
    DIRECTIONS.into_iter().map(begun).map(size).sum()
}

const fn size(cells: u64) -> i32 {
    cells.count_ones() as i32
}
