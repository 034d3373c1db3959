//! The computer's turns at a table.

use std::sync::Arc;

use fogtable_catalog::fresh_seed;
use fogtable_players::{Effort, Grounds, Stop};
use fogtable_rules::{Refusal, Seat};

use super::{Room, State, Table};
use crate::TableError;
use crate::seating::Holder;

pub(super) enum Computer {
    Idle,
    /// Raising the flag makes it move now.
    Thinking(Stop),
    Failed(Refusal),
}

impl Table {
    /// Makes the computer, if it is thinking, play the best that it has found so far.
    pub fn hurry(&self, seat: &str) -> Result<(), TableError> {
        let (state, _) = self.seated(seat)?;
        if let Computer::Thinking(stop) = &state.computer {
            stop.raise();
        }
        Ok(())
    }
}

impl Room {
    /// Starts the computer thinking if it should be and is not: after a restart, or a failure.
    pub(super) fn wake(self: &Arc<Self>, state: &mut State) {
        match state.computer {
            Computer::Thinking(_) => {}
            Computer::Idle => self.start_thinking(state),
            Computer::Failed(_) => self.move_on(state),
        }
    }

    pub(super) fn start_thinking(self: &Arc<Self>, state: &mut State) {
        let to_act = state.game.to_act().into_iter();
        let mut computers = to_act.filter_map(|seat| match state.seating.holder(seat) {
            Holder::Computer(strength) if state.remainder.is_none() => Some((seat, strength)),
            _ => None,
        });
        let Some((seat, strength)) = computers.next() else { return };
        let (queue, place) = match self.services.thinkers.admit_turn(strength) {
            Ok(admitted) => admitted,
            Err(busy) => return state.computer = Computer::Failed(busy.into()),
        };
        let effort = Effort::new(strength, fresh_seed());
        state.computer = Computer::Thinking(effort.stop.clone());
        let (table, sight, moment) = (Arc::clone(self), state.game.sight(seat), state.moment);
        queue.think(
            move || {
                let _place = place;
                sight.decide(&effort)
            },
            move |decision| table.play_thought(seat, moment, decision.flatten()),
        );
    }

    fn play_thought(
        self: &Arc<Self>,
        seat: Seat,
        moment: u64,
        decision: Option<(String, Option<Grounds>)>,
    ) {
        let Some(mut state) = self.state_at(moment) else { return };
        let played = decision.map(|(action, grounds)| {
            self.change(&mut state, |game| game.act_within_limit(seat, &action)).map(|()| grounds)
        });
        let error = match played {
            Some(Ok(grounds)) => return state.grounds = grounds,
            Some(Err(error @ TableError::Store(_))) => error,
            // A refusal of the computer's action could tell its secrets, so it goes no further.
            Some(Err(_)) | None => TableError::ComputerFailed,
        };
        tracing::warn!(table = self.id, "{error}");
        state.computer = Computer::Failed(error.into());
        self.changed.send_replace(());
    }
}
