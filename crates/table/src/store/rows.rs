//! Stored games as they are read, before any rule has looked at them.

use fogtable_players::Strength;
use fogtable_rules::Outcome;
use rusqlite::Row;
use serde_json::Value;

use crate::{Occupant, Place, Summary};

pub(crate) struct GameRow {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) options: String,
    pub(crate) occupants: [Occupant; 2],
    turns: u32,
    winner: Option<String>,
    pub(crate) reason: Option<String>,
    updated: i64,
}

pub(crate) struct ActionRow {
    pub(crate) number: i64,
    pub(crate) seat: String,
    pub(crate) action: String,
    pub(crate) rolls: Vec<u8>,
}

pub(crate) struct StoredGame {
    pub(crate) row: GameRow,
    pub(crate) actions: Vec<ActionRow>,
    /// Each seat's name and its notes as JSON.
    pub(crate) notes: Vec<(String, String)>,
}

impl GameRow {
    pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let occupant = |column| -> rusqlite::Result<_> {
            let strength =
                row.get::<_, Option<u8>>(column)?.and_then(|n| Strength::try_from(n).ok());
            Ok(strength.map_or(Occupant::Person, |strength| Occupant::Computer { strength }))
        };
        Ok(Self {
            id: row.get("id")?,
            game: row.get("game")?,
            options: row.get("options")?,
            occupants: [occupant("first_strength")?, occupant("second_strength")?],
            turns: row.get("turns")?,
            winner: row.get("winner")?,
            reason: row.get("reason")?,
            updated: row.get("updated")?,
        })
    }

    /// The stored result, if there is one and this version knows its ending.
    pub(crate) fn result(&self) -> Option<Outcome<String>> {
        Some(Outcome { winner: self.winner.clone(), reason: self.reason.as_ref()?.parse().ok()? })
    }

    /// Never fails: a game that cannot be opened must still be listed, so that it can be deleted.
    pub(crate) fn summary(self) -> Summary {
        let listing = fogtable_catalog::find(&self.game).ok();
        Summary {
            options: Value::Object(serde_json::from_str(&self.options).unwrap_or_default()),
            places: listing.map(|listing| Place::both(listing, self.occupants)).unwrap_or_default(),
            turns: self.turns,
            result: self.result(),
            updated: self.updated,
            id: self.id,
            game: self.game,
        }
    }
}

impl ActionRow {
    pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            seat: row.get("seat")?,
            action: row.get("action")?,
            rolls: row.get("rolls")?,
        })
    }
}

pub(super) fn strength_column(occupant: Occupant) -> Option<u8> {
    match occupant {
        Occupant::Person => None,
        Occupant::Computer { strength } => Some(strength.into()),
    }
}
