//! The lobby, its challenges, and the leaderboards.

use fogtable_club::{ClubError, Leaderboard, Lobby, NewChallenge, Notices};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{About, InClub, Numbered};
use crate::extract::{Body, OfGame, Params};
use crate::reply::{Done, Json, Made};
use crate::{Answer, Created};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Skipping {
    skip: u32,
}

pub(super) fn show(at: InClub) -> Answer<Json<Lobby>> {
    Ok(Json(at.club.lobby(at.device)?))
}

pub(super) fn notices(at: InClub) -> Answer<Json<Notices>> {
    Ok(Json(at.club.notices(at.device)?))
}

pub(super) fn post(at: InClub, Body(new): Body<NewChallenge>) -> Answer<Made<Numbered>> {
    at.caller.charge_new_game()?;
    Ok(Made(Numbered { id: at.club.post_challenge(at.device, &new)? }))
}

pub(super) fn cancel(About(at, id): About) -> Answer<Done> {
    at.club.cancel_challenge(at.device, id)?;
    Ok(Done)
}

pub(super) fn take(About(at, id): About) -> Answer<Made<Created>> {
    Ok(Made(Created::with_id(at.club.take_challenge(at.device, id)?)))
}

pub(super) fn leaderboard(
    of: OfGame,
    Params(asked): Params<Skipping>,
) -> Answer<Json<Leaderboard>> {
    let club = of.caller.club().ok_or(ClubError::NoClub)?;
    Ok(Json(club.leaderboard(of.caller.device(), &of.game, asked.skip)?))
}
