//! How much one client, and all together, may ask. `docs/hosting.md` lists these.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota};

use crate::error::ServerFault;

/// The most that a request's head may take, in bytes.
pub(crate) const HEAD_LIMIT: usize = 16 * 1024;
/// How long a request's head may take to come, or a connection lie idle; and the same for the rest.
pub(crate) const REQUEST_PATIENCE: Duration = Duration::from_secs(20);

/// The bytes of games that one address may add in a day, however many devices it makes up.
pub(crate) const BYTES_A_DAY: u64 = 64 << 20;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

const REQUESTS_A_SECOND: NonZero<u32> = NonZero::new(20).unwrap();
const REQUEST_BURST: NonZero<u32> = NonZero::new(200).unwrap();
const GAMES_A_MINUTE: NonZero<u32> = NonZero::new(6).unwrap();
const GAME_BURST: NonZero<u32> = NonZero::new(30).unwrap();
const MOST_CONNECTIONS: u64 = 2_048;
const MOST_SOCKETS: u64 = 20_000;
const EACH_PER_ADDRESS: u32 = 64;
/// The files that are left for the database and for turning clients away.
const SPARE_FILES: u64 = 64;
/// The most connections that are being told that there is no room. Any more are just closed.
const MOST_TURNED_AWAY: u64 = SPARE_FILES / 2;

pub(crate) struct Limits {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
    stored: Mutex<Stored>,
    pub connections: Gauge,
    pub sockets: Gauge,
    pub turned_away: Gauge,
}

/// The bytes that each address has added since the day began.
struct Stored {
    since: Instant,
    by_address: HashMap<IpAddr, u64>,
}

impl Limits {
    pub fn new(open_files: u64) -> Self {
        let files = open_files.saturating_sub(SPARE_FILES).max(4);
        let connections = (files / 4).min(MOST_CONNECTIONS);
        let limiter =
            |quota: Quota, burst| DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst));
        Self {
            requests: limiter(Quota::per_second(REQUESTS_A_SECOND), REQUEST_BURST),
            new_games: limiter(Quota::per_minute(GAMES_A_MINUTE), GAME_BURST),
            stored: Mutex::new(Stored { since: Instant::now(), by_address: HashMap::new() }),
            connections: Gauge::new(connections),
            sockets: Gauge::new((files - connections).min(MOST_SOCKETS)),
            turned_away: Gauge::new(MOST_TURNED_AWAY),
        }
    }

    pub fn charge_request(&self, address: Option<IpAddr>) -> Result<(), ServerFault> {
        address
            .map_or(Ok(()), |address| self.requests.check_key(&address))
            .or(Err(ServerFault::TooFast))
    }

    pub fn charge_new_game(&self, address: Option<IpAddr>) -> Result<(), ServerFault> {
        let Some(address) = address else { return Ok(()) };
        if self.stored().by_address.get(&address).is_some_and(|&bytes| bytes >= BYTES_A_DAY) {
            return Err(ServerFault::TooMuchStored);
        }
        self.new_games.check_key(&address).or(Err(ServerFault::TooFast))
    }

    /// Counts what an address has stored. Only a new game is ever refused for it.
    pub fn charge_bytes(&self, address: Option<IpAddr>, bytes: u64) {
        if let Some(address) = address {
            *self.stored().by_address.entry(address).or_default() += bytes;
        }
    }

    /// Forgets the addresses that have gone quiet.
    pub fn forget_idle(&self) {
        self.requests.retain_recent();
        self.new_games.retain_recent();
        let mut stored = self.stored();
        if stored.since.elapsed() >= DAY {
            *stored = Stored { since: Instant::now(), by_address: HashMap::new() };
        }
    }

    fn stored(&self) -> MutexGuard<'_, Stored> {
        self.stored.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Counts what is open, in all and by address.
#[derive(Clone)]
pub(crate) struct Gauge(Arc<Mutex<Counts>>);

struct Counts {
    most: u64,
    total: u64,
    by_address: HashMap<IpAddr, u32>,
}

/// One that is counted until it is dropped.
pub(crate) struct Counted(Gauge, Option<IpAddr>);

impl Gauge {
    fn new(most: u64) -> Self {
        Self(Arc::new(Mutex::new(Counts { most, total: 0, by_address: HashMap::new() })))
    }

    pub fn admit(&self, address: Option<IpAddr>) -> Result<Counted, ServerFault> {
        let mut counts = self.counts();
        if counts.total >= counts.most {
            return Err(ServerFault::Full);
        }
        if let Some(count) = address.map(|address| counts.by_address.entry(address).or_default()) {
            if *count >= EACH_PER_ADDRESS {
                return Err(ServerFault::TooManyConnections);
            }
            *count += 1;
        }
        counts.total += 1;
        Ok(Counted(self.clone(), address))
    }

    pub fn total(&self) -> u64 {
        self.counts().total
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        counts.total -= 1;
        let Some(address) = self.1 else { return };
        if let Some(count @ 2..) = counts.by_address.remove(&address) {
            counts.by_address.insert(address, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_has_stored_its_share_begins_no_more_games() {
        let limits = Limits::new(1024);
        let [greedy, other] = ["203.0.113.1", "203.0.113.2"].map(|ip| ip.parse().ok());
        limits.charge_bytes(greedy, BYTES_A_DAY - 1);
        assert!(limits.charge_new_game(greedy).is_ok());
        limits.charge_bytes(greedy, 1);
        assert!(matches!(limits.charge_new_game(greedy), Err(ServerFault::TooMuchStored)));
        assert!(limits.charge_request(greedy).is_ok() && limits.charge_new_game(other).is_ok());
    }
}
