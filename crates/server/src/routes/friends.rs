//! Bringing other devices to a table, and what friends say and offer there.
//!
//! A pass travels only after the `#` of a link and in request bodies, and so reaches no log.

use axum::Json;
use axum::extract::State;
use fogtable_table::{Invitation, OfferKind, Phrase};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Answer, BySeat, Created, Link};
use crate::Server;
use crate::caller::Caller;
use crate::error::Fault;
use crate::extract::{AtTable, Body, blocking};
use crate::reply::{Done, Made};

#[derive(Deserialize, JsonSchema)]
pub(super) struct Pass {
    /// The end of the link.
    pass: String,
    /// What the person is called, if the seat is new.
    #[serde(default)]
    name: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct NewOffer {
    seat: String,
    kind: OfferKind,
    /// As in the seat's latest update, so that the offer is for the position that was seen.
    event_count: usize,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Reply {
    seat: String,
    /// The number of the offer that was shown.
    offer: u32,
    accepts: bool,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Saying {
    seat: String,
    phrase: Phrase,
}

pub(super) async fn issue_pass(at: AtTable, Body(by): Body<BySeat>) -> Answer<Made<Link>> {
    let site = at.server.shared_url().ok_or(Fault::NotShared)?;
    let pass = at.with(move |table| table.pass_to(&by.seat)).await?;
    Ok(Made(Link::to(format!("{site}#/join/{}", pass.reveal()))))
}

pub(super) async fn watch_link(at: AtTable) -> Answer<Json<Link>> {
    let (site, id) = (at.server.shared_url().ok_or(Fault::NotShared)?, at.id.clone());
    let code = at.with(|table| table.watch_code()).await?;
    Ok(Json(Link::to(format!("{site}#/watch/{id}/{}", code.reveal()))))
}

pub(super) async fn view_pass(
    State(server): State<Server>,
    caller: Caller,
    Body(Pass { pass, .. }): Body<Pass>,
) -> Answer<Json<Invitation>> {
    blocking(move || server.hall().invitation(&pass.parse()?, caller.device)).await.map(Json)
}

pub(super) async fn use_pass(
    State(server): State<Server>,
    caller: Caller,
    Body(Pass { pass, name }): Body<Pass>,
) -> Answer<Json<Created>> {
    let table = blocking(move || server.hall().use_pass(&pass.parse()?, caller.device, &name));
    Ok(Json(table.await?.into()))
}

pub(super) async fn offer(caller: Caller, at: AtTable, Body(by): Body<NewOffer>) -> Answer<Done> {
    if by.kind == OfferKind::Rematch {
        at.server.0.limits.charge_new_game(caller.address)?;
    }
    at.with(move |table| table.offer(&by.seat, by.kind, by.event_count)).await.map(Done)
}

pub(super) async fn answer(at: AtTable, Body(by): Body<Reply>) -> Answer<Done> {
    at.with(move |table| table.answer(&by.seat, by.offer, by.accepts)).await.map(Done)
}

pub(super) async fn say(at: AtTable, Body(by): Body<Saying>) -> Answer<Done> {
    at.with(move |table| table.say(&by.seat, by.phrase)).await.map(Done)
}

pub(super) async fn claim(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.with(move |table| table.claim(&by.seat)).await.map(Done)
}
