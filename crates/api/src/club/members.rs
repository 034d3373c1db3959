//! The club's settings, and its members.

use fogtable_club::{
    Application, ClubGame, Door, Listed, Member, MemberChange, Membership, Profile, Settings,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{About, InClub};
use crate::extract::{Body, Params};
use crate::reply::{Done, Download, Json, Made};
use crate::{Answer, Link};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Search {
    /// A part of a name.
    search: String,
    skip: u32,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Against {
    /// A member's id, for only the games between the two.
    opponent: Option<u32>,
    skip: u32,
}

pub(super) fn door(at: InClub) -> Answer<Json<Door>> {
    Ok(Json(at.club.door(at.device)?))
}

pub(super) fn configure(at: InClub, Body(settings): Body<Settings>) -> Answer<Done> {
    at.club.configure(at.device, &settings)?;
    Ok(Done)
}

pub(super) fn invitation(at: InClub) -> Answer<Json<Link>> {
    let link_to = at.linker()?;
    let code = at.club.invitation(at.device)?;
    Ok(Json(link_to(&format!("club/join/{}", code.reveal()))))
}

pub(super) fn renew_invitation(at: InClub) -> Answer<Json<Link>> {
    at.club.renew_invitation(at.device)?;
    invitation(at)
}

pub(super) fn list(at: InClub, Params(asked): Params<Search>) -> Answer<Json<Listed<Membership>>> {
    Ok(Json(at.club.members(at.device, &asked.search, asked.skip)?))
}

pub(super) fn join(at: InClub, Body(application): Body<Application>) -> Answer<Made<Member>> {
    at.caller.charge_new_game()?;
    Ok(Made(at.club.join(at.device, &application)?))
}

pub(super) fn profile(About(at, id): About) -> Answer<Json<Profile>> {
    Ok(Json(at.club.profile(at.device, id)?))
}

pub(super) fn change(About(at, id): About, Body(change): Body<MemberChange>) -> Answer<Done> {
    at.club.change_member(at.device, id, &change)?;
    Ok(Done)
}

pub(super) fn remove(About(at, id): About) -> Answer<Done> {
    at.club.remove_member(at.device, id)?;
    Ok(Done)
}

pub(super) fn games(
    About(at, id): About,
    Params(asked): Params<Against>,
) -> Answer<Json<Listed<ClubGame>>> {
    Ok(Json(at.club.games_of(at.device, id, asked.opponent, asked.skip)?))
}

pub(super) fn export(About(at, id): About) -> Answer<Download<String>> {
    at.caller.charge_new_game()?;
    Ok(Download {
        name: "my-club-data.json".into(),
        contents: at.club.export_member(at.device, id)?,
    })
}

pub(super) fn recover(About(at, id): About) -> Answer<Made<Link>> {
    // Nobody is signed out unless the link can be made.
    let link_to = at.linker()?;
    let key = at.club.recover_member(at.device, id)?;
    Ok(Made(link_to(&format!("shelf/{}", key.reveal()))))
}
