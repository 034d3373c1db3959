//! Taking a shelf to another hall, and back.

use fogtable_catalog::GAMES;
use schemars::JsonSchema;
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::Hall;
use crate::StoreError::{DiskFailed, DiskFull};
use crate::restore::{Restored, restore};
use crate::seating::Holder;
use crate::shelf_file::{PackedGame, ShelfFile, UNPACKED_LIMIT};
use crate::store::{GameRow, stored_size};
use crate::table::Merged;
use crate::{Device, TableError};

/// What a file has added to a shelf.
#[derive(Debug, Default, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
#[non_exhaustive]
pub struct Imported {
    /// The games that are new here, or have gone on since they were here.
    pub games: u32,
    /// The set-ups that are new here.
    pub setups: u32,
}

impl Hall {
    /// A device's games and set-ups as one file, for [`Self::import_shelf`].
    ///
    /// The file holds both armies. So an unfinished game against a friend or a bot is left out, and
    /// one against the computer becomes assisted.
    pub fn export_shelf(&self, device: Device) -> Result<Vec<u8>, TableError> {
        let mut file = ShelfFile::new();
        let mut size = 0;
        let mut unveiled = Vec::new();
        for finished in [false, true] {
            for row in self.services.store.list(device, finished, None, 0, u32::MAX)? {
                let Some((packed, is_unveiled)) = self.pack(row, device)? else { continue };
                size += packed.size();
                if size > UNPACKED_LIMIT {
                    return Err(TableError::ShelfFileTooLarge);
                }
                unveiled.extend(is_unveiled.then(|| packed.id.clone()));
                file.games.push(packed);
            }
        }
        for listing in GAMES {
            file.setups.insert(listing.id.to_owned(), self.setups(device, listing.id)?);
        }
        let file = file.write()?;
        for id in unveiled {
            match self.room(&id, |_, _| true)?.mark_assisted() {
                // A full or failing disk is when the file is needed most.
                Ok(()) | Err(TableError::Store(DiskFull(_) | DiskFailed(..))) => {}
                Err(other) => return Err(other),
            }
        }
        Ok(file)
    }

    /// Adds a file's games and set-ups to a device's shelf, and replaces nothing. `charge` is told
    /// the bytes that each game takes.
    ///
    /// A file with any fault adds nothing. One that the shelf has no room for adds what fits, and
    /// adding a file again adds only what is missing.
    pub fn import_shelf(
        &self,
        device: Device,
        file: &[u8],
        charge: impl Fn(u64),
    ) -> Result<Imported, TableError> {
        let file = ShelfFile::read(file)?;
        // Each game is replayed twice, so that only one is in memory at a time.
        file.games.iter().try_for_each(|game| game.unpack(device).map(drop))?;
        let mut additions = Vec::new();
        for (game, setups) in &file.setups {
            let library = self.setup_library(device, game)?;
            additions.push((library.check(setups)?, library));
        }

        let mut imported = Imported::default();
        for packed in &file.games {
            let game = packed.unpack(device)?;
            if self.take_in(device, packed, &game)? {
                charge(stored_size(&game.game));
                imported.games += 1;
            }
        }
        for (entries, library) in additions {
            imported.setups += library.add_entries(entries)?;
        }
        Ok(imported)
    }

    /// The game, unless it must stay; and whether it shows the computer's secrets before the end.
    fn pack(&self, row: GameRow, device: Device) -> Result<Option<(PackedGame, bool)>, TableError> {
        let stored = self.services.store.load(row)?;
        let Ok(mut game) = restore(&stored) else { return Ok(None) };
        let holders = game.seating.0.each_ref().map(|sitter| sitter.holder);
        let is_computer = |holder: &Holder| matches!(holder, Holder::Computer(_));
        let comes_along =
            |holder: &Holder| is_computer(holder) || *holder == Holder::Device(device);
        let is_over = game.game.outcome().is_some();
        let has_others_secrets = game.seating.has_phones() || !holders.iter().all(comes_along);
        if game.remainder.is_some() || !is_over && has_others_secrets {
            return Ok(None);
        }
        let is_unveiled = !is_over && holders.iter().any(is_computer);
        game.assisted |= is_unveiled;
        Ok(Some((PackedGame::new(&stored.row.id, stored.row.updated, &game, device), is_unveiled)))
    }

    /// Says whether the game added anything.
    ///
    /// It keeps its id if it can. If another game has that id, as when one was played on in two
    /// places, it takes the next of a fixed series, where it is found if it comes again.
    fn take_in(
        &self,
        device: Device,
        packed: &PackedGame,
        game: &Restored,
    ) -> Result<bool, TableError> {
        let mut id = packed.id.clone();
        loop {
            if self.services.store.row(&id)?.is_none() {
                match game.game.outcome() {
                    Some(_) => self.services.require_shelf_room(device)?,
                    None => self.services.require_room_to_play(device)?,
                }
                return Ok(self.services.store.add_copy(&id, packed.updated, game)?);
            }
            let is_own = self.room(&id, |seating, _| seating.seats_of(device).next().is_some());
            match is_own.and_then(|room| room.merge(device, game)) {
                Ok(Merged::Known) => return Ok(false),
                Ok(Merged::Extended) => return Ok(true),
                Err(
                    error @ (TableError::Store(_) | TableError::ShelfFull | TableError::TableFull),
                ) => {
                    return Err(error);
                }
                Ok(Merged::Different) | Err(_) => id = next_id(&id, device),
            }
        }
    }
}

fn next_id(id: &str, Device(device): Device) -> String {
    let digest = Sha256::new_with_prefix(id).chain_update(device).finalize();
    let number = u64::from_be_bytes(*digest.first_chunk().expect("a digest is longer than an id"));
    format!("{number:016x}")
}
