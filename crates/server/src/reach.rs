//! From where a server can be reached, and so whom it may trust.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::sync::OnceLock;

use axum::http::Uri;
use axum::http::uri::Authority;

/// How a server is reached when it starts.
#[derive(Clone, Debug)]
pub struct Reach {
    /// Where it listens.
    pub bound: SocketAddr,
    /// Its address behind a proxy or a tunnel.
    pub public_url: Option<PublicUrl>,
    /// The peers whose `X-Forwarded-For` is believed. With a public URL and none, this machine's is.
    pub proxies: Vec<IpAddr>,
}

/// An `http` or `https` address, perhaps with a path that the proxy takes off.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    pub(crate) is_secure: bool,
    pub(crate) host: Authority,
    path: String,
}

impl PublicUrl {
    pub(crate) fn origin(&self) -> String {
        format!("{}://{}", if self.is_secure { "https" } else { "http" }, self.host)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let uri: Uri = text.parse().ok().filter(|_| !text.contains(['?', '#', '@']))?;
            let (is_secure, usual_port) = match uri.scheme_str()? {
                "https" => (true, ":443"),
                "http" => (false, ":80"),
                _ => return None,
            };
            // As a browser spells it.
            let host = uri.authority()?.as_str().to_ascii_lowercase();
            let host = host.strip_suffix(usual_port).unwrap_or(&host).parse().ok()?;
            Some(Self { is_secure, host, path: uri.path().trim_end_matches('/').to_owned() })
        };
        read().ok_or("write it like https://games.example.org")
    }
}

/// A server's reach now.
pub(crate) struct Doors {
    pub(crate) reach: Reach,
    /// Where its own network reaches it, once that is open.
    network: OnceLock<SocketAddr>,
}

impl Doors {
    pub(crate) fn new(mut reach: Reach) -> Self {
        if reach.public_url.is_some() && reach.proxies.is_empty() {
            reach.proxies = vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
        }
        let doors = Self { reach, network: OnceLock::new() };
        let (ip, port) = (doors.reach.bound.ip(), doors.reach.bound.port());
        if ip.is_unspecified() {
            doors.open((network_address().unwrap_or(Ipv4Addr::LOCALHOST.into()), port).into());
        } else if !ip.is_loopback() {
            doors.open(doors.reach.bound);
        }
        doors
    }

    pub(crate) fn open(&self, address: SocketAddr) {
        self.network.get_or_init(|| address);
    }

    /// Whether anyone but this machine's user might be calling.
    pub(crate) fn is_shared(&self) -> bool {
        self.reach.public_url.is_some() || self.network.get().is_some()
    }

    pub(crate) fn shared_url(&self) -> Option<String> {
        let public =
            self.reach.public_url.as_ref().map(|url| format!("{}{}/", url.origin(), url.path));
        public.or_else(|| self.network.get().map(|address| format!("http://{address}/")))
    }
}

/// This machine's likeliest address on a home network. Containers and VPNs tend to use the others.
pub(crate) fn network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let addresses = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    let likeliest = addresses.min_by_key(|ip| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ => 3,
    });
    likeliest.map(IpAddr::V4)
}
