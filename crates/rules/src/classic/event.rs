use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Setup;
use crate::army::{Clash, PerSide, Rank, Side};
use crate::{Bitboard, Outcome, Square};

/// Something a viewer is told. A turn is one event, the same for everyone.
///
/// `piece` and `target` are pieces' ids: the squares that they started on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "classic.ts")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A side has set up. Only that side is told how.
    SetUp { side: Side, setup: Option<Setup> },
    /// Both have set up, on these squares.
    Began {
        #[ts(as = "PerSide<Vec<Square>>")]
        squares: PerSide<Bitboard>,
    },
    /// A plain move.
    Moved { side: Side, piece: Square, from: Square, to: Square },
    /// An attack. `defender` is none only under `silent_defense`.
    Struck {
        side: Side,
        piece: Square,
        target: Square,
        from: Square,
        to: Square,
        clash: Clash,
        attacker: Rank,
        defender: Option<Rank>,
    },
    /// The end, and every set-up that was made.
    Ended { outcome: Outcome<Side>, setups: PerSide<Option<Setup>> },
}
