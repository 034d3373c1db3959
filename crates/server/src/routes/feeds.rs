//! What a socket can carry: one game's updates, or the club's news.

use std::sync::Arc;

use fogtable_api::{Answer, Caller, Request, club};
use tokio::sync::watch;

/// Opening, reading and dropping one may all wait for the disk.
pub(crate) trait Feed: Sized + Send + 'static {
    /// Refuses, without waiting, a request that cannot be read.
    fn check(_caller: Arc<dyn Caller>, _request: &Request) -> Answer<()> {
        Ok(())
    }

    fn open(caller: Arc<dyn Caller>, request: &Request) -> Answer<Self>;

    fn changes(&self) -> watch::Receiver<()>;

    fn news(&mut self) -> Answer<String>;
}

impl Feed for fogtable_api::Feed {
    fn check(caller: Arc<dyn Caller>, request: &Request) -> Answer<()> {
        Self::check(caller, request)
    }

    fn open(caller: Arc<dyn Caller>, request: &Request) -> Answer<Self> {
        Self::open(caller, request)
    }

    fn changes(&self) -> watch::Receiver<()> {
        Self::changes(self)
    }

    fn news(&mut self) -> Answer<String> {
        Self::news(self)
    }
}

impl Feed for fogtable_club::Feed {
    fn open(caller: Arc<dyn Caller>, request: &Request) -> Answer<Self> {
        club::open_feed(caller, request)
    }

    fn changes(&self) -> watch::Receiver<()> {
        Self::changes(self)
    }

    fn news(&mut self) -> Answer<String> {
        Ok(Self::news(self)?)
    }
}
