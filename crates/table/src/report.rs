//! What a table tells its clients.

use std::collections::BTreeMap;

use fogtable_catalog::Listing;
use fogtable_players::{Appraisal, Grounds, Strength};
use fogtable_rules::{Outcome, Refusal, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "api.ts")]
pub enum Occupant {
    /// Someone at this table's screen.
    Person,
    /// The computer player.
    Computer {
        /// From 1 to 5.
        #[ts(type = "number")]
        strength: Strength,
    },
}

/// A seat and who plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "api.ts")]
pub struct Place {
    /// The seat's name.
    pub seat: &'static str,
    /// Who plays it.
    pub occupant: Occupant,
}

impl Place {
    pub(crate) fn both(listing: &Listing, occupants: [Occupant; 2]) -> Vec<Self> {
        let place = |seat| Self { seat: listing.name(seat), occupant: occupants[seat.index()] };
        Seat::BOTH.map(place).into()
    }
}

/// What a player has jotted down. The table keeps it for that seat alone, and never reads it.
pub type Notes = BTreeMap<String, String>;

/// A game as the shelf lists it. Nothing here is secret.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "api.ts")]
pub struct Summary {
    /// The table's id.
    pub id: String,
    /// The game's id.
    pub game: String,
    /// The game's options.
    #[ts(type = "Record<string, unknown>")]
    pub options: Value,
    /// The seats in order; none if this version does not know the game.
    pub places: Vec<Place>,
    /// The turns played.
    pub turns: u32,
    /// How it ended, if it has.
    pub result: Option<Outcome<String>>,
    /// When it last changed, in milliseconds since 1970.
    #[ts(type = "number")]
    pub updated: i64,
}

/// All that one viewer may know of a table.
#[derive(Debug, Serialize, TS)]
#[ts(export_to = "api.ts")]
pub struct Update {
    /// The game's id.
    pub game: &'static str,
    /// The game's options.
    #[ts(type = "Record<string, unknown>")]
    pub options: Value,
    /// The seats in order.
    pub places: Vec<Place>,
    /// The viewer's seat, or none for a spectator.
    pub seat: Option<&'static str>,
    /// The seats that may act.
    pub to_act: Vec<&'static str>,
    /// How the game ended, if it has.
    pub result: Option<Outcome<&'static str>>,
    /// The game's view for this viewer.
    #[ts(type = "unknown")]
    pub view: Box<RawValue>,
    /// The viewer's events after the ones that it said it has.
    #[ts(type = "unknown[]")]
    pub events: Box<RawValue>,
    /// How many events the viewer has been told in all.
    pub event_count: usize,
    /// Changes when events have been taken back, which a follower must then ask for afresh.
    #[serde(skip)]
    pub rewinds: u64,
    /// The viewer's legal actions.
    pub legal: Vec<String>,
    /// How many actions the viewer's seat has played, which is the `number` of its next.
    pub played: usize,
    /// The seat's own notes.
    pub notes: Notes,
    /// What the computer's action rests on, if that was the last one and it set out to prove it.
    pub grounds: Option<Grounds>,
    /// What is proved of the actions of the seat to act, once an analysis has been asked for.
    pub appraisal: Option<Appraisal>,
    /// Why the game cannot go on, if it cannot.
    pub trouble: Option<Refusal>,
}
