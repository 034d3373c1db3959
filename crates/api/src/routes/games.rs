//! A device's games: beginning, listing, showing and deleting them.

use std::collections::BTreeMap;

use fogtable_table::{LiveUpdate, NewTable, Occupant, ShelfEntry, Table, Terms, TimeControl};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::study::rules_of;
use crate::extract::{AnyCaller, AtTable, Body, Params, Upload};
use crate::reply::{Done, Download, Json, Made};
use crate::{Answer, Caller};

/// The most games in one answer of the list.
const SHELF_PAGE: u32 = 20;

/// The body that begins a game.
#[derive(Debug, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "api.ts")]
pub struct NewGame {
    /// The game's id.
    game: String,
    /// The options that differ from their defaults.
    #[serde(default)]
    #[ts(type = "Record<string, unknown>")]
    options: Map<String, Value>,
    /// A made-up position of an army game, to begin at with no set-up.
    #[serde(default)]
    #[ts(optional)]
    position: Option<String>,
    /// What one side gives up, as in `red fewer 1 face-up 2 no-aid`.
    #[serde(default)]
    #[ts(optional)]
    handicap: Option<String>,
    /// Who plays each seat, by its name. A seat left out is a person's.
    #[serde(default)]
    occupants: BTreeMap<String, Occupant>,
    /// What the person is called, for a friend to see.
    #[serde(default)]
    #[ts(as = "Option<String>", optional)]
    name: String,
    /// What binds both, if a seat is a friend's.
    #[serde(default)]
    #[ts(as = "Option<Terms>", optional)]
    terms: Terms,
    /// A clock for the person, in a game against the computer.
    #[serde(default)]
    #[ts(optional)]
    clock: Option<TimeControl>,
    /// Any text. A second request with the same key gets the first one's game.
    key: Option<String>,
}

/// The answer that names a new game.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
pub struct Created {
    /// The table's id.
    id: String,
    /// For a zip of several records, how many there were. `id` is the first one's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    count: Option<usize>,
}

impl Created {
    pub(crate) const fn with_id(id: String) -> Self {
        Self { id, count: None }
    }
}

impl From<Table> for Created {
    fn from(table: Table) -> Self {
        Self::with_id(table.id().to_owned())
    }
}

/// One page of the list of games.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
pub struct Shelf {
    /// Latest first.
    games: Vec<ShelfEntry>,
    /// Whether there are older ones.
    more: bool,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct ShelfQuery {
    finished: bool,
    /// Only the games in which this device is to act and any friend has come, or only the others.
    waiting: Option<bool>,
    skip: u32,
}

/// Who is looking, and how many of its events it has already.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Vantage {
    pub seat: Option<String>,
    pub since: usize,
}

pub(super) fn list(caller: AnyCaller, Params(asked): Params<ShelfQuery>) -> Answer<Json<Shelf>> {
    let ShelfQuery { finished, waiting, skip } = asked;
    let mut games =
        caller.hall().shelf(caller.device(), finished, waiting, skip, SHELF_PAGE + 1)?;
    let more = games.len() > SHELF_PAGE as usize;
    games.truncate(SHELF_PAGE as usize);
    Ok(Json(Shelf { games, more }))
}

pub(super) fn create(caller: AnyCaller, Body(asked): Body<NewGame>) -> Answer<Made<Created>> {
    let NewGame { game, options, position, handicap, occupants, name, terms, clock, key } = asked;
    caller.charge_new_game()?;
    let mut rules = rules_of(&game, &options, position.as_deref())?;
    if let Some(handicap) = handicap {
        rules = rules.with_handicap(handicap.parse()?)?;
    }
    let listing = rules.listing();
    let mut new = NewTable::new(rules, [Occupant::Person; 2]);
    for (seat, occupant) in occupants {
        new.occupants[listing.seat(&seat)?.index()] = occupant;
    }
    let terms = Terms { clock: clock.or(terms.clock), ..terms };
    let new = NewTable { name, terms, request_key: key, ..new };
    let table = match clock {
        Some(_) => caller.hall().create_timed(caller.device(), &new),
        None => caller.hall().create(caller.device(), &new),
    };
    shelved(&*caller, table?)
}

/// Names a game that is now on the caller's shelf, and counts its size against the caller.
pub(super) fn shelved(caller: &dyn Caller, table: Table) -> Answer<Made<Created>> {
    caller.charge_bytes(table.size()?);
    Ok(Made(table.into()))
}

pub(super) fn import(caller: AnyCaller, Upload(file): Upload) -> Answer<Made<Created>> {
    let mut tables = caller.hall().import_all(caller.device(), &file)?;
    let count = Some(tables.len()).filter(|&count| count > 1);
    for table in tables.drain(1..) {
        caller.charge_bytes(table.size()?);
    }
    let Made(first) = shelved(&*caller, tables.remove(0))?;
    Ok(Made(Created { count, ..first }))
}

pub(super) fn rematch(AtTable { caller, id, .. }: AtTable) -> Answer<Made<Created>> {
    caller.charge_new_game()?;
    shelved(&*caller, caller.hall().rematch(&id, caller.device())?)
}

pub(super) fn delete(AtTable { caller, id, .. }: AtTable) -> Answer<Done> {
    caller.hall().delete(&id, caller.device())?;
    Ok(Done)
}

pub(super) fn show(at: AtTable, Params(vantage): Params<Vantage>) -> Answer<Json<LiveUpdate>> {
    let seat = vantage.seat.as_deref();
    Ok(Json(at.looking_as(seat).table()?.live_update(seat, vantage.since)?))
}

pub(super) fn record(at: AtTable) -> Answer<Download<String>> {
    let table = at.table()?;
    Ok(Download { name: table.record_file_name()?, contents: table.record()? })
}
