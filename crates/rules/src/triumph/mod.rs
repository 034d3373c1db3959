//! Triumph, the Junior game of battles: the army games at their smallest, with three towers to try.

mod action;
mod depict;
mod front;
mod game;
mod position;
mod tensors;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, Turn};
use fogtable_sentences::say;
pub use front::Front;
pub use game::{Event, Triumph};
pub use position::Position;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use view::View;

use crate::GameOptions;
use crate::junior::Cast;

/// What the players agree on beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "triumph.ts")]
pub struct Options {
    /// The sixteen roles of each side.
    pub army: Cast,
    /// The game is drawn after this many turns in a row that remove nothing; 0 is no limit.
    #[ts(type = "number")]
    pub quiet_limit: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { army: Cast::default(), quiet_limit: 200 }
    }
}

impl GameOptions for Options {
    const VALUES: &'static [(&'static str, &'static str)] =
        &[Cast::VALUES, ("quiet_limit", say::REFUSAL_TAKES_TURNS)];
}
