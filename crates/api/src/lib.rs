//! The routes under `/api`: requests in, answers out. The server carries them over HTTP, and the
//! browser's worker over messages.
//!
//! This crate is internal to Fogtable, and may change in any release. The HTTP API does not.
//!
//! ```
//! use std::sync::Arc;
//!
//! use fogtable_api::Caller;
//! use fogtable_table::{DataFolder, Device, Hall};
//!
//! struct Owner(Hall);
//!
//! impl Caller for Owner {
//!     fn hall(&self) -> &Hall {
//!         &self.0
//!     }
//!
//!     fn device(&self) -> Device {
//!         Device::OWNER
//!     }
//! }
//!
//! let folder = tempfile::tempdir()?;
//! let owner = Arc::new(Owner(Hall::open(DataFolder::claim(folder.path())?)?));
//! let request = http::Request::get("/api/results").body(Vec::new())?;
//! let response = pollster::block_on(fogtable_api::answer(owner, &request));
//! assert_eq!(response.body(), b"[]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(not(target_family = "wasm"))]
pub mod club;
mod error;
mod extract;
mod feed;
mod reply;
mod route;
mod routes;

use std::future::ready;
use std::sync::Arc;

pub use error::{ApiError, Fault};
pub use feed::Feed;
use fogtable_table::{Device, Hall};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
pub use route::{Content, Route, SchemaOf, Shape};
pub use routes::{Created, Link, NewGame, ReadSetup, Setups, Shelf, Site, all_routes, route_for};

/// The largest body that is not a file, in bytes.
pub const BODY_LIMIT: usize = 16 * 1024;

/// A request, with its whole body.
pub type Request = http::Request<Vec<u8>>;
/// An answer or a refusal, with its whole body.
pub type Response = http::Response<Vec<u8>>;
/// A value, or the refusal to send instead.
pub type Answer<T> = Result<T, ApiError>;

/// Whoever makes a request, as the shell that carried it knows them. The defaults are those of a
/// table that nobody else can reach.
pub trait Caller: Send + Sync {
    /// The hall that is asked.
    fn hall(&self) -> &Hall;

    /// The caller's device.
    fn device(&self) -> Device;

    /// The hall's club, if it can have one.
    #[cfg(not(target_family = "wasm"))]
    fn club(&self) -> Option<Arc<fogtable_club::Club>> {
        None
    }

    /// The address at which other devices reach the hall, if they can.
    fn shared_url(&self) -> Option<String> {
        None
    }

    /// Whether the owner could shut those devices out again.
    fn can_be_closed(&self) -> bool {
        false
    }

    /// Counts a new game against the caller, or refuses it.
    fn charge_new_game(&self) -> Answer<()> {
        Ok(())
    }

    /// Counts what the caller has stored.
    fn charge_bytes(&self, _bytes: u64) {}
}

/// Answers a request. The call itself may wait for the disk, and the future for a thought.
pub fn answer(caller: Arc<dyn Caller>, request: &Request) -> BoxFuture<'static, Response> {
    let found = route_for(request.method(), request.uri().path());
    let answer = found.and_then(|route| route.answer(caller, request));
    answer.unwrap_or_else(|refusal| ready(refusal.response()).boxed())
}
