//! Who is calling: which device, and from what address.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use fogtable_table::{Device, Secret};

use crate::Server;
use crate::error::ApiError;
use crate::guard::text;
use crate::reach::Doors;

/// The longest that browsers keep a cookie. Each visit to the page starts it again.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Caller {
    pub device: Device,
    /// What limits are counted by. None for this machine's user, who has no limits.
    pub address: Option<IpAddr>,
}

/// A response that carries one makes its browser that token's device.
#[derive(Clone)]
pub(crate) struct BecomeDevice(pub Secret);

pub(crate) async fn identify(
    State(server): State<Server>,
    mut request: Request,
    next: Next,
) -> Response {
    let (doors, path) = (&server.0.doors, request.uri().path());
    let peer = request.extensions().get().map_or(Ipv4Addr::LOCALHOST.into(), SocketAddr::ip);
    let address = address_of(peer, request.headers(), doors);
    if path.starts_with("/api/")
        && let Err(fault) = server.0.limits.charge_request(address)
    {
        return ApiError::from(fault).into_response();
    }

    let cookie_name = cookie_name(doors);
    let shown = token_in(request.headers(), &cookie_name);
    let renews =
        doors.is_shared() && (path == "/" || (shown.is_none() && path.starts_with("/api/")));
    let token = shown.unwrap_or_else(Secret::fresh);
    let is_owner = !doors.is_shared() || token == *server.hall().folder().owner_token();
    let device = if is_owner { Device::OWNER } else { Device::of(&token) };
    let public_host =
        doors.reach.public_url.as_ref().filter(|url| url.is_secure).map(|url| url.host.as_str());
    let is_secure = public_host.is_some() && public_host == text(request.headers(), "host");
    request.extensions_mut().insert(Caller { device, address });

    let mut response = next.run(request).await;
    let chosen = response.extensions_mut().remove().map(|BecomeDevice(token)| token);
    if let Some(token) = chosen.or(renews.then_some(token)) {
        let (token, secure) = (token.reveal(), if is_secure { "; Secure" } else { "" });
        let cookie = format!(
            "{cookie_name}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
        );
        let headers = response.headers_mut();
        headers
            .insert(header::SET_COOKIE, HeaderValue::try_from(cookie).expect("it is plain text"));
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    response
}

/// Cookies ignore ports, so each table on a machine needs a name of its own; and behind a proxy the
/// name must outlast a change of port.
fn cookie_name(doors: &Doors) -> String {
    let port = match &doors.reach.public_url {
        Some(url) => url.host.port_u16().unwrap_or_default(),
        None => doors.reach.bound.port(),
    };
    format!("fogtable-{port}")
}

fn token_in(headers: &HeaderMap, cookie_name: &str) -> Option<Secret> {
    let bearer = text(headers, "authorization").and_then(|value| value.strip_prefix("Bearer "));
    let cookies = text(headers, "cookie").unwrap_or_default().split(';');
    let mut values =
        cookies.filter_map(|cookie| cookie.trim().strip_prefix(cookie_name)?.strip_prefix('='));
    bearer.or_else(|| values.next())?.parse().ok()
}

/// Each proxy appends the peer that it saw, so only the end of the list can be believed.
fn address_of(peer: IpAddr, headers: &HeaderMap, doors: &Doors) -> Option<IpAddr> {
    let lists = headers.get_all("x-forwarded-for").into_iter().flat_map(HeaderValue::to_str);
    let mut hops = lists.flat_map(|list| list.split(',')).rev().map(|hop| hop.trim().parse().ok());
    let mut address = peer.to_canonical();
    while doors.reach.proxies.contains(&address) {
        let Some(Some::<IpAddr>(hop)) = hops.next() else { break };
        address = hop.to_canonical();
    }
    let is_own = address.is_loopback() && doors.reach.public_url.is_none();
    (!is_own).then(|| network_of(address))
}

/// One IPv6 customer has a whole /64.
pub(crate) fn network_of(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        IpAddr::V4(_) => address,
    }
}
