//! HTTP and WebSocket over a [`Hall`]. Nothing here knows any game.

mod error;
mod extract;
mod games;
mod guard;
mod page;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post, put};
use fogtable_table::Hall;
pub use games::{Created, NewGame, Shelf};
pub use page::{Asset, Assets};
use tokio::net::TcpListener;

use crate::error::{ApiError, Fault};

/// The largest request body, in bytes.
const BODY_LIMIT: usize = 16 * 1024;

/// Every route, behind the guard that admits only this machine's own page and programs.
pub fn router(hall: Arc<Hall>, assets: Assets) -> Router {
    let api = Router::new()
        .route("/games", get(games::list).post(games::create))
        .route("/games/{id}", get(games::show).delete(games::delete))
        .route("/games/{id}/socket", get(socket::connect))
        .route("/games/{id}/actions", post(games::act))
        .route("/games/{id}/check", post(games::check))
        .route("/games/{id}/proposal", post(games::propose))
        .route("/games/{id}/notes", put(games::keep_notes))
        .route("/games/{id}/resign", post(games::resign))
        .route("/games/{id}/hurry", post(games::hurry))
        .route("/games/{id}/swap", post(games::swap))
        .route("/games/{id}/takeback", post(games::take_back))
        .route("/games/{id}/analysis", post(games::analyse))
        .route("/games/{id}/rematch", post(games::rematch))
        .route("/games/{id}/record", get(games::record))
        .with_state(hall);
    Router::new()
        .nest("/api", api)
        .route("/healthz", get("ok\n"))
        .route("/", get(page::serve))
        .route("/{*path}", get(page::serve))
        .method_not_allowed_fallback(async || ApiError::from(Fault::WrongMethod))
        .with_state(assets)
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(axum::middleware::from_fn(guard::admit))
}

/// Serves [`router`] until the future is dropped.
pub async fn serve(listener: TcpListener, hall: Arc<Hall>, assets: Assets) -> std::io::Result<()> {
    use axum::serve::ListenerExt;
    // Updates are small, and should not wait to be sent with the next.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, router(hall, assets)).await
}
