//! Bringing other devices to a table, and what friends say and offer there.
//!
//! A pass travels only after the `#` of a link and in request bodies, and so reaches no log.

use fogtable_table::{Invitation, OfferKind, Phrase};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{BySeat, Created, Link};
use crate::extract::{AnyCaller, AtTable, Body};
use crate::reply::{Done, Json, Made};
use crate::{Answer, Fault};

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

#[derive(Deserialize, JsonSchema)]
pub(super) struct Disclosure {
    seat: String,
    allows: bool,
}

pub(super) fn issue_pass(at: AtTable, Body(by): Body<BySeat>) -> Answer<Made<Link>> {
    let site = at.caller.shared_url().ok_or(Fault::NotShared)?;
    let pass = at.table()?.pass_to(&by.seat)?;
    Ok(Made(Link::to(format!("{site}#/join/{}", pass.reveal()))))
}

pub(super) fn watch_link(at: AtTable) -> Answer<Json<Link>> {
    let site = at.caller.shared_url().ok_or(Fault::NotShared)?;
    let code = at.table()?.watch_code()?;
    Ok(Json(Link::to(format!("{site}#/watch/{}/{}", at.id, code.reveal()))))
}

pub(super) fn view_pass(caller: AnyCaller, Body(shown): Body<Pass>) -> Answer<Json<Invitation>> {
    Ok(Json(caller.hall().invitation(&shown.pass.parse()?, caller.device())?))
}

pub(super) fn use_pass(caller: AnyCaller, Body(shown): Body<Pass>) -> Answer<Json<Created>> {
    let table = caller.hall().use_pass(&shown.pass.parse()?, caller.device(), &shown.name)?;
    Ok(Json(table.into()))
}

pub(super) fn offer(at: AtTable, Body(by): Body<NewOffer>) -> Answer<Done> {
    if by.kind == OfferKind::Rematch {
        at.caller.charge_new_game()?;
    }
    at.table()?.offer(&by.seat, by.kind, by.event_count)?;
    Ok(Done)
}

pub(super) fn answer(at: AtTable, Body(by): Body<Reply>) -> Answer<Done> {
    at.table()?.answer(&by.seat, by.offer, by.accepts)?;
    Ok(Done)
}

pub(super) fn say(at: AtTable, Body(by): Body<Saying>) -> Answer<Done> {
    at.table()?.say(&by.seat, by.phrase)?;
    Ok(Done)
}

pub(super) fn claim(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.table()?.claim(&by.seat)?;
    Ok(Done)
}

pub(super) fn disclose(at: AtTable, Body(by): Body<Disclosure>) -> Answer<Done> {
    at.table()?.disclose(&by.seat, by.allows)?;
    Ok(Done)
}

pub(super) fn readmit(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.table()?.readmit(&by.seat)?;
    Ok(Done)
}
