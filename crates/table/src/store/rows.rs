//! Stored games as they are read, before any rule has looked at them.

use fogtable_players::Strength;
use fogtable_rules::{Outcome, Seat};
use rusqlite::Row;
use serde_json::{Map, Value};

use crate::notes::Notebook;
use crate::restore::{HANDICAP, POSITION};
use crate::seating::{Holder, Seating, Sitter};
use crate::{Device, Summary};

pub(crate) struct GameRow {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) options: String,
    pub(crate) seating: Seating,
    pub(crate) watch_code: String,
    pub(crate) meeting: Option<String>,
    pub(crate) assisted: bool,
    pub(crate) is_swapped: bool,
    pub(crate) rewinds: u32,
    pub(crate) to_act: Vec<Seat>,
    /// Whether a clock was running when the game was last saved.
    pub(crate) is_timed: bool,
    turns: u32,
    winner: Option<String>,
    pub(crate) reason: Option<String>,
    pub(crate) updated: i64,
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
    /// Each seat's name and its notes.
    pub(crate) notes: Vec<(String, Notebook)>,
}

impl GameRow {
    pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let sitter = |[strength, device, name, phone]: [&str; 4]| -> rusqlite::Result<_> {
            let strength = row.get::<_, Option<u8>>(strength)?.map(Strength::try_from);
            let holder = match (strength, row.get::<_, Option<Vec<u8>>>(device)?) {
                (Some(strength), _) => strength.map_or(Holder::Bot, Holder::Computer),
                (None, Some(hash)) => {
                    hash.try_into().map(Device).map_or(Holder::Gone, Holder::Device)
                }
                (None, None) => Holder::Vacant,
            };
            // An upgrade reads rows before this column is there.
            let phone = row.get(phone).ok().flatten().map(Device);
            Ok(Sitter { holder, name: row.get(name)?, phone })
        };
        let first = sitter(["first_strength", "first_device", "first_name", "first_phone"])?;
        let second = sitter(["second_strength", "second_device", "second_name", "second_phone"])?;
        let to_act: i64 = row.get("to_act")?;
        let deadline: Option<i64> = row.get("deadline")?;
        Ok(Self {
            id: row.get("id")?,
            game: row.get("game")?,
            options: row.get("options")?,
            seating: Seating([first, second]),
            watch_code: row.get("watch_code")?,
            meeting: row.get("meeting")?,
            assisted: row.get("assisted")?,
            is_swapped: row.get("swapped")?,
            rewinds: row.get("rewinds")?,
            to_act: Seat::BOTH.into_iter().filter(|&seat| to_act & seat_bit(seat) != 0).collect(),
            is_timed: deadline.is_some_and(|deadline| deadline < i64::MAX),
            turns: row.get("turns")?,
            winner: row.get("winner")?,
            reason: row.get("reason")?,
            updated: row.get("updated")?,
        })
    }

    fn public_options(&self) -> Value {
        let mut options: Map<String, Value> =
            serde_json::from_str(&self.options).unwrap_or_default();
        options.remove(POSITION);
        options.remove(HANDICAP);
        options.into()
    }

    /// The stored result, if there is one and this version knows its ending.
    pub(crate) fn result(&self) -> Option<Outcome<String>> {
        Some(Outcome { winner: self.winner.clone(), reason: self.reason.as_ref()?.parse().ok()? })
    }

    /// Never fails: a game that cannot be opened must still be listed, so that it can be deleted.
    pub(crate) fn summary(self, device: Device) -> Summary {
        let listing = fogtable_catalog::find(&self.game).ok();
        Summary {
            options: self.public_options(),
            places: listing.map(|listing| self.seating.places(listing, device)).unwrap_or_default(),
            assisted: self.assisted,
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

pub(super) fn read_notes(row: &Row<'_>) -> rusqlite::Result<(String, Notebook)> {
    let notes: String = row.get("notes")?;
    let writers: String = row.get("writers")?;
    Ok((row.get("seat")?, Notebook::from_json(&notes, &writers)))
}

/// A seat's strength, device and name.
pub(super) fn seat_columns(sitter: &Sitter) -> (Option<u8>, Option<&[u8]>, Option<&str>) {
    let (strength, device) = match &sitter.holder {
        Holder::Computer(strength) => (Some((*strength).into()), None),
        Holder::Bot => (Some(0), None),
        Holder::Device(Device(hash)) => (None, Some(&hash[..])),
        Holder::Vacant => (None, None),
        Holder::Gone => (None, Some(&[][..])),
    };
    (strength, device, sitter.name.as_deref())
}

/// Some seats as one number.
pub(super) fn seats_column(seats: &[Seat]) -> i64 {
    seats.iter().map(|&seat| seat_bit(seat)).sum()
}

const fn seat_bit(seat: Seat) -> i64 {
    1 << seat.index()
}
