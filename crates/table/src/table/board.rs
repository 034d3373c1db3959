//! One screen that lies between two players, who may keep their armies on their phones.

use fogtable_rules::{Refusal, Seat};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Room, State};
use crate::{Device, TableError};

/// All that a board needs to take either side's turns. A spectator could know all of it.
#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
#[non_exhaustive]
pub struct SharedBoard {
    /// The turns that the mover might have. The legal ones are among them.
    pub turns: Vec<String>,
    /// The number of the mover's next action.
    pub played: usize,
    /// The seats whose secrets are on phones, and no longer told to this device.
    pub phones: Vec<&'static str>,
}

impl State {
    /// For a device that holds both seats, in a game that can lie between them.
    pub(super) fn shared_board(&self, device: Device) -> Option<SharedBoard> {
        (self.seating.seats_of(device).count() == 2).then_some(())?;
        let turns = self.game.apparent_turns()?;
        let mover = self.game.to_act().first().copied();
        let lent = Seat::BOTH.into_iter().filter(|&seat| self.seating.phone(seat).is_some());
        Some(SharedBoard {
            turns: if self.is_in_play() { turns } else { Vec::new() },
            played: mover.map_or(0, |seat| self.actions_of(seat).count()),
            phones: lent.map(|seat| self.game.listing().name(seat)).collect(),
        })
    }

    /// Why the board's latest try for `seat` was refused, until the game changes.
    pub(super) fn board_refusal(&self, seat: Seat) -> Option<Refusal> {
        let (moment, refusal) = self.board_refusal.as_ref()?;
        (*moment == self.moment && self.game.to_act() == [seat]).then(|| refusal.clone())
    }
}

impl Room {
    /// A refusal may name a rank, so it goes to the mover's phone. Gives what the board is told.
    pub(super) fn tell_phone(&self, state: &mut State, reason: Refusal) -> TableError {
        state.board_refusal = Some((state.moment, reason));
        self.changed.send_replace(());
        TableError::AskThePhone
    }
}
