//! Sends a viewer an update now, and another after every change. Actions come by HTTP, not here.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use fogtable_api::{Fault, Request};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::Answer;
use super::bridge::ServerCaller;
use super::feeds::Feed;
use crate::Server;
use crate::caller::Caller;
use crate::error::{Refused, ServerFault};
use crate::extract::blocking;

/// A client has nothing to say, so its messages may be tiny.
const MESSAGE_LIMIT: usize = 256;
/// The client hears from us this often, and so can tell a dead line from a long think.
const BEAT: Duration = Duration::from_secs(3);
/// The client is pinged this often, and has as long to answer, or to read a message.
const PATIENCE: Duration = Duration::from_secs(15);
/// The most pings and pongs that a client may send between two of our pings.
const FRAMES_A_PING: u32 = 50;

/// The client has gone, has stopped reading, or has stopped answering.
struct Gone;

pub(super) async fn connect<F: Feed>(
    State(server): State<Server>,
    caller: Caller,
    uri: Uri,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let client = Arc::new(ServerCaller { server, caller });
    let mut request = Request::default();
    *request.uri_mut() = uri;
    F::check(client.clone(), &request)?;
    let upgrade = upgrade.map_err(|no| Fault::BadRequest(no.body_text()))?;
    let counted = client.server.0.limits.sockets.admit(client.caller.address)?;
    // The library's own buffers would take a quarter of a megabyte for each socket.
    let upgrade = upgrade.read_buffer_size(MESSAGE_LIMIT).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MESSAGE_LIMIT).max_frame_size(MESSAGE_LIMIT);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let _counted = counted;
        // A browser cannot read why a handshake failed, so a table's refusal is sent as a message.
        if let Err(Refused(refusal)) = attend::<F>(&mut socket, client, request).await {
            let refusal = serde_json::to_string(&refusal).expect("it is plain data");
            let _ = send(&mut socket, Message::text(refusal)).await;
        }
        let _ = send(&mut socket, Message::Close(None)).await;
    }))
}

async fn attend<F: Feed>(
    socket: &mut WebSocket,
    client: Arc<ServerCaller>,
    request: Request,
) -> Answer<Gone> {
    let ServerCaller { server, caller } = &*client;
    let opener = client.clone();
    let mut feed = Some(blocking(move || Ok(F::open(opener, &request))).await??);
    let is_signed_in = || server.device_of(&caller.token) == caller.device;
    let ending = tokio::select! {
        ending = follow(socket, &mut feed, is_signed_in) => ending,
        () = server.done_with(caller.peer) => Ok(Gone),
    };
    // Leaving is saved, so it may wait for the disk.
    let _ = tokio::task::spawn_blocking(|| drop(feed)).await;
    ending
}

/// The feed is lent to another thread while its news is read.
async fn follow(
    socket: &mut WebSocket,
    feed: &mut Option<impl Feed>,
    is_signed_in: impl Fn() -> bool,
) -> Answer<Gone> {
    let mut changes = feed.as_ref().expect("it has not been lent yet").changes();
    let mut beats = interval_at(Instant::now() + BEAT, BEAT);
    let mut pings = interval_at(Instant::now() + PATIENCE, PATIENCE);
    // After a stall, ticks that came at once would leave no time for an answer.
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut frames = 1;
    loop {
        let message = tokio::select! {
            _ = changes.changed() => {
                let mut lent = feed.take().expect("it is given back");
                let (news, lent) = blocking(move || Ok((lent.news(), lent))).await?;
                *feed = Some(lent);
                Message::text(news?)
            }
            // A page cannot see pings.
            _ = beats.tick() => Message::text(r#"{"beat":true}"#),
            _ = pings.tick() => match std::mem::take(&mut frames) {
                0 => return Ok(Gone),
                _ => Message::Ping(Default::default()),
            },
            message = socket.recv() => match message {
                Some(Ok(Message::Ping(_) | Message::Pong(_))) if frames < FRAMES_A_PING => {
                    frames += 1;
                    continue;
                }
                Some(Ok(Message::Text(_) | Message::Binary(_))) => return Err(ServerFault::NoMessages.into()),
                _ => return Ok(Gone),
            },
        };
        if !is_signed_in() || send(socket, message).await.is_err() {
            return Ok(Gone);
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Gone> {
    timeout(PATIENCE, socket.send(message)).await.or(Err(Gone))?.or(Err(Gone))
}
