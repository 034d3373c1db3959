//! The list of routes. Their OpenAPI description comes from this same list.

mod friends;
mod games;
mod play;
mod review;
mod setups;
mod shelf_file;
mod site;
mod study;
mod unit;

use std::sync::LazyLock;

pub(crate) use games::Vantage;
pub use games::{Created, NewGame, Shelf};
use http::Method;
use schemars::JsonSchema;
use serde::Deserialize;
pub use setups::{ReadSetup, Setups};
pub use site::{Link, Site};

use crate::{Answer, Fault, Route};

pub(crate) const GET: Method = Method::GET;
pub(crate) const POST: Method = Method::POST;
pub(crate) const PUT: Method = Method::PUT;
pub(crate) const PATCH: Method = Method::PATCH;
pub(crate) const DELETE: Method = Method::DELETE;

/// A request that names one of the caller's seats, and nothing else.
#[derive(Deserialize, JsonSchema)]
struct BySeat {
    seat: String,
}

/// Every route, with those of one path together.
pub fn all_routes() -> &'static [Route] {
    static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
        let routes = list().into_iter();
        #[cfg(not(target_family = "wasm"))]
        let routes = routes.chain(crate::club::routes());
        routes.collect()
    });
    &ROUTES
}

/// The route that answers a method at a path.
pub fn route_for(method: &Method, path: &str) -> Answer<&'static Route> {
    static BY_PATH: LazyLock<matchit::Router<&[Route]>> = LazyLock::new(|| {
        let mut router = matchit::Router::new();
        for routes in all_routes().chunk_by(|one, next| one.path == next.path) {
            router.insert(&routes[0].path, routes).expect("no two paths are alike");
        }
        router
    });
    let routes = BY_PATH.at(path).or(Err(Fault::NotFound))?.value;
    let method = if method == Method::HEAD { &GET } else { method };
    Ok(routes.iter().find(|route| route.method == method).ok_or(Fault::WrongMethod)?)
}

fn list() -> Vec<Route> {
    let at = |rest: &str| format!("/api/games/{{id}}{rest}");
    let setups = "/api/setups/{game}";
    let setups_file = "/api/setups/{game}/file";
    vec![
        Route::new(GET, "/api/site", site::show, "How the table is reached"),
        Route::new(GET, "/api/games", games::list, "This device's shelf"),
        Route::new(POST, "/api/games", games::create, "Begin a game"),
        Route::new(GET, &at(""), games::show, "An update, for a seat or a spectator"),
        Route::new(DELETE, &at(""), games::delete, "Take it off this shelf"),
        Route::new(POST, &at("/rematch"), games::rematch, "Play again, with no friend to ask"),
        Route::new(GET, &at("/record"), games::record, "The record, after the end"),
        Route::new(POST, &at("/actions"), play::act, "Play an action, exactly once"),
        Route::new(POST, &at("/check"), play::check, "Judge an action without playing it"),
        Route::new(POST, &at("/proposal"), play::propose, "A sound set-up, new each time"),
        Route::new(PUT, &at("/notes"), play::keep_notes, "Replace the seat's notes"),
        Route::new(PATCH, &at("/notes"), play::change_notes, "Change some of them, exactly once"),
        Route::new(POST, &at("/shown"), play::acknowledge, "Let a held clock run"),
        Route::new(POST, &at("/resign"), play::resign, "Resign"),
        Route::new(POST, &at("/draw"), play::offer_draw, "Offer the computer a draw"),
        Route::new(POST, &at("/concession"), play::accept_resignation, "Let the computer resign"),
        Route::new(POST, &at("/hurry"), play::hurry, "Make the computer move now"),
        Route::new(POST, &at("/swap"), play::swap, "Change sides with the computer"),
        Route::new(POST, &at("/takeback"), play::take_back, "Undo, with no friend to ask"),
        Route::new(POST, &at("/analysis"), play::analyse, "Start proving each action"),
        Route::new(POST, &at("/hint"), review::hint, "A good action, and why"),
        Route::new(GET, &at("/review"), review::show, "Every action, after the end"),
        Route::new(GET, &at("/position"), review::position, "An update from the past"),
        Route::new(GET, &at("/beliefs"), review::beliefs, "The computer's odds, then"),
        Route::new(
            GET,
            &at("/assessments"),
            review::assess,
            "Chances and flaws, from a position on",
        ),
        Route::new(POST, &at("/sequel"), review::play_on, "Play on from a position"),
        Route::new(GET, "/api/results", review::results, "Results against the computer"),
        Route::new(POST, "/api/rehearsal", study::rehearse, "Referee a game that is not kept"),
        Route::new(POST, "/api/studies/{game}/prospects", study::rank, "Its best turns, with odds"),
        Route::new(POST, "/api/studies/{game}/solutions", study::solve, "Its proved wins"),
        Route::new(POST, "/api/unit", unit::judge, "Judge a game on a real board"),
        Route::new(POST, &at("/passes"), friends::issue_pass, "A link that gives a seat"),
        Route::new(GET, &at("/watch"), friends::watch_link, "The spectators' link"),
        Route::new(POST, &at("/offers"), friends::offer, "Make an offer"),
        Route::new(POST, &at("/answer"), friends::answer, "Answer or withdraw an offer"),
        Route::new(POST, &at("/remarks"), friends::say, "Say a phrase"),
        Route::new(POST, &at("/claim"), friends::claim, "Claim an abandoned game"),
        Route::new(POST, &at("/disclosure"), friends::disclose, "Let spectators see it all, after"),
        Route::new(POST, &at("/readmission"), friends::readmit, "Let a locked-out opponent in"),
        Route::new(POST, "/api/records", games::import, "Shelve a record, or a zip of them"),
        Route::new(GET, setups, setups::list, "This device's named set-ups"),
        Route::new(PUT, setups, setups::save, "Keep one, in place of its namesake"),
        Route::new(DELETE, setups, setups::delete, "Delete one"),
        Route::new(GET, setups_file, setups::export, "All of them, as a file"),
        Route::new(POST, setups_file, setups::import, "Add those of a file"),
        Route::new(
            POST,
            "/api/setups/{game}/reading",
            setups::read,
            "Read a file, and keep nothing",
        ),
        Route::new(POST, "/api/setups/{game}/advice", setups::advise, "Remarks on an army"),
        Route::new(POST, "/api/passes/view", friends::view_pass, "What a pass is for"),
        Route::new(POST, "/api/passes/use", friends::use_pass, "Take a pass's seat"),
        Route::new(POST, "/api/shelf/export", shelf_file::export, "Games and set-ups, as one file"),
        Route::new(POST, "/api/shelf/import", shelf_file::import, "Add those of such a file"),
    ]
}
