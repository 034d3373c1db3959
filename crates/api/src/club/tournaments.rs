//! Tournaments.

use fogtable_club::{Plan, Tournament};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{About, InClub, Numbered};
use crate::extract::{Body, Params};
use crate::reply::{Done, Download, Json, Made};
use crate::{Answer, Link};

#[derive(Deserialize, JsonSchema)]
pub(super) struct Watching {
    /// The code in the link for a big screen.
    watch: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Entrant {
    /// The member's id.
    member: u32,
}

pub(super) fn plan(at: InClub, Body(plan): Body<Plan>) -> Answer<Made<Numbered>> {
    at.caller.charge_new_game()?;
    Ok(Made(Numbered { id: at.club.plan_tournament(at.device, &plan)? }))
}

pub(super) fn show(
    About(at, id): About,
    Params(asked): Params<Watching>,
) -> Answer<Json<Tournament>> {
    let code = asked.watch.map(|code| code.parse()).transpose()?;
    Ok(Json(at.club.tournament(at.device, id, code.as_ref())?))
}

pub(super) fn end(About(at, id): About) -> Answer<Done> {
    at.club.end_tournament(at.device, id)?;
    Ok(Done)
}

pub(super) fn enter(About(at, id): About) -> Answer<Done> {
    at.club.enter_tournament(at.device, id)?;
    Ok(Done)
}

pub(super) fn withdraw(About(at, id): About, Params(asked): Params<Entrant>) -> Answer<Done> {
    at.club.withdraw_from_tournament(at.device, id, asked.member)?;
    Ok(Done)
}

pub(super) fn start(About(at, id): About) -> Answer<Done> {
    at.club.start_tournament(at.device, id)?;
    Ok(Done)
}

pub(super) fn watch_link(About(at, id): About) -> Answer<Json<Link>> {
    let link_to = at.linker()?;
    let code = at.club.tournament_watch_code(at.device, id)?;
    Ok(Json(link_to(&format!("club/screen/{id}/{}", code.reveal()))))
}

pub(super) fn standings(About(at, id): About) -> Answer<Download<Vec<u8>>> {
    let contents = at.club.standings_csv(at.device, id)?;
    Ok(Download { name: format!("tournament-{id}-standings.csv"), contents })
}

pub(super) fn records(About(at, id): About) -> Answer<Download<Vec<u8>>> {
    // It replays every game, so it may be asked for no more often than a new one.
    at.caller.charge_new_game()?;
    let contents = at.club.records_zip(at.device, id)?;
    Ok(Download { name: format!("tournament-{id}-games.zip"), contents })
}
