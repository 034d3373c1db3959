//! How a device has done against the computer.

use super::{Store, StoreError};
use crate::{Device, Results};

/// Each half reads one index of the shelves.
const TALLIES: &str = "
    SELECT game, strength, seat, winner, assisted, count(*) FROM (
        SELECT game, second_strength AS strength, 0 AS seat, winner, assisted FROM games
            WHERE first_device = ?1 AND (reason IS NOT NULL) = 1
        UNION ALL
        SELECT game, first_strength, 1, winner, assisted FROM games
            WHERE second_device = ?1 AND (reason IS NOT NULL) = 1 AND second_device IS NOT first_device
    ) WHERE strength > 0 GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2";

impl Store {
    pub(crate) fn results(&self, Device(device): Device) -> Result<Vec<Results>, StoreError> {
        let tallies: Vec<(String, u8, u8, Option<String>, bool, u32)> = self.read(|db| {
            db.prepare_cached(TALLIES)?.query_map([device], |row| row.try_into())?.collect()
        })?;
        let mut all = Vec::<Results>::new();
        for (game, strength, seat, winner, assisted, count) in tallies {
            let Ok(listing) = fogtable_catalog::find(&game) else { continue };
            if all.last().is_none_or(|last| (last.game, last.strength) != (listing.id, strength)) {
                all.push(Results { game: listing.id, strength, ..Results::default() });
            }
            let results = all.last_mut().expect("there is one by now");
            *match winner {
                _ if assisted => &mut results.assisted,
                None => &mut results.draws,
                Some(winner) if winner == listing.seats[usize::from(seat)] => &mut results.wins,
                Some(_) => &mut results.losses,
            } += count;
        }
        Ok(all)
    }
}
