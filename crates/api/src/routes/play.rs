//! What a seat does in its game.

use fogtable_table::{Checked, Notes};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::BySeat;
use crate::Answer;
use crate::extract::{AtTable, Body};
use crate::reply::{Done, Json};

#[derive(Deserialize, JsonSchema)]
pub(super) struct Action {
    seat: String,
    action: String,
    /// How many actions the seat has played before this one.
    number: usize,
    /// As in the update from which it was chosen. Without it, a repeat after a take-back plays again.
    rewinds: Option<u64>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Draft {
    seat: String,
    action: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct ProposalRequest {
    seat: String,
    /// In the army games, the pieces and bombs to keep: a set-up with `.` for each free square.
    around: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Spelled {
    /// In its canonical spelling.
    action: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct NotesRequest {
    seat: String,
    notes: Notes,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct NotesChange {
    seat: String,
    /// The notes to set. An empty one is removed, and the others are left.
    notes: Notes,
    /// A random number that the client keeps to.
    writer: u64,
    /// Higher than that of the writer's last change.
    number: u64,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Acknowledgement {
    seat: String,
    /// How many events the screen has shown.
    event_count: usize,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct TakeBack {
    seat: String,
    /// The seat's action to undo, with all that followed it.
    number: usize,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct DrawOffer {
    seat: String,
    /// As in the seat's latest update, so that the offer is for the position that was seen.
    event_count: usize,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct DrawAnswer {
    /// If not, the game goes on.
    agreed: bool,
}

pub(super) fn act(at: AtTable, Body(by): Body<Action>) -> Answer<Done> {
    let table = at.table()?;
    let before = table.size()?;
    table.act_once(&by.seat, by.number, by.rewinds, &by.action)?;
    at.caller.charge_bytes(table.size()?.saturating_sub(before));
    Ok(Done)
}

pub(super) fn acknowledge(at: AtTable, Body(by): Body<Acknowledgement>) -> Answer<Done> {
    at.table()?.acknowledge(&by.seat, by.event_count)?;
    Ok(Done)
}

pub(super) fn check(at: AtTable, Body(by): Body<Draft>) -> Answer<Json<Checked>> {
    Ok(Json(at.table()?.check(&by.seat, &by.action)?))
}

pub(super) fn propose(at: AtTable, Body(by): Body<ProposalRequest>) -> Answer<Json<Spelled>> {
    let action = at.table()?.propose(&by.seat, by.around.as_deref())?;
    Ok(Json(Spelled { action }))
}

pub(super) fn keep_notes(at: AtTable, Body(by): Body<NotesRequest>) -> Answer<Done> {
    at.table()?.keep_notes(&by.seat, by.notes)?;
    Ok(Done)
}

pub(super) fn change_notes(at: AtTable, Body(by): Body<NotesChange>) -> Answer<Done> {
    at.table()?.change_notes(&by.seat, by.writer, by.number, by.notes)?;
    Ok(Done)
}

pub(super) fn resign(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.table()?.resign(&by.seat)?;
    Ok(Done)
}

pub(super) fn offer_draw(at: AtTable, Body(by): Body<DrawOffer>) -> Answer<Json<DrawAnswer>> {
    Ok(Json(DrawAnswer { agreed: at.table()?.offer_computer_draw(&by.seat, by.event_count)? }))
}

pub(super) fn accept_resignation(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.table()?.accept_resignation(&by.seat)?;
    Ok(Done)
}

pub(super) fn hurry(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.table()?.hurry(&by.seat)?;
    Ok(Done)
}

pub(super) fn swap(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.table()?.swap(&by.seat)?;
    Ok(Done)
}

pub(super) fn take_back(at: AtTable, Body(by): Body<TakeBack>) -> Answer<Done> {
    at.table()?.take_back(&by.seat, by.number)?;
    Ok(Done)
}

pub(super) fn analyse(at: AtTable, Body(by): Body<BySeat>) -> Answer<Done> {
    at.table()?.analyse(&by.seat)?;
    Ok(Done)
}
