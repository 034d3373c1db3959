//! The server as a whole: how it is reached, and who owns it.

use std::net::SocketAddr;

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use fogtable_table::{Device, Secret};
use qrcode::{Color, QrCode};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;
use ts_rs::TS;

use super::Answer;
use crate::caller::{BecomeDevice, Caller};
use crate::error::Fault;
use crate::extract::Body;
use crate::reach::network_address;
use crate::reply::Done;
use crate::{Server, listen};

/// An address for another device to open.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
pub struct Link {
    /// The address.
    url: String,
    /// Its QR code: rows of `#` for dark and `.` for light, with no margin.
    qr: Vec<String>,
}

impl Link {
    pub(super) fn to(url: String) -> Self {
        let rows = QrCode::new(&url).map(|code| {
            let spell = |row: &[Color]| row.iter().map(|color| color.select('#', '.')).collect();
            code.to_colors().chunks(code.width()).map(spell).collect()
        });
        Self { url, qr: rows.unwrap_or_default() }
    }
}

/// What a device is told of the server.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
pub struct Site {
    /// Where other devices reach it, if they can.
    shared: Option<Link>,
    /// The name of the bot that this device may play against, if there is one.
    bot: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct OwnerToken {
    /// What `owner.token` holds, in the data folder.
    token: String,
}

/// [`Done`], after which the browser has the owner's token.
pub(super) struct Owned(Secret);

impl IntoResponse for Owned {
    fn into_response(self) -> Response {
        (axum::Extension(BecomeDevice(self.0)), Done(())).into_response()
    }
}

impl aide::OperationOutput for Owned {
    type Inner = ();

    fn inferred_responses(
        context: &mut aide::generate::GenContext,
        operation: &mut aide::openapi::Operation,
    ) -> Vec<(Option<u16>, aide::openapi::Response)> {
        Done::inferred_responses(context, operation)
    }
}

pub(super) async fn show(State(server): State<Server>, caller: Caller) -> Json<Site> {
    Json(Site { shared: server.shared_url().map(Link::to), bot: server.hall().bot(caller.device) })
}

/// Until now every visitor was the owner. The one who asks stays so, and nobody else.
pub(super) async fn open(State(server): State<Server>, caller: Caller) -> Answer<Owned> {
    if caller.device != Device::OWNER {
        return Err(Fault::NotOwner.into());
    }
    let doors = &server.0.doors;
    if !doors.is_shared() {
        let ip = network_address().ok_or(Fault::NoNetwork("this machine is on none".into()))?;
        let address = SocketAddr::new(ip, doors.reach.bound.port());
        let listener = TcpListener::bind(address).await;
        let listener = listener.map_err(|error| Fault::NoNetwork(format!("{address}: {error}")))?;
        doors.open(address);
        tokio::spawn(listen::accept(server.clone(), listener));
        tracing::info!("Other devices can now reach this table at http://{address}/");
    }
    Ok(Owned(server.hall().folder().owner_token().clone()))
}

pub(super) async fn own(
    State(server): State<Server>,
    Body(shown): Body<OwnerToken>,
) -> Answer<Owned> {
    let token =
        shown.token.parse().ok().filter(|token| token == server.hall().folder().owner_token());
    Ok(Owned(token.ok_or(Fault::NotOwner)?))
}
