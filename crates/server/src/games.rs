//! The routes under `/api/games`.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use fogtable_table::{Hall, Notes, Occupant, Summary, TableError, Update};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::error::ApiError;
use crate::extract::{AtTable, Body, Params, TableId, blocking};

type Answer<T> = Result<T, ApiError>;

/// The most games in one answer of the list.
const SHELF_PAGE: u32 = 20;

/// The body that begins a game.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "api.ts")]
pub struct NewGame {
    /// The game's id.
    game: String,
    /// The options that differ from their defaults.
    #[serde(default)]
    #[ts(type = "Record<string, unknown>")]
    options: Map<String, Value>,
    /// Who plays each seat, by its name. A seat left out is a person's.
    #[serde(default)]
    occupants: BTreeMap<String, Occupant>,
    /// Any text. A second request with the same key gets the first one's game.
    key: Option<String>,
}

/// The answer that names a new game.
#[derive(Debug, Serialize, TS)]
#[ts(export_to = "api.ts")]
pub struct Created {
    /// The table's id.
    id: String,
}

/// One page of the list of games.
#[derive(Debug, Serialize, TS)]
#[ts(export_to = "api.ts")]
pub struct Shelf {
    /// Latest first.
    games: Vec<Summary>,
    /// Whether there are older ones.
    more: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ShelfQuery {
    finished: bool,
    skip: u32,
}

/// Who is looking, and how many of its events it has already.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Vantage {
    pub(crate) seat: Option<String>,
    pub(crate) since: usize,
}

#[derive(Deserialize)]
pub(crate) struct BySeat<T = Nothing> {
    seat: String,
    #[serde(flatten)]
    rest: T,
}

#[derive(Deserialize)]
pub(crate) struct Nothing {}

#[derive(Deserialize, Serialize)]
pub(crate) struct Spelled {
    action: String,
}

#[derive(Deserialize)]
pub(crate) struct Numbered {
    action: String,
    number: usize,
}

#[derive(Deserialize)]
pub(crate) struct Number {
    number: usize,
}

#[derive(Deserialize)]
pub(crate) struct Jotted {
    notes: Notes,
}

pub(crate) async fn list(
    State(hall): State<Arc<Hall>>,
    Params(query): Params<ShelfQuery>,
) -> Answer<Json<Shelf>> {
    let mut games = blocking(move || hall.list(query.finished, query.skip, SHELF_PAGE + 1)).await?;
    let more = games.len() > SHELF_PAGE as usize;
    games.truncate(SHELF_PAGE as usize);
    Ok(Json(Shelf { games, more }))
}

pub(crate) async fn create(
    State(hall): State<Arc<Hall>>,
    Body(new): Body<NewGame>,
) -> Answer<impl IntoResponse> {
    let table = blocking(move || {
        let listing = fogtable_catalog::find(&new.game)?;
        let mut occupants = [Occupant::Person; 2];
        for (seat, occupant) in new.occupants {
            occupants[listing.seat(&seat)?.index()] = occupant;
        }
        hall.create(&listing.rules().with_all(&new.options)?, occupants, new.key.as_deref())
    });
    Ok((StatusCode::CREATED, Json(Created { id: table.await?.id().to_owned() })))
}

pub(crate) async fn rematch(
    State(hall): State<Arc<Hall>>,
    TableId(id): TableId,
) -> Answer<impl IntoResponse> {
    let table = blocking(move || hall.rematch(&id)).await?;
    Ok((StatusCode::CREATED, Json(Created { id: table.id().to_owned() })))
}

pub(crate) async fn delete(
    State(hall): State<Arc<Hall>>,
    TableId(id): TableId,
) -> Answer<StatusCode> {
    done(move || hall.delete(&id)).await
}

pub(crate) async fn show(
    AtTable(table): AtTable,
    Params(Vantage { seat, since }): Params<Vantage>,
) -> Answer<Json<Update>> {
    blocking(move || table.update(seat.as_deref(), since)).await.map(Json)
}

pub(crate) async fn act(
    AtTable(table): AtTable,
    Body(BySeat { seat, rest }): Body<BySeat<Numbered>>,
) -> Answer<StatusCode> {
    done(move || table.act(&seat, rest.number, &rest.action)).await
}

pub(crate) async fn check(
    AtTable(table): AtTable,
    Body(BySeat { seat, rest }): Body<BySeat<Spelled>>,
) -> Answer<Json<Spelled>> {
    Ok(Json(Spelled { action: blocking(move || table.check(&seat, &rest.action)).await? }))
}

pub(crate) async fn propose(
    AtTable(table): AtTable,
    Body(by): Body<BySeat>,
) -> Answer<Json<Spelled>> {
    Ok(Json(Spelled { action: blocking(move || table.propose(&by.seat)).await? }))
}

pub(crate) async fn keep_notes(
    AtTable(table): AtTable,
    Body(BySeat { seat, rest }): Body<BySeat<Jotted>>,
) -> Answer<StatusCode> {
    done(move || table.keep_notes(&seat, rest.notes)).await
}

pub(crate) async fn resign(AtTable(table): AtTable, Body(by): Body<BySeat>) -> Answer<StatusCode> {
    done(move || table.resign(&by.seat)).await
}

pub(crate) async fn hurry(AtTable(table): AtTable, Body(by): Body<BySeat>) -> Answer<StatusCode> {
    done(move || table.hurry(&by.seat)).await
}

pub(crate) async fn swap(AtTable(table): AtTable, Body(by): Body<BySeat>) -> Answer<StatusCode> {
    done(move || table.swap(&by.seat)).await
}

pub(crate) async fn take_back(
    AtTable(table): AtTable,
    Body(BySeat { seat, rest }): Body<BySeat<Number>>,
) -> Answer<StatusCode> {
    done(move || table.take_back(&seat, rest.number)).await
}

pub(crate) async fn analyse(AtTable(table): AtTable, Body(by): Body<BySeat>) -> Answer<StatusCode> {
    done(move || table.analyse(&by.seat)).await
}

pub(crate) async fn record(AtTable(table): AtTable) -> Answer<impl IntoResponse> {
    let disposition = format!("attachment; filename=\"fogtable-{}.txt\"", table.id());
    Ok(([(header::CONTENT_DISPOSITION, disposition)], blocking(move || table.record()).await?))
}

/// Answers work that has nothing to tell but that it succeeded.
async fn done(
    work: impl FnOnce() -> Result<(), TableError> + Send + 'static,
) -> Answer<StatusCode> {
    blocking(work).await.map(|()| StatusCode::NO_CONTENT)
}
