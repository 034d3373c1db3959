//! What a table allows only where nothing is hidden: changing sides, taking back, and analysis.

use std::sync::{Arc, MutexGuard};

use fogtable_players::{Analysis, Appraisal, Stop};
use fogtable_rules::Seat;

use super::{State, Table};
use crate::{Occupant, TableError};

/// The analysis of the position that stands.
pub(super) struct Study {
    pub(super) appraisal: Appraisal,
    stop: Stop,
}

impl Drop for Study {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl Table {
    /// Gives `seat` to the computer, and the computer's seat to the person.
    pub fn swap(self: &Arc<Self>, seat: &str) -> Result<(), TableError> {
        let (mut state, seat) = self.seated_openly(seat)?;
        if state.occupants[seat.other().index()] == Occupant::Person {
            return Err(TableError::NoComputer);
        }
        state.require_in_progress()?;
        let [first, second] = state.occupants;
        self.services.store.save_occupants(&self.id, [second, first])?;
        state.occupants = [second, first];
        self.move_on(&mut state);
        Ok(())
    }

    /// Takes back the seat's action number `number`, and all that followed it, the ending too.
    /// Asking again changes nothing.
    pub fn take_back(self: &Arc<Self>, seat: &str, number: usize) -> Result<(), TableError> {
        let (mut state, seat) = self.seated_openly(seat)?;
        let history = state.game.history();
        let mut places = (0..).zip(&history.plays).filter(|(_, play)| play.seat == seat);
        let Some((kept, _)) = places.nth(number) else {
            let is_repeat = number == state.actions_of(seat).count();
            return if is_repeat { Ok(()) } else { Err(TableError::OutOfDate) };
        };
        let game = history.replay_first(kept).expect("these plays were accepted before");
        self.services.store.save(&self.id, &game, kept)?;
        state.game = game;
        state.rewinds += 1;
        self.move_on(&mut state);
        Ok(())
    }

    /// Starts proving what each of the seat's actions leads to. Updates bring the verdicts, until
    /// the position changes or nobody holds the table.
    pub fn analyse(self: &Arc<Self>, seat: &str) -> Result<(), TableError> {
        let (mut state, seat) = self.seated_openly(seat)?;
        if state.study.is_none() {
            let analysis = state.game.sight(seat).analyse().ok_or(TableError::NothingToAnalyse)?;
            let stop = Stop::default();
            state.study = Some(Study { appraisal: Appraisal::default(), stop: stop.clone() });
            self.advance(analysis, stop, state.moment);
        }
        Ok(())
    }

    /// Each step joins the end of the queue, so that no computer's turn waits for a whole analysis.
    fn advance(self: &Arc<Self>, mut analysis: Box<dyn Analysis>, stop: Stop, moment: u64) {
        let table = Arc::downgrade(self);
        let step = move || (analysis.advance(&stop), analysis, stop);
        self.services.thinkers.think(step, move |step| {
            let Some(table) = table.upgrade() else { return };
            let Some(mut state) = table.state_at(moment) else { return };
            let Some(Study { appraisal, .. }) = &mut state.study else { return };
            let before = appraisal.clone();
            match step {
                Some((found, analysis, stop)) => {
                    *appraisal = found;
                    if !appraisal.finished {
                        table.advance(analysis, stop, moment);
                    }
                }
                None => appraisal.finished = true,
            }
            if *appraisal != before {
                table.changed.send_replace(());
            }
        });
    }

    fn seated_openly(&self, name: &str) -> Result<(MutexGuard<'_, State>, Seat), TableError> {
        let (state, seat) = self.seated(name)?;
        state.require_playable()?;
        if self.listing.is_open() { Ok((state, seat)) } else { Err(TableError::HasSecrets) }
    }
}
