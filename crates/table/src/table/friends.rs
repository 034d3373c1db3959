//! Friends at a table: who is there, what they say, and what happens when one goes.

use fogtable_rules::{Ending, Outcome, Seat};

use super::{Room, State, Table};
use crate::clock::SECOND;
use crate::seating::Holder;
use crate::{Company, Offer, Phrase, Remark, TableError};

const PAUSE_BETWEEN_REMARKS: u64 = 2 * SECOND;

/// What is lost when a table leaves memory, and is not missed.
#[derive(Default)]
pub(super) struct Gathering {
    followers: [u32; 2],
    watchers: u32,
    remark: Option<Remark>,
    quiet_until: [u64; 2],
}

impl Gathering {
    const fn count_of(&mut self, seat: Option<Seat>) -> &mut u32 {
        match seat {
            Some(seat) => &mut self.followers[seat.index()],
            None => &mut self.watchers,
        }
    }
}

/// Shows a seat or a spectator as connected until it is dropped, which may wait for the disk.
pub struct Presence {
    table: Table,
    seat: Option<Seat>,
}

impl Drop for Presence {
    fn drop(&mut self) {
        let room = &self.table.room;
        if let Ok(mut state) = room.state() {
            *state.gathering.count_of(self.seat) -= 1;
            room.tell_friends(&state);
        }
    }
}

impl Table {
    /// Shows the visitor as connected: in a seat, or with none as a spectator.
    pub fn attend(&self, seat: Option<&str>) -> Result<Presence, TableError> {
        let mut state = self.state()?;
        let seat = seat.map(|name| self.own_seat(&state, name)).transpose()?;
        *state.gathering.count_of(seat) += 1;
        self.room.tell_friends(&state);
        Ok(Presence { table: self.clone(), seat })
    }

    /// Says a phrase to everyone who is there.
    pub fn say(&self, seat: &str, phrase: Phrase) -> Result<(), TableError> {
        let (mut state, seat) = self.seated(seat)?;
        state.meeting.as_ref().ok_or(TableError::NotBetweenFriends)?;
        let (gathering, now) = (&mut state.gathering, self.room.services.now());
        if now < gathering.quiet_until[seat.index()] {
            return Err(TableError::TooChatty);
        }
        gathering.quiet_until[seat.index()] = now + PAUSE_BETWEEN_REMARKS;
        let number = gathering.remark.map_or(0, |last| last.number.wrapping_add(1));
        gathering.remark = Some(Remark { number, by: self.room.listing.name(seat), phrase });
        self.room.tell_friends(&state);
        Ok(())
    }

    /// Wins a game that the friend has abandoned. Claiming again changes nothing.
    pub fn claim(&self, seat: &str) -> Result<(), TableError> {
        let (mut state, seat) = self.seated(seat)?;
        let outcome = Outcome::win(seat, Ending::Abandoned);
        match self.room.claim_in(&state, seat) {
            Some(0) => self.room.change(&mut state, |game| game.impose(outcome)),
            _ if state.game.outcome() == Some(outcome) => Ok(()),
            _ => Err(TableError::NotAbandoned),
        }
    }

    /// Gives up the visitor's seats, and deletes the game unless a friend has it too.
    pub(crate) fn leave(&self) -> Result<(), TableError> {
        let (mut state, device) = (self.state()?, self.visitor.device);
        let seat = state.seating.seats_of(device).next().ok_or(TableError::NoSuchGame)?;
        if !matches!(state.seating.holder(seat.other()), Holder::Device(other) if other != device) {
            return self.room.delete(&mut state);
        }
        if state.require_playable().is_ok() && state.game.outcome().is_none() {
            let outcome = Outcome::win(seat.other(), Ending::Resigned);
            self.room.change(&mut state, |game| game.impose(outcome))?;
        }
        let (mut seating, mut meeting) = (state.seating.clone(), state.meeting.clone());
        seating.0[seat.index()].holder = Holder::Gone;
        meeting.iter_mut().for_each(|meeting| meeting.offer = None);
        self.room.hand_over(&mut state, seat, seating, meeting)
    }
}

impl Room {
    pub(super) fn company(&self, state: &State, viewer: Option<Seat>) -> Option<Company> {
        let (meeting, gathering) = (state.meeting.as_ref()?, &state.gathering);
        Some(Company {
            terms: meeting.terms,
            begun: meeting.has_begun(),
            present: gathering.followers.map(|count| count > 0),
            watchers: gathering.watchers,
            clocks: meeting.time_left(&state.game.to_act(), self.services.now()),
            offer: meeting.offer.map(|offer| Offer {
                number: offer.number,
                kind: offer.kind,
                by: self.listing.name(offer.by()),
            }),
            may_offer: viewer
                .filter(|&seat| meeting.may_ask(seat))
                .map(|seat| state.possible_offers(seat).collect())
                .unwrap_or_default(),
            claim_in: viewer.and_then(|seat| self.claim_in(state, seat)),
            remark: gathering.remark,
            rematch: meeting.rematch.clone(),
        })
    }

    fn claim_in(&self, state: &State, seat: Seat) -> Option<u64> {
        let is_away = state.gathering.followers[seat.other().index()] == 0;
        let is_waiting = is_away && state.game.to_act() == [seat.other()];
        state.meeting.as_ref().filter(|_| is_waiting)?.patience_left(self.services.now())
    }

    fn tell_friends(&self, state: &State) {
        if state.meeting.is_some() {
            self.changed.send_replace(());
        }
    }
}
