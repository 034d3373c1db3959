use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Setup;
use crate::army::{Clash, PerSide, Rank, Side};
use crate::{Outcome, Square};

/// Something a viewer is told. A turn is one event, the same for everyone.
///
/// `piece` and `target` are pieces' ids: the squares that they started on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "electronic.ts")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A side has set up. Only that side is told how.
    SetUp { side: Side, setup: Option<Setup> },
    /// Both have set up, and the armies take the field.
    Began,
    /// A plain move.
    Moved { side: Side, piece: Square, from: Square, to: Square, bomb: Option<Blast> },
    /// A strike on `to`, after a Scout's move to `via` if there is one. `attacker` and `defender`
    /// are the ranks, where the skill level announces them.
    Struck {
        side: Side,
        piece: Square,
        target: Square,
        from: Square,
        via: Option<Square>,
        to: Square,
        clash: Clash,
        attacker: Option<Rank>,
        defender: Option<Rank>,
        bomb: Option<Blast>,
    },
    /// A probe of the piece on `square`, and its answer.
    Probed { side: Side, target: Square, square: Square, class: u8 },
    /// The end, and every set-up that was made.
    Ended { outcome: Outcome<Side>, setups: PerSide<Option<Setup>> },
}

/// What everyone learns when a piece comes to rest on an enemy bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "electronic.ts")]
pub enum Blast {
    /// The piece is removed, and the bomb stays.
    Exploded {
        /// The piece's rank, where the skill level announces it.
        rank: Option<Rank>,
    },
    /// The piece is a Miner, and the bomb is removed.
    Defused,
}
