//! Who sits where.

use fogtable_catalog::Listing;
use fogtable_players::Strength;
use fogtable_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Device, NAME_LIMIT, TableError};

/// Who plays a seat, as one device sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "api.ts")]
pub enum Occupant {
    /// Someone at this device.
    Person,
    /// Someone at another device, who may have yet to come.
    Friend,
    /// The computer player.
    Computer {
        /// From 1 to 5.
        #[ts(type = "number")]
        #[schemars(with = "u8", range(min = 1, max = 5))]
        strength: Strength,
    },
    /// The bot that the table's owner named on the command line.
    Bot,
}

/// A seat and who plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
pub struct Place {
    /// The seat's name.
    pub seat: &'static str,
    /// Who plays it.
    pub occupant: Occupant,
    /// What that person or bot is called, if that is known.
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Device(Device),
    Computer(Strength),
    Bot,
    /// Kept for whoever is invited.
    Vacant,
    /// A friend who has deleted the game from their shelf.
    Gone,
}

#[derive(Clone, Debug)]
pub(crate) struct Sitter {
    pub holder: Holder,
    pub name: Option<String>,
    /// At a shared screen, the device that is told this seat's secrets in the holder's place.
    pub phone: Option<Device>,
}

#[derive(Clone, Debug)]
pub(crate) struct Seating(pub [Sitter; 2]);

impl Seating {
    pub fn new(device: Device, occupants: [Occupant; 2], name: Option<&str>) -> Self {
        Self(occupants.map(|occupant| {
            let holder = match occupant {
                Occupant::Person => Holder::Device(device),
                Occupant::Friend => Holder::Vacant,
                Occupant::Bot => Holder::Bot,
                Occupant::Computer { strength } => Holder::Computer(strength),
            };
            let name = name.filter(|_| occupant == Occupant::Person).map(Into::into);
            Sitter { holder, name, phone: None }
        }))
    }

    pub const fn holder(&self, seat: Seat) -> Holder {
        self.0[seat.index()].holder
    }

    pub const fn device(&self, seat: Seat) -> Option<Device> {
        match self.holder(seat) {
            Holder::Device(device) => Some(device),
            _ => None,
        }
    }

    pub fn seats_of(&self, device: Device) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(move |&seat| self.holder(seat) == Holder::Device(device))
    }

    pub const fn phone(&self, seat: Seat) -> Option<Device> {
        self.0[seat.index()].phone
    }

    pub fn has_phones(&self) -> bool {
        self.0.iter().any(|sitter| sitter.phone.is_some())
    }

    /// Whether `device` is the one that is told the seat's secrets.
    pub fn confides_in(&self, seat: Seat, device: Device) -> bool {
        self.phone(seat).map_or(self.holder(seat), Holder::Device) == Holder::Device(device)
    }

    /// Whether `device` may act for the seat: as its holder, or as its phone.
    pub fn obeys(&self, seat: Seat, device: Device) -> bool {
        self.holder(seat) == Holder::Device(device) || self.phone(seat) == Some(device)
    }

    pub fn admits(&self, device: Device) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.obeys(seat, device))
    }

    /// Whether one device holds both seats.
    pub fn is_shared(&self) -> bool {
        let [first, second] = Seat::BOTH.map(|seat| self.holder(seat));
        first == second && matches!(first, Holder::Device(_))
    }

    pub fn has(&self, holder: Holder) -> bool {
        self.0.iter().any(|sitter| sitter.holder == holder)
    }

    pub fn swapped(&self) -> Self {
        let [first, second] = self.0.clone();
        Self([second, first])
    }

    pub fn places(&self, listing: &Listing, device: Device) -> Vec<Place> {
        let place = |seat: Seat| {
            let occupant = match self.holder(seat) {
                _ if self.obeys(seat, device) => Occupant::Person,
                Holder::Computer(strength) => Occupant::Computer { strength },
                Holder::Bot => Occupant::Bot,
                _ => Occupant::Friend,
            };
            Place { seat: listing.name(seat), occupant, name: self.0[seat.index()].name.clone() }
        };
        Seat::BOTH.map(place).into()
    }
}

/// A name as it is kept: on one line, with nothing in it that could disguise the text around it.
pub(crate) fn tidy_name(text: &str) -> Result<Option<String>, TableError> {
    let name = plain_text(text, NAME_LIMIT).ok_or(TableError::BadName)?;
    Ok(Some(name).filter(|name| !name.is_empty()))
}

/// The words of `text`, unless they are over `longest` characters or not plain.
pub(crate) fn plain_text(text: &str, longest: usize) -> Option<String> {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(words).filter(|words| words.chars().count() <= longest && words.chars().all(is_plain))
}

/// As much of a name from a file as can be kept.
pub(crate) fn salvage(text: &str, longest: usize) -> String {
    let kept: String = text.chars().filter(|&c| is_plain(c)).take(longest).collect();
    kept.trim().to_owned()
}

fn is_plain(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
