//! What bot writers use: the referee's line protocol, and matches between players.

pub mod referee;

mod contestant;
mod head_to_head;
mod tally;

pub use contestant::{Contestant, UnknownContestant};
pub use head_to_head::{GameResult, HeadToHead, Verdict};
pub use tally::{Score, Tally};
