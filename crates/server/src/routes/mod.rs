//! The routes that only a table on a network has, and the way to all the others.

mod bridge;
mod browsers;
mod feeds;
mod site;
mod socket;

use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use aide::transform::TransformOperation;
use axum::routing::{any, get};
use fogtable_api::{Feed, club};

use crate::Server;
use crate::error::Refused;

type Answer<T> = Result<T, Refused>;

pub(crate) fn router() -> axum::Router<Server> {
    axum::Router::from(own_routes())
        .route(Feed::PATH, get(socket::connect::<Feed>))
        .route(club::FEED_PATH, get(socket::connect::<fogtable_club::Feed>))
        .route("/api/{*rest}", any(bridge::answer))
}

pub(crate) fn own_routes() -> ApiRouter<Server> {
    ApiRouter::new()
        .api_route(
            "/api/site/network",
            post_with(site::open, says("Let the local network in"))
                .delete_with(site::close, says("Shut it out again")),
        )
        .api_route("/api/site/owner", post_with(site::own, says("Make this browser the owner's")))
        .api_route("/api/shelf/link", post_with(browsers::link, says("This shelf's private link")))
        .api_route(
            "/api/shelf/browsers",
            get_with(browsers::list, says("The browsers that open this shelf"))
                .post_with(browsers::sign_in, says("Open a link's shelf in this browser"))
                .delete_with(browsers::sign_out, says("Sign one out, and cancel the links")),
        )
}

fn says(summary: &'static str) -> impl FnOnce(TransformOperation) -> TransformOperation {
    move |route| route.summary(summary)
}
