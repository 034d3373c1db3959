//! Sends a viewer an update now, and another after every change. Actions come by HTTP, not here.

use std::sync::Arc;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use fogtable_table::{Table, TableError, Update};
use serde::Serialize;

use crate::error::{ApiError, Fault};
use crate::extract::{AtTable, Params, blocking};
use crate::games::Vantage;

/// A client has nothing to say, so its messages may be tiny.
const MESSAGE_LIMIT: usize = 1024;

pub(crate) async fn connect(
    Params(vantage): Params<Vantage>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    table: Result<AtTable, ApiError>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|no| Fault::BadRequest(no.body_text()))?;
    let upgrade = upgrade.read_buffer_size(MESSAGE_LIMIT).max_message_size(MESSAGE_LIMIT);
    // A browser cannot read why a handshake failed, so a table's refusal is sent as a message.
    Ok(upgrade.max_frame_size(MESSAGE_LIMIT).on_upgrade(async |mut socket| {
        let followed = match table {
            Ok(AtTable(table)) => follow(&mut socket, table, vantage).await,
            Err(error) => Err(error),
        };
        if let Err(error) = followed {
            send(&mut socket, &error).await;
            let _ = socket.send(Message::Close(None)).await;
        }
    }))
}

/// Runs until the client leaves, or the table refuses.
async fn follow(
    socket: &mut WebSocket,
    table: Arc<Table>,
    vantage: Vantage,
) -> Result<(), ApiError> {
    let (mut since, mut rewinds) = (vantage.since, None);
    let mut changes = table.changes();
    changes.mark_changed();
    loop {
        tokio::select! {
            _ = changes.changed() => {
                let (table, seat) = (table.clone(), vantage.seat.clone());
                let update = blocking(move || news(&table, seat.as_deref(), since, rewinds)).await?;
                (since, rewinds) = (update.event_count, Some(update.rewinds));
                send(socket, &update).await;
            }
            message = socket.recv() => {
                if !matches!(message, Some(Ok(_))) {
                    return Ok(());
                }
            }
        }
    }
}

/// The events after the first `since`; or all of them, if any have been taken back meanwhile.
fn news(
    table: &Table,
    seat: Option<&str>,
    since: usize,
    rewinds: Option<u64>,
) -> Result<Update, TableError> {
    let update = table.update(seat, since)?;
    let was_rewound = rewinds.is_some_and(|before| before != update.rewinds);
    if was_rewound { table.update(seat, 0) } else { Ok(update) }
}

/// A failure is ignored: it means that the client has gone, which the next read finds too.
async fn send(socket: &mut WebSocket, message: &(impl Serialize + Sync)) {
    let json = serde_json::to_string(message).expect("messages are plain data");
    let _ = socket.send(Message::text(json)).await;
}
