//! Games that come from another store.

use rusqlite::{Connection, params};

use super::games::{write_meeting, write_notes, write_plays, write_seating};
use super::{Store, StoreError};
use crate::restore::{Restored, stored_options};

const ADD: &str = "
    INSERT INTO games (id, game, options, watch_code, assisted, swapped, updated)
    VALUES (?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING";

impl Store {
    /// Adds a game that last changed at `updated`, and says whether its id was still free.
    pub(crate) fn add_copy(
        &self,
        id: &str,
        updated: i64,
        copy: &Restored,
    ) -> Result<bool, StoreError> {
        let Restored { game, seating, watch_code, meeting, assisted, is_swapped, .. } = copy;
        let options = stored_options(&game.history().rules);
        let row =
            params![id, game.listing().id, options, watch_code.reveal(), assisted, is_swapped];
        // A date to come would keep the game from ever expiring.
        let updated = updated.min(self.date()).max(0);
        self.write(|db| {
            if db.execute(ADD, row)? == 0 {
                return Ok(false);
            }
            write_seating(db, id, seating)?;
            write_meeting(db, id, meeting.as_ref(), &game.to_act())?;
            write_progress(db, id, 0, copy, updated)?;
            Ok(true)
        })
    }

    /// Saves the copy's notes, and its plays after the first `saved`.
    pub(crate) fn save_continuation(
        &self,
        id: &str,
        saved: usize,
        copy: &Restored,
    ) -> Result<(), StoreError> {
        self.write(|db| write_progress(db, id, saved, copy, self.date()))
    }
}

fn write_progress(
    db: &Connection,
    id: &str,
    saved: usize,
    copy: &Restored,
    date: i64,
) -> rusqlite::Result<()> {
    write_plays(db, id, &copy.game, saved, date)?;
    for (seat, notebook) in copy.game.listing().seats.iter().zip(&copy.notes) {
        write_notes(db, id, seat, notebook)?;
    }
    Ok(())
}
