//! A game that was arranged for its players, and whose secrets stay with them after the end.

use super::{State, Table};
use crate::{Device, Fixture, TableError};

impl Table {
    /// Says whether spectators may see this seat's secrets after the end. They do once both allow it.
    pub fn disclose(&self, seat: &str, allows: bool) -> Result<(), TableError> {
        let (mut state, seat) = self.seated(seat)?;
        let mut meeting = state.meeting.clone().ok_or(TableError::NotBetweenFriends)?;
        let fixture = meeting.fixture.as_mut().ok_or(TableError::CannotOffer)?;
        fixture.disclosed[seat.index()] = allows;
        self.room.keep(&mut state, meeting)
    }
}

impl State {
    pub(super) fn fixture(&self) -> Option<&Fixture> {
        self.meeting.as_ref()?.fixture.as_ref()
    }

    /// Whether `device` is told no more than a spectator was during play.
    pub(super) fn keeps_secrets_from(&self, device: Device) -> bool {
        let is_withheld = self.fixture().is_some_and(|fixture| fixture.disclosed.contains(&false));
        is_withheld && !self.game.listing().is_open() && !self.seating.admits(device)
    }

    /// Requires that the game is over, and that `device` may now know all of it.
    pub(super) fn require_fog_lifted(&self, device: Device) -> Result<(), TableError> {
        self.require_over()?;
        if self.keeps_secrets_from(device) { Err(TableError::Undisclosed) } else { Ok(()) }
    }
}
