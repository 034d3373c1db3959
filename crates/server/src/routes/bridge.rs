//! Carries an HTTP request to `fogtable_api`, and its answer back.

use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::response::Response;
use fogtable_api::{ApiError, BODY_LIMIT, Fault};
use fogtable_club::Club;
use fogtable_records::SIZE_LIMIT;
use fogtable_table::{Device, Hall};

use super::Answer;
use crate::Server;
use crate::caller::Caller;
use crate::extract::blocking;

pub(super) async fn answer(
    State(server): State<Server>,
    caller: Caller,
    request: Request,
) -> Answer<Response> {
    let (head, body) = request.into_parts();
    let body = if fogtable_api::route_for(&head.method, head.uri.path())?.takes_file() {
        server.0.limits.charge_new_game(caller.address)?;
        to_bytes(body, SIZE_LIMIT).await.or(Err(Fault::FileTooLarge))?
    } else {
        to_bytes(body, BODY_LIMIT).await.or(Err(Fault::TooLarge))?
    };
    let request = Request::from_parts(head, body.into());
    let caller = Arc::new(ServerCaller { server, caller });
    let response = blocking(move || Ok(fogtable_api::answer(caller, &request))).await?;
    Ok(response.await.map(Into::into))
}

/// A caller, and the server that it has called.
pub(super) struct ServerCaller {
    pub server: Server,
    pub caller: Caller,
}

impl fogtable_api::Caller for ServerCaller {
    fn hall(&self) -> &Hall {
        self.server.hall()
    }

    fn device(&self) -> Device {
        self.caller.device
    }

    fn club(&self) -> Option<Arc<Club>> {
        Some(Arc::clone(&self.server.0.club))
    }

    fn shared_url(&self) -> Option<String> {
        self.server.shared_url()
    }

    fn can_be_closed(&self) -> bool {
        self.server.0.doors.may_close()
    }

    fn charge_new_game(&self) -> Result<(), ApiError> {
        Ok(self.server.0.limits.charge_new_game(self.caller.address)?)
    }

    fn charge_bytes(&self, bytes: u64) {
        self.server.0.limits.charge_bytes(self.caller.address, bytes);
    }
}
