//! Hints and take-backs, for a person with no friend at another device.

use fogtable_players::{Effort, Strength, Thought};
use fogtable_rules::{Ending, Seat};

use super::{Room, State, Table};
use crate::seating::Holder;
use crate::{Device, Hint, TableError, Undo};

impl Table {
    /// What the computer would play from the seat's own view, and why. The game is then assisted.
    pub fn hint(&self, seat: &str) -> Result<Hint, TableError> {
        pollster::block_on(self.begin_hint(seat)?)
    }

    /// [`Self::hint`], for a caller that cannot keep its thread waiting.
    pub fn begin_hint(
        &self,
        seat: &str,
    ) -> Result<impl Future<Output = Result<Hint, TableError>> + Send + use<>, TableError> {
        let (state, seat) = self.seated(seat)?;
        state.require_hintable(seat)?;
        let thinkers = &self.room.services.thinkers;
        let place = thinkers.admit_hint()?;
        // Asking again in the same position gives the same hint.
        let effort = Effort::new(Strength::BEST, state.game.event_count(seat.into()) as u64);
        let topic = thinkers.choice(&state.game, seat, &effort);
        let advice = state.game.sight(seat).advise_async(effort);
        let moment = state.moment;
        let table = self.clone();
        let thought = Thought::new(async move {
            let (action, reason) = advice.await.ok_or(TableError::ComputerFailed)?;
            let mut state = table.room.state_at(moment).ok_or(TableError::OutOfDate)?;
            table.room.mark_assisted_in(&mut state)?;
            Ok(Hint { action, reason })
        });
        Ok(thinkers.ask(thought, topic, place))
    }

    /// Takes back the seat's action number `number`, and all that followed it, the ending too.
    /// A resignation counts as the seat's last action. Asking again changes nothing.
    ///
    /// Against the computer the game is then assisted. Two people at one screen can take back only
    /// what friends can: actions that showed nothing and rolled nothing.
    ///
    /// A person who has given the computer the first move by a swap, and has no move to take back,
    /// may name the computer's action 0. That takes back the swap too.
    pub fn take_back(&self, seat: &str, number: usize) -> Result<(), TableError> {
        let mut state = self.state()?;
        let named = self.room.listing.seat(seat)?;
        if number == 0 && state.seat_before_swap(self.visitor.device) == Some(named) {
            return self.undo_swap(&mut state, named);
        }
        let seat = self.obeyed_seat(&state, seat)?;
        self.room.call_time(&mut state)?;
        state.require_playable()?;
        state.require_no_friend()?;
        let is_next = number == state.actions_of(seat).count();
        let kept = match state.actions_of(seat).nth(number) {
            Some((place, _)) => place,
            None if !is_next => return Err(TableError::OutOfDate),
            None if state.resigner() == Some(seat) => state.game.history().plays.len(),
            None => return Ok(()),
        };
        if !state.may_undo(seat, kept) {
            return Err(TableError::CannotTakeBack);
        } else if state.require_computer_against(seat).is_ok() {
            self.room.mark_assisted_in(&mut state)?;
        }
        self.room.rewind(&mut state, kept)
    }
}

impl Room {
    pub(crate) fn mark_assisted(&self) -> Result<(), TableError> {
        self.mark_assisted_in(&mut *self.state()?)
    }

    pub(super) fn mark_assisted_in(&self, state: &mut State) -> Result<(), TableError> {
        if !state.assisted {
            self.services.store.mark_assisted(&self.id)?;
            state.assisted = true;
            self.changed.send_replace(());
        }
        Ok(())
    }
}

impl State {
    pub(super) fn require_computer_against(&self, seat: Seat) -> Result<(), TableError> {
        self.require_no_friend()?;
        match self.seating.holder(seat.other()) {
            Holder::Computer(_) | Holder::Bot => Ok(()),
            _ => Err(TableError::NoComputer),
        }
    }

    pub(super) fn require_hintable(&self, seat: Seat) -> Result<(), TableError> {
        self.require_playable()?;
        self.require_computer_against(seat)?;
        let has_choice =
            self.game.to_act().contains(&seat) && !self.game.sight(seat).must_arrange();
        if has_choice { Ok(()) } else { Err(TableError::NothingToAnalyse) }
    }

    /// The latest action of one of `device`'s seats, or else its swap, if it may be taken back.
    pub(super) fn undo(&self, device: Device) -> Option<Undo> {
        self.require_playable().and(self.require_no_friend()).ok()?;
        if let Some(seat) = self.seat_before_swap(device) {
            return Some(Undo { seat: self.game.listing().name(seat), number: 0 });
        }
        let plays = &self.game.history().plays;
        let actors = plays.iter().map(|play| play.seat).chain(self.resigner());
        let is_own = |seat| self.seating.holder(seat) == Holder::Device(device);
        let (place, seat) = actors.enumerate().filter(|&(_, seat)| is_own(seat)).last()?;
        let number = self.actions_of(seat).filter(|&(earlier, _)| earlier < place).count();
        self.may_undo(seat, place).then(|| Undo { seat: self.game.listing().name(seat), number })
    }

    pub(super) fn resigner(&self) -> Option<Seat> {
        let outcome = self.game.outcome().filter(|outcome| outcome.reason == Ending::Resigned)?;
        outcome.winner.map(Seat::other)
    }

    fn may_undo(&self, seat: Seat, place: usize) -> bool {
        if self.require_computer_against(seat).is_ok() {
            return place >= self.game.history().setup_count();
        }
        let fog_has_lifted = self.game.outcome().is_some() && !self.game.listing().is_open();
        place >= self.game.sealed() && !fog_has_lifted
    }
}
