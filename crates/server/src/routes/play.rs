//! What a seat does in its game.

use axum::Json;
use fogtable_table::{Checked, Notes};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Answer, BySeat};
use crate::extract::{AtTable, Body};
use crate::reply::Done;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Action {
    seat: String,
    action: String,
    /// How many actions the seat has played before this one.
    number: usize,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Draft {
    seat: String,
    action: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Wish {
    seat: String,
    /// In the board games, a grid of pieces to leave where they are.
    around: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Spelled {
    /// In its canonical spelling.
    action: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Jotted {
    seat: String,
    notes: Notes,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct TakeBack {
    seat: String,
    /// The seat's action to undo, with all that followed it.
    number: usize,
}

pub(super) async fn act(at: AtTable, Body(by): Body<Action>) -> Answer<Done> {
    at.with(move |table| table.act(&by.seat, by.number, &by.action)).await.map(Done)
}

pub(super) async fn check(at: AtTable, Body(by): Body<Draft>) -> Answer<Json<Checked>> {
    at.with(move |table| table.check(&by.seat, &by.action)).await.map(Json)
}

pub(super) async fn propose(at: AtTable, Body(by): Body<Wish>) -> Answer<Json<Spelled>> {
    let action = at.with(move |table| table.propose(&by.seat, by.around.as_deref())).await?;
    Ok(Json(Spelled { action }))
}

pub(super) async fn keep_notes(at: AtTable, Body(by): Body<Jotted>) -> Answer<Done> {
    at.with(move |table| table.keep_notes(&by.seat, by.notes)).await.map(Done)
}

pub(super) async fn resign(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.with(move |table| table.resign(&by.seat)).await.map(Done)
}

pub(super) async fn hurry(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.with(move |table| table.hurry(&by.seat)).await.map(Done)
}

pub(super) async fn swap(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.with(move |table| table.swap(&by.seat)).await.map(Done)
}

pub(super) async fn take_back(at: AtTable, Body(by): Body<TakeBack>) -> Answer<Done> {
    at.with(move |table| table.take_back(&by.seat, by.number)).await.map(Done)
}

pub(super) async fn analyse(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.with(move |table| table.analyse(&by.seat)).await.map(Done)
}
