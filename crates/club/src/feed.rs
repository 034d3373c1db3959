//! What one open page is told: once now, and again after each change.

use std::sync::Arc;

use fogtable_table::{Device, Secret};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use tokio::sync::watch;
use ts_rs::TS;

use crate::{Club, Lobby, Notices, Page, Result, Tournament};

/// One message of a feed.
#[derive(Debug, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct News<'a> {
    /// None for a viewer who is no member.
    notices: Option<Notices>,
    /// If that was asked for.
    #[ts(as = "Option<Lobby>")]
    lobby: Option<&'a RawValue>,
    /// If one was asked for.
    #[ts(as = "Option<Tournament>")]
    tournament: Option<&'a RawValue>,
}

/// A member counts as here until their last feed is dropped.
pub struct Feed {
    club: Arc<Club>,
    device: Device,
    page: Option<Page>,
    watch_code: Option<Secret>,
    signal: watch::Sender<()>,
}

impl Feed {
    /// A member's notices, with any `page`. A tournament's `watch_code` opens its page to anyone.
    pub fn open(
        club: Arc<Club>,
        device: Device,
        page: Option<Page>,
        watch_code: Option<Secret>,
    ) -> Result<Self> {
        let member = admit(&club, device, page, watch_code.as_ref())?;
        let signal = club.audience.add(device, member, page);
        Ok(Self { club, device, page, watch_code, signal })
    }

    /// Signals whenever [`Self::news`] is to be sent, the first time at once.
    pub fn changes(&self) -> watch::Receiver<()> {
        let mut changes = self.signal.subscribe();
        changes.mark_changed();
        changes
    }

    /// [`News`] as JSON, unless the viewer may no longer look.
    pub fn news(&self) -> Result<String> {
        let club = &self.club;
        let member = admit(club, self.device, self.page, self.watch_code.as_ref())?;
        let written = |page| club.audience.written(page, || write_page(club, page));
        let json = self.page.map(written).transpose()?;
        let is_lobby = self.page == Some(Page::Lobby);
        let news = News {
            notices: member.map(|member| club.read_notices(self.device, member)).transpose()?,
            lobby: json.as_deref().filter(|_| is_lobby),
            tournament: json.as_deref().filter(|_| !is_lobby),
        };
        Ok(serde_json::to_string(&news).expect("it is plain data"))
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.club.audience.remove(self.device, &self.signal);
    }
}

/// The member who looks, if it is one.
fn admit(
    club: &Club,
    device: Device,
    page: Option<Page>,
    code: Option<&Secret>,
) -> Result<Option<u32>> {
    match page {
        None => club.require_member(device).map(Some),
        Some(Page::Lobby) => club.require_viewer(device),
        Some(Page::Tournament(id)) => club.require_onlooker(device, id, code),
    }
}

fn write_page(club: &Club, page: Page) -> Result<Box<RawValue>> {
    let json = match page {
        Page::Lobby => to_raw_value(&club.read_lobby()?),
        Page::Tournament(id) => to_raw_value(&club.read_tournament(id)?),
    };
    Ok(json.expect("it is plain data"))
}
