//! What a terminal reads of the API's answers.
//!
//! The table's own types name games and seats by `&'static str`, so they can be written but not read.

use fogtable_rules::Outcome;
use fogtable_table::Occupant;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

/// Part of a [`fogtable_table::Update`].
#[derive(Deserialize)]
pub(crate) struct Update {
    pub game: String,
    pub options: Map<String, Value>,
    pub places: Vec<Place>,
    pub to_act: Vec<String>,
    pub result: Option<Outcome<String>>,
    pub view: Box<RawValue>,
    pub events: Box<RawValue>,
    pub event_count: usize,
    pub played: usize,
    #[serde(default)]
    pub rewinds: u64,
    pub undo: Option<Undo>,
    pub trouble: Option<Refusal>,
}

#[derive(Deserialize)]
pub(crate) struct Place {
    pub occupant: Occupant,
}

#[derive(Deserialize)]
pub(crate) struct Undo {
    pub seat: String,
    pub number: usize,
}

/// A hint, or with no reason a proposal.
#[derive(Deserialize)]
pub(crate) struct Hint {
    pub action: String,
    #[serde(default)]
    pub reason: String,
}

#[derive(Deserialize)]
pub(crate) struct Created {
    pub id: String,
}

/// One page of the saved games.
#[derive(Deserialize)]
pub(crate) struct Shelf {
    pub games: Vec<Summary>,
    pub more: bool,
}

#[derive(Deserialize)]
pub(crate) struct Summary {
    pub id: String,
    pub game: String,
    pub places: Vec<Place>,
}

/// The body of an answer that says no.
#[derive(Deserialize)]
pub(crate) struct Failure {
    pub error: Refusal,
}

#[derive(Deserialize)]
pub(crate) struct Refusal {
    pub message: String,
}
