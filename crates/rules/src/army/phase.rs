use serde::Serialize;
use ts_rs::TS;

use super::{PerSide, Side};

/// The part of the game that has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "army.ts")]
pub enum Phase {
    /// At least one side has yet to set up.
    Setup,
    /// The sides take turns.
    Battle,
    /// The game has ended, and nothing is hidden.
    Over,
}

impl Phase {
    pub(crate) fn is_to_act(self, side: Side, ready: PerSide<bool>, mover: Side) -> bool {
        match self {
            Self::Setup => !ready[side],
            Self::Battle => side == mover,
            Self::Over => false,
        }
    }
}
