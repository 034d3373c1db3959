//! Sends a viewer an update now, and another after every change. Actions come by HTTP, not here.

use std::time::Duration;

use aide::NoApi;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use fogtable_table::{Table, TableError};
use serde::Serialize;
use tokio::time::{Instant, interval_at, timeout};

use super::Answer;
use super::games::Vantage;
use crate::caller::Caller;
use crate::error::Fault;
use crate::extract::{AtTable, Params, blocking};

/// A client has nothing to say, so its messages may be tiny.
const MESSAGE_LIMIT: usize = 256;
/// Each end hears from the other this often, and so can tell a dead line from a long think.
const BEAT: Duration = Duration::from_secs(15);
/// The most pings and pongs that a client may send between two beats.
const FRAMES_A_BEAT: u32 = 50;

/// The client has gone, has stopped reading, or has stopped answering.
struct Gone;

pub(super) async fn connect(
    caller: Caller,
    at: AtTable,
    Params(vantage): Params<Vantage>,
    NoApi(upgrade): NoApi<Result<WebSocketUpgrade, WebSocketUpgradeRejection>>,
) -> Answer<Response> {
    let upgrade = upgrade.map_err(|no| Fault::BadRequest(no.body_text()))?;
    let counted = at.server.0.limits.sockets.admit(caller.address)?;
    // The library's own buffers would take a quarter of a megabyte for each socket.
    let upgrade = upgrade.read_buffer_size(MESSAGE_LIMIT).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MESSAGE_LIMIT).max_frame_size(MESSAGE_LIMIT);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let (server, _counted) = (at.server.clone(), counted);
        // A browser cannot read why a handshake failed, so a table's refusal is sent as a message.
        let refusal = tokio::select! {
            ending = attend(&mut socket, at, vantage) => ending.err(),
            () = server.stopped() => None,
        };
        if let Some(refusal) = refusal {
            let _ = send(&mut socket, Message::text(json(&refusal))).await;
        }
        let _ = send(&mut socket, Message::Close(None)).await;
    }))
}

async fn attend(socket: &mut WebSocket, at: AtTable, vantage: Vantage) -> Answer<Gone> {
    let seat = vantage.seat.clone();
    let (presence, table) =
        at.with(move |table| Ok((table.attend(seat.as_deref())?, table))).await?;
    let ending = follow(socket, table, vantage).await;
    tokio::task::spawn_blocking(|| drop(presence));
    ending
}

async fn follow(socket: &mut WebSocket, table: Table, vantage: Vantage) -> Answer<Gone> {
    let mut changes = table.changes();
    changes.mark_changed();
    let mut reader = Some(Reader { table, vantage, rewinds: None });
    let (mut beats, mut frames) = (interval_at(Instant::now() + BEAT, BEAT), 1);
    loop {
        let sent = tokio::select! {
            _ = changes.changed() => {
                let mut lent = reader.take().expect("it is given back");
                let (news, lent) = blocking(move || Ok((lent.news()?, lent))).await?;
                reader = Some(lent);
                send(socket, Message::text(news)).await
            }
            _ = beats.tick() => match std::mem::take(&mut frames) {
                0 => Err(Gone),
                _ => beat(socket).await,
            },
            message = socket.recv() => match message {
                Some(Ok(Message::Ping(_) | Message::Pong(_))) if frames < FRAMES_A_BEAT => {
                    frames += 1;
                    Ok(())
                }
                Some(Ok(Message::Text(_) | Message::Binary(_))) => return Err(Fault::NoMessages.into()),
                _ => Err(Gone),
            },
        };
        if let Err(gone) = sent {
            return Ok(gone);
        }
    }
}

/// How far one socket has read.
struct Reader {
    table: Table,
    vantage: Vantage,
    rewinds: Option<u64>,
}

impl Reader {
    /// An update with the new events; or with all of them, if any have been taken back meanwhile.
    fn news(&mut self) -> Result<String, TableError> {
        let seat = self.vantage.seat.as_deref();
        let mut update = self.table.update(seat, self.vantage.since)?;
        if self.rewinds.is_some_and(|before| before != update.rewinds) {
            update = self.table.update(seat, 0)?;
        }
        (self.vantage.since, self.rewinds) = (update.event_count, Some(update.rewinds));
        Ok(json(&update))
    }
}

/// A page cannot see pings, so it gets a message too.
async fn beat(socket: &mut WebSocket) -> Result<(), Gone> {
    send(socket, Message::Ping(Default::default())).await?;
    send(socket, Message::text(r#"{"beat":true}"#)).await
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Gone> {
    timeout(BEAT, socket.send(message)).await.or(Err(Gone))?.or(Err(Gone))
}

fn json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages are plain data")
}
