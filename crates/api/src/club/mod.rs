//! The routes under `/api/club`. Only a table on a network has them.

mod lobby;
mod members;
mod tournaments;

use std::sync::Arc;

use fogtable_club::{Club, ClubError, Feed, Page};
use fogtable_rules::Refusal;
use fogtable_table::Device;
use http::StatusCode;
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::extract::{AnyCaller, Extract, Incoming, Params, unreadable};
use crate::routes::{DELETE, GET, PATCH, POST, PUT};
use crate::{Answer, ApiError, Caller, Fault, Link, Request, Route, Shape};

/// The path of a request for the club's feed.
pub const FEED_PATH: &str = "/api/club/socket";

pub(crate) fn routes() -> Vec<Route> {
    let club = |rest: &str| format!("/api/club{rest}");
    let member = |rest: &str| club(&format!("/members/{{id}}{rest}"));
    let tournament = |rest: &str| club(&format!("/tournaments/{{id}}{rest}"));
    vec![
        Route::new(GET, &club(""), members::door, "The club, and this shelf's place in it"),
        Route::new(PUT, &club(""), members::configure, "Open, change or close the club"),
        Route::new(GET, &club("/invitation"), members::invitation, "The link for joining"),
        Route::new(POST, &club("/invitation"), members::renew_invitation, "A new one in its place"),
        Route::new(GET, &club("/members"), members::list, "The members, by name"),
        Route::new(POST, &club("/members"), members::join, "Join"),
        Route::new(GET, &member(""), members::profile, "A profile"),
        Route::new(PATCH, &member(""), members::change, "Change a picture; rename or suspend"),
        Route::new(DELETE, &member(""), members::remove, "Leave, or remove a member"),
        Route::new(GET, &member("/games"), members::games, "Their finished games"),
        Route::new(GET, &member("/data"), members::export, "One's own data, as a file"),
        Route::new(POST, &member("/link"), members::recover, "A new link for a locked-out member"),
        Route::new(GET, &club("/lobby"), lobby::show, "Who is here, and what is going on"),
        Route::new(GET, &club("/notices"), lobby::notices, "What waits for this member"),
        Route::new(POST, &club("/challenges"), lobby::post, "Post a challenge"),
        Route::new(DELETE, &club("/challenges/{id}"), lobby::cancel, "Withdraw or decline one"),
        Route::new(POST, &club("/challenges/{id}/game"), lobby::take, "Take one"),
        Route::new(GET, &club("/ratings/{game}"), lobby::leaderboard, "A leaderboard"),
        Route::new(POST, &club("/tournaments"), tournaments::plan, "Open one for entries"),
        Route::new(GET, &tournament(""), tournaments::show, "Its standings and rounds"),
        Route::new(DELETE, &tournament(""), tournaments::end, "Cancel it, or pair no more rounds"),
        Route::new(POST, &tournament("/entries"), tournaments::enter, "Enter, or come back"),
        Route::new(DELETE, &tournament("/entries"), tournaments::withdraw, "Withdraw a player"),
        Route::new(POST, &tournament("/start"), tournaments::start, "Pair the first round"),
        Route::new(GET, &tournament("/watch"), tournaments::watch_link, "The big screen's link"),
        Route::new(GET, &tournament("/standings"), tournaments::standings, "The standings, as CSV"),
        Route::new(GET, &tournament("/records"), tournaments::records, "Its games, as a zip"),
    ]
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Following {
    /// Whether to be told the lobby too.
    lobby: bool,
    /// The id of a tournament to be told instead.
    tournament: Option<u32>,
    /// The code in that tournament's link for a big screen.
    watch: Option<String>,
}

/// The feed that a request to [`FEED_PATH`] asks for.
pub fn open_feed(caller: Arc<dyn Caller>, request: &Request) -> Answer<Feed> {
    let incoming = Incoming::new(caller, FEED_PATH, request);
    let InClub { club, device, .. } = InClub::extract(&incoming)?;
    let Params::<Following>(asked) = Params::extract(&incoming)?;
    let page = asked.tournament.map(Page::Tournament).or(asked.lobby.then_some(Page::Lobby));
    let watch_code = asked.watch.map(|code| code.parse()).transpose()?;
    Ok(Feed::open(club, device, page, watch_code)?)
}

/// What such a request takes.
pub fn feed_shape() -> Shape {
    let mut shape = Shape::default();
    Params::<Following>::describe(&mut shape);
    shape
}

/// The club, and who is calling it.
struct InClub {
    club: Arc<Club>,
    device: Device,
    caller: AnyCaller,
}

impl InClub {
    /// What makes a link to one of the page's addresses, if other devices can reach the table.
    fn linker(&self) -> Answer<impl Fn(&str) -> Link + use<>> {
        let site = self.caller.shared_url().ok_or(Fault::NotShared)?;
        Ok(move |address: &str| Link::to(format!("{site}#/{address}")))
    }
}

impl Extract for InClub {
    fn extract(incoming: &Incoming) -> Answer<Self> {
        let caller = AnyCaller::extract(incoming)?;
        Ok(Self { club: caller.club().ok_or(ClubError::NoClub)?, device: caller.device(), caller })
    }
}

/// The same, with the member, challenge or tournament that the address names.
struct About(InClub, u32);

/// Names a member, a challenge or a tournament.
#[derive(Serialize, JsonSchema)]
struct Numbered {
    id: u32,
}

impl Extract for About {
    fn extract(incoming: &Incoming) -> Answer<Self> {
        let id = incoming.parameter.parse().map_err(|_| unreadable("its id is not a number"))?;
        Ok(Self(InClub::extract(incoming)?, id))
    }

    fn describe(shape: &mut Shape) {
        shape.path.push(SchemaGenerator::subschema_for::<Numbered>);
    }
}

impl From<ClubError> for ApiError {
    fn from(error: ClubError) -> Self {
        use ClubError::*;
        let status = match error {
            Table(error) => return error.into(),
            NotHost | NotMember | Suspended | NotYours | NotDirector | NotInvited => {
                StatusCode::FORBIDDEN
            }
            NoClub | NoSuchMember | NoSuchTournament => StatusCode::NOT_FOUND,
            BadMemberName | BadTitle | CannotBeRated | RatedByLot | BadPlan => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            ClubFull | TooManyChallenges | TooManyTournaments => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::CONFLICT,
        };
        Self::new(status, Refusal::of(error))
    }
}
