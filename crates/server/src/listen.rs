//! The tasks that run for as long as a server does.

use std::convert::Infallible;
use std::future::ready;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::Request;
use axum::response::IntoResponse;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

use crate::Server;
use crate::caller::network_of;
use crate::error::{Refused, ServerFault};
use crate::extract::blocking;
use crate::limits::{Counted, HEAD_LIMIT, REQUEST_PATIENCE};

/// Clocks are good to this.
const TICK: Duration = Duration::from_millis(100);
/// A longer gap between ticks means that the machine slept or stalled, which is charged to no one.
const LONGEST_TICK: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// A client that never reads its answers is cut off at this age. Others just connect again.
const CONNECTION_LIFE: Duration = Duration::from_secs(300);
/// How long a client that is turned away has to ask, and to hear why.
const REFUSAL_PATIENCE: Duration = Duration::from_secs(1);
/// How long the requests in hand get when the server stops.
const GRACE: Duration = Duration::from_secs(3);

pub(crate) async fn accept(server: Server, listener: TcpListener) {
    let router = server.router();
    loop {
        let (stream, peer) = tokio::select! {
            () = server.stopped() => return,
            accepted = listener.accept() => match accepted {
                Ok(accepted) => accepted,
                // Out of files, most likely. Some will be closed soon.
                Err(error) => {
                    tracing::warn!("cannot take a connection: {error}");
                    sleep(LONGEST_TICK / 4).await;
                    continue;
                }
            },
        };
        // A proxy speaks for many, and is limited by what it says of each.
        let ip = peer.ip().to_canonical();
        if !server.0.doors.admits(ip) {
            continue;
        }
        let is_one_client = !ip.is_loopback() && !server.0.doors.reach.proxies.contains(&ip);
        let limits = &server.0.limits;
        match limits.connections.admit(is_one_client.then(|| network_of(ip))) {
            Ok(counted) => {
                tokio::spawn(converse(server.clone(), router.clone(), stream, peer, counted));
            }
            Err(fault) => {
                if let Ok(counted) = limits.turned_away.admit(None) {
                    tokio::spawn(turn_away(stream, fault, counted));
                }
            }
        }
    }
}

/// Refuses one request, and hangs up.
async fn turn_away(stream: TcpStream, fault: ServerFault, _: Counted) {
    let refuse = |_| ready(Ok::<_, Infallible>(Refused::from(fault.clone()).into_response()));
    let mut builder = http1::Builder::new();
    builder.keep_alive(false).max_buf_size(HEAD_LIMIT);
    let connection = builder.serve_connection(TokioIo::new(stream), service_fn(refuse));
    let _ = timeout(REFUSAL_PATIENCE, connection).await;
}

async fn converse(server: Server, router: Router, stream: TcpStream, peer: SocketAddr, _: Counted) {
    // Updates are small, and should not wait to be sent with the next.
    let _ = stream.set_nodelay(true);
    let service = router.map_request(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        request
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(REQUEST_PATIENCE).max_buf_size(HEAD_LIMIT);
    let connection =
        builder.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
    let mut connection = std::pin::pin!(connection.with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(CONNECTION_LIFE, server.done_with(peer.ip().to_canonical())) => connection.as_mut().graceful_shutdown(),
    }
    let _ = timeout(REQUEST_PATIENCE, connection).await;
}

pub(crate) async fn drain(server: &Server) {
    let limits = &server.0.limits;
    let began = Instant::now();
    while limits.connections.total() + limits.sockets.total() > 0 && began.elapsed() < GRACE {
        sleep(TICK / 10).await;
    }
}

pub(crate) async fn keep_time(server: Server) {
    let mut counted_to = Instant::now();
    while timeout(TICK, server.stopped()).await.is_err() {
        let elapsed = Duration::from_millis(counted_to.elapsed().as_millis() as u64);
        counted_to += elapsed;
        let server = server.clone();
        // The store has logged any failure, and the next tick tries again.
        let _ = blocking(move || server.hall().pass_time(elapsed.min(LONGEST_TICK))).await;
    }
}

pub(crate) async fn sweep(server: Server) {
    while timeout(SWEEP_EVERY, server.stopped()).await.is_err() {
        server.0.limits.forget_idle();
        let server = server.clone();
        let _ = blocking(move || server.hall().sweep()).await;
    }
}

pub(crate) async fn run_club(server: Server) {
    while timeout(TICK, server.stopped()).await.is_err() {
        let club = Arc::clone(&server.0.club);
        // The store has logged any failure, and the next tick tries again.
        let _ = tokio::task::spawn_blocking(move || club.tick()).await;
    }
}
