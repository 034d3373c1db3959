//! Quest, the Junior game of dice and memory. Nothing moves: roll, peek, and remember.

mod action;
mod depict;
mod game;
mod tensors;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, Layout};
use fogtable_sentences::say;
pub use game::{Event, Quest};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use view::{Castle, Realm, Step, View};

use crate::army::Side;
use crate::junior::{Cast, FIELD, Role};
use crate::{Bitboard, Direction, GameOptions};

/// The die shows a castle's value, and a guardian has none.
const FACES: [Role; 5] = [Role::Trickster, Role::Royal, Role::Magician, Role::Lion, Role::Champion];

/// The number that the die must fall on to show `face`.
pub const fn roll_for(face: Role) -> u8 {
    (FACES.len() - face.index()) as u8
}

/// What the players agree on beforehand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "quest.ts")]
pub struct Options {
    /// The sixteen roles of each side.
    pub army: Cast,
    /// Who rolls.
    pub dice: DiceMode,
}

impl GameOptions for Options {
    const VALUES: &'static [(&'static str, &'static str)] =
        &[Cast::VALUES, ("dice", say::REFUSAL_TAKES_DICE)];
}

/// Who rolls the die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "quest.ts")]
pub enum DiceMode {
    /// The referee.
    #[default]
    Auto,
    /// The players, with a real one.
    Manual,
}

/// The `standing` castles of `owner` that are in its front row, or have an empty square in
/// front of them or beside them.
pub fn within_reach(owner: Side, standing: Bitboard) -> Bitboard {
    let empty = FIELD.home(owner) - standing;
    let [left, right] = Direction::SIDEWAYS.map(|direction| empty.shifted(direction));
    let front = FIELD.row(owner, FIELD.home_rows() - 1);
    standing & (front | empty.shifted(owner.enemy().forward()) | left | right)
}

/// Whether a square of `owner`'s back row is empty, which opens the way to its towers.
pub fn is_breached(owner: Side, standing: Bitboard) -> bool {
    !(FIELD.row(owner, 0) - standing).is_empty()
}
