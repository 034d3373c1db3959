//! Whoever issues a new link to a shelf could use it too. So a game in progress opens to that shelf
//! again only when the opponent consents.

use fogtable_rules::Seat;

use super::{State, Table};
use crate::{Device, TableError};

impl Table {
    /// Lets the other seat's shelf back into the game. Doing so again changes nothing.
    ///
    /// Whoever may hold that shelf's link cannot consent: the owner, and a seat that is locked itself.
    pub fn readmit(&self, seat: &str) -> Result<(), TableError> {
        let (mut state, seat) = self.seated(seat)?;
        if self.visitor.device == Device::OWNER && !self.room.listing.is_open() {
            return Err(TableError::OwnerCannotReadmit);
        }
        let mut meeting = state.meeting.clone().ok_or(TableError::NotBetweenFriends)?;
        meeting.is_locked[seat.other().index()] = false;
        self.room.keep(&mut state, meeting)
    }
}

#[cfg(not(target_family = "wasm"))]
impl super::Room {
    /// Locks `device`'s seat in a game between friends, and cancels the passes to it.
    pub(crate) fn lock_out(&self, device: Device) -> Result<(), TableError> {
        let mut state = self.state()?;
        let Some(seat) = state.seating.seats_of(device).next() else { return Ok(()) };
        let Some(mut meeting) = state.meeting.clone().filter(|it| !it.has_computer()) else {
            return Ok(());
        };
        meeting.is_locked[seat.index()] = true;
        let seating = state.seating.clone();
        self.hand_over(&mut state, seat, seating, Some(meeting))
    }
}

impl State {
    fn is_locked(&self, seat: Seat) -> bool {
        let is_marked = self.meeting.iter().any(|meeting| meeting.is_locked[seat.index()]);
        is_marked && self.game.outcome().is_none()
    }

    pub(super) fn require_unlocked(&self, seat: Seat) -> Result<Seat, TableError> {
        if self.is_locked(seat) { Err(TableError::SeatLocked) } else { Ok(seat) }
    }

    /// None, unless there is one.
    pub(super) fn locked_seats(&self) -> Option<Vec<&'static str>> {
        let locked = Seat::BOTH.into_iter().filter(|&seat| self.is_locked(seat));
        let names = Vec::from_iter(locked.map(|seat| self.game.listing().name(seat)));
        Some(names).filter(|names| !names.is_empty())
    }
}
