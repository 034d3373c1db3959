use std::collections::HashMap;

use thiserror::Error;

use super::Board;

/// A count would need more memory than is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("The deepest count for this game is {deepest}: one deeper would need gigabytes of memory.")]
pub struct TooDeep {
    /// The greatest depth that can be counted.
    pub deepest: u32,
}

/// The number of sequences of exactly `depth` moves. Equal positions are counted together.
///
/// ```
/// use fogtable_rules::fox::{Options, Position};
/// use fogtable_rules::open::{Board, perft};
///
/// assert_eq!(perft(Position::start(&Options::default()), 4), Ok(301));
/// ```
pub fn perft<B: Board>(start: B, depth: u32) -> Result<u128, TooDeep> {
    if depth == 0 {
        return Ok(1);
    } else if depth > B::COUNTABLE_DEPTH {
        return Err(TooDeep { deepest: B::COUNTABLE_DEPTH });
    }
    let mut ways_to = HashMap::from([(start, 1_u128)]);
    for _ in 1..depth {
        let mut next = HashMap::new();
        for (board, ways) in ways_to {
            board.moves().for_each(|turn| *next.entry(board.after(turn)).or_default() += ways);
        }
        if next.is_empty() {
            return Ok(0);
        }
        ways_to = next;
    }
    Ok(ways_to.iter().map(|(board, ways)| ways * board.moves().count() as u128).sum())
}
