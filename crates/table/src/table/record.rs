//! A finished game as a file.

use fogtable_rules::Seat;
use time::UtcDateTime;

use super::Table;
use crate::TableError;
use crate::seating::{Holder, Sitter};

/// The most bytes that one player takes in a file's name. An emoji is spelled out as words.
const SLUG_LIMIT: usize = 32;

impl Table {
    /// The record file. It holds every secret, so the game must be over.
    pub fn record(&self) -> Result<String, TableError> {
        let state = self.state()?;
        state.require_fog_lifted(self.visitor.device)?;
        let mut remarks = Vec::new();
        for (seat, sitter) in self.room.listing.seats.iter().zip(&state.seating.0) {
            match (sitter.holder, &sitter.name) {
                (Holder::Computer(strength), _) => {
                    remarks.push(format!("{seat}: the computer at strength {strength}"));
                }
                (_, None) => remarks.push(format!("{seat}: a person")),
                (_, Some(_)) => {}
            }
        }
        let left_out = state.remainder.iter().flat_map(|remainder| &remainder.lines);
        remarks.extend(left_out.map(|line| format!("no longer replays: {line}")));
        let players = state.seating.0.each_ref().map(|sitter| sitter.name.clone());
        Ok(fogtable_records::write_with_players(&state.game, &players, &remarks))
    }

    /// A name for the record's file, such as `classic-ann-vs-bob-2026-12-29.txt`. The date is that of
    /// the game's last change, in UTC. Only ASCII letters, digits and `-` come before the `.txt`.
    pub fn record_file_name(&self) -> Result<String, TableError> {
        let state = self.state()?;
        let listing = self.room.listing;
        let [first, second] =
            Seat::BOTH.map(|seat| player_slug(&state.seating.0[seat.index()], listing.name(seat)));
        let row = self.room.services.store.row(self.id())?.ok_or(TableError::NoSuchGame)?;
        let changed = UtcDateTime::from_unix_timestamp(row.updated / 1000);
        let date = changed.unwrap_or(UtcDateTime::UNIX_EPOCH).date();
        Ok(format!("{}-{first}-vs-{second}-{date}.txt", listing.id))
    }
}

/// A player whose name has no letter or digit goes by the name of the seat.
fn player_slug(sitter: &Sitter, seat: &str) -> String {
    if let Holder::Computer(strength) = sitter.holder {
        return format!("strength-{strength}");
    }
    let mut slug = slug::slugify(sitter.name.as_deref().unwrap_or_default());
    slug.truncate(SLUG_LIMIT);
    match slug.trim_end_matches('-') {
        "" => seat.to_owned(),
        slug => slug.to_owned(),
    }
}
