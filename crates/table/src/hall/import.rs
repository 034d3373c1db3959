//! Puts records on a shelf.

use std::io::Cursor;

use fogtable_catalog::ACTION_LIMIT;
use fogtable_records::archive::{self, Limits};
use fogtable_records::{Record, RecordError};
use fogtable_rules::Seat;

use super::Hall;
use crate::restore::Restored;
use crate::seating::{Seating, salvage};
use crate::{Device, NAME_LIMIT, Occupant, Secret, Table, TableError};

impl Hall {
    /// Puts the game of a record, in any format that is read, on `device`'s shelf with both seats.
    /// A finished game that is there already is not added twice.
    pub fn import(&self, device: Device, file: &[u8]) -> Result<Table, TableError> {
        self.services.require_shelf_room(device)?;
        let record = match fogtable_records::read_within(file, ACTION_LIMIT) {
            Err(RecordError::Line { refusal, .. }) if refusal.code == "record_too_long" => {
                return Err(TableError::RecordTooLong);
            }
            record => record?,
        };
        let key = record.game.outcome().map(|_| import_key(&record));
        let Record { game, players, .. } = record;
        if key.is_none() {
            self.services.require_room_to_play(device)?;
        }
        let mut seating = Seating::new(device, [Occupant::Person; 2], None);
        for (sitter, name) in seating.0.iter_mut().zip(players) {
            sitter.name =
                name.map(|name| salvage(&name, NAME_LIMIT)).filter(|name| !name.is_empty());
        }
        let unplayed = Restored::unplayed(&game.history().rules, seating, Secret::fresh(), None);
        self.shelve(device, key.as_deref(), Restored { game, ..unplayed })
    }

    /// [`Self::import`] for a record, or for a zip of them. If one of those is wrong, none is added.
    pub fn import_all(&self, device: Device, file: &[u8]) -> Result<Vec<Table>, TableError> {
        if !archive::is_zip(file) {
            return Ok(vec![self.import(device, file)?]);
        }
        let checked = |(name, contents): (String, Result<Vec<u8>, RecordError>)| {
            let record =
                |bytes: Vec<u8>| fogtable_records::read_within(&bytes, ACTION_LIMIT).map(|_| bytes);
            contents.and_then(record).map_err(|fault| fault.in_zip(&name))
        };
        let files = archive::open(Cursor::new(file), Limits::UPLOAD)?;
        let records = files.map(checked).collect::<Result<Vec<_>, _>>()?;
        records.iter().map(|record| self.import(device, record)).collect()
    }
}

/// What a finished game is known by. Its hash is stored, so its spelling must never change.
fn import_key(Record { game, players, .. }: &Record) -> String {
    let remark = |seat: Seat| {
        let name = players[seat.index()].as_ref()?;
        Some(format!("{}: {name}", game.listing().name(seat)))
    };
    fogtable_records::write(game, &Vec::from_iter(Seat::BOTH.into_iter().filter_map(remark)))
}
