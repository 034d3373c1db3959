//! Learning from games: hints, reviews and results.

use fogtable_catalog::Annotation;
use fogtable_players::{Belief, Strength};
use fogtable_table::{FullReview, Hint, Results, Update};
use futures_util::FutureExt;
use schemars::JsonSchema;
use serde::Deserialize;

use super::games::shelved;
use super::{BySeat, Created};
use crate::Answer;
use crate::extract::{AnyCaller, AtTable, Body, Params};
use crate::reply::{Json, Later, Made};

#[derive(Deserialize, JsonSchema)]
pub(super) struct Moment {
    /// How many plays led to the position.
    plays: usize,
    /// With none, a spectator.
    seat: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct PositionQuery {
    /// How many plays led to the position.
    plays: usize,
    /// With none, a spectator.
    seat: Option<String>,
    /// Whether to list what the seat could have done there.
    #[serde(default)]
    legal: bool,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Sequel {
    /// How many plays are kept.
    plays: usize,
    /// The caller's.
    seat: String,
    /// The computer's.
    #[schemars(with = "u8", range(min = 1, max = 5))]
    strength: Strength,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Attempt {
    /// How many plays led to the position.
    plays: usize,
    /// An action to judge there, in place of the one that was played.
    action: Option<String>,
}

pub(super) fn hint(at: AtTable, Body(by): Body<BySeat>) -> Answer<Later<Hint>> {
    Ok(Later(at.table()?.begin_hint(&by.seat)?.boxed()))
}

pub(super) fn show(at: AtTable) -> Answer<Json<FullReview>> {
    Ok(Json(at.watching().table()?.full_review()?))
}

pub(super) fn position(at: AtTable, Params(asked): Params<PositionQuery>) -> Answer<Json<Update>> {
    let table = at.watching().table()?;
    let mut update = table.position(asked.plays, asked.seat.as_deref())?;
    if let Some(seat) = asked.seat.filter(|_| asked.legal) {
        update.legal = table.legal_at(asked.plays, &seat)?;
    }
    Ok(Json(update))
}

pub(super) fn beliefs(at: AtTable, Params(asked): Params<Moment>) -> Answer<Json<Vec<Belief>>> {
    Ok(Json(at.watching().table()?.beliefs(asked.plays, &asked.seat.unwrap_or_default())?))
}

pub(super) fn assess(
    at: AtTable,
    Params(asked): Params<Attempt>,
) -> Answer<Later<Vec<Annotation>>> {
    let table = at.watching().table()?;
    Ok(Later(table.begin_annotating(asked.plays, asked.action.as_deref())?.boxed()))
}

pub(super) fn play_on(at: AtTable, Body(asked): Body<Sequel>) -> Answer<Made<Created>> {
    let AtTable { caller, id, visitor } = at;
    caller.charge_new_game()?;
    let table = caller.hall().play_on(&id, visitor, asked.plays, &asked.seat, asked.strength)?;
    shelved(&*caller, table)
}

pub(super) fn results(caller: AnyCaller) -> Answer<Json<Vec<Results>>> {
    Ok(Json(caller.hall().results(caller.device())?))
}
