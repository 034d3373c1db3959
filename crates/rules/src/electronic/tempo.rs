use serde::Serialize;
use ts_rs::TS;

use super::{Options, Turn};
use crate::Square;
use crate::army::{PerSide, Shuttle, Side};

/// The public state besides the board: whose turn it is, and what earlier turns forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "electronic.ts")]
pub struct Tempo {
    /// The game's options.
    options: Options,
    /// The side whose turn it is, once both have set up.
    mover: Side,
    /// The turns played.
    turns: u32,
    /// The turns in a row that have removed no piece and no bomb.
    quiet_turns: u32,
    #[serde(skip)]
    shuttles: PerSide<Shuttle>,
    #[serde(skip)]
    just_probed: PerSide<bool>,
}

impl Tempo {
    pub(super) fn new(options: Options) -> Self {
        Self {
            options,
            mover: Side::Red,
            turns: 0,
            quiet_turns: 0,
            shuttles: PerSide::default(),
            just_probed: PerSide::default(),
        }
    }

    /// Before the first turn of a made-up position.
    pub(super) fn with_mover(options: Options, mover: Side) -> Self {
        Self { mover, ..Self::new(options) }
    }

    /// The game's options.
    pub const fn options(&self) -> Options {
        self.options
    }

    /// The side whose turn it is.
    pub const fn mover(&self) -> Side {
        self.mover
    }

    /// The turns played.
    pub const fn turns(&self) -> u32 {
        self.turns
    }

    /// The turns in a row that have removed no piece and no bomb.
    pub const fn quiet_turns(&self) -> u32 {
        self.quiet_turns
    }

    pub(super) fn is_too_quiet(&self) -> bool {
        let limit = self.options.quiet_limit;
        limit != 0 && u64::from(self.quiet_turns) >= limit
    }

    pub(super) fn forbidden_move(&self) -> Option<(Square, Square)> {
        self.shuttles[self.mover].forbidden()
    }

    pub(super) fn may_probe(&self) -> bool {
        self.options.skill.has_probe() && !self.just_probed[self.mover]
    }

    /// Hands the turn over, after the mover was seen to play `turn`.
    pub(super) fn pass(&mut self, turn: Turn, met_bomb: bool) {
        let plain_move = match turn {
            Turn::Move { from, to } => Some((from, to)),
            _ => None,
        };
        let probed = matches!(turn, Turn::Probe { .. });
        let quiet = (plain_move.is_some() || probed) && !met_bomb;
        self.shuttles[self.mover].note(plain_move);
        self.just_probed[self.mover] = probed;
        self.quiet_turns = if quiet { self.quiet_turns.saturating_add(1) } else { 0 };
        self.turns = self.turns.saturating_add(1);
        self.mover = self.mover.enemy();
    }
}
