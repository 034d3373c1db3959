//! A game meets a copy of itself that has been elsewhere.

use std::sync::Arc;

use fogtable_catalog::AnyGame;
use fogtable_rules::Seat;

use super::Room;
use crate::restore::Restored;
use crate::{Device, TableError};

pub(crate) enum Merged {
    /// The copy has nothing that the game lacks.
    Known,
    /// The copy had gone further, and the game has caught up.
    Extended,
    /// Each has something that the other lacks, or the game is not the device's.
    Different,
}

impl Room {
    pub(crate) fn merge(
        self: &Arc<Self>,
        device: Device,
        copy: &Restored,
    ) -> Result<Merged, TableError> {
        let mut state = self.state()?;
        // Nothing is compared while a friend, a phone or a bot has secrets in the game.
        let same_holder = |seat| state.seating.holder(seat) == copy.seating.holder(seat);
        let has_same_players =
            Seat::BOTH.into_iter().all(same_holder) && !state.seating.has_phones();
        let is_open_to_device = state.seating.seats_of(device).next().is_some()
            && (has_same_players || state.game.outcome().is_some());
        if !is_open_to_device {
            return Ok(Merged::Different);
        }
        // Whether a made-up copy matches would tell something of the computer's army.
        let has_computer = state.seating.seats_of(device).count() == 1;
        if state.is_in_play() && has_computer {
            self.mark_assisted_in(&mut state)?;
        }
        if leads_to(&copy.game, &state.game) {
            return Ok(Merged::Known);
        } else if !has_same_players || !state.is_in_play() || !leads_to(&state.game, &copy.game) {
            return Ok(Merged::Different);
        }
        self.services.require_shelf_room(device)?;
        let saved = state.game.history().plays.len();
        self.services.store.save_continuation(&self.id, saved, copy)?;
        state.game = copy.game.history().replay().expect("it was just replayed");
        state.notes.clone_from(&copy.notes);
        self.move_on(&mut state);
        Ok(Merged::Extended)
    }
}

/// Whether `later` is `earlier`, or went on from it.
fn leads_to(earlier: &AnyGame, later: &AnyGame) -> bool {
    let before = earlier.history();
    let after = later.history();
    if earlier.outcome().is_some() {
        return before == after;
    }
    before.rules == after.rules && after.plays.starts_with(&before.plays)
}
