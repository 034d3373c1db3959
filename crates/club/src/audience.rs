//! The pages that are open, and when each is to be told afresh.
//!
//! What concerns one member is told at once. What all see alike is written out once for each
//! change, and told to a few at a time, so that a full lobby never holds up a move.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex};

use fogtable_table::Device;
use serde_json::value::RawValue;
use tokio::sync::watch;

use crate::{Result, lock};

/// The most listeners that one tick tells of a changed page.
const TOLD_A_TICK: usize = 40;

/// What a listener is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    /// The lobby.
    Lobby,
    /// The tournament with this id.
    Tournament(u32),
}

#[derive(Default)]
pub(crate) struct Audience {
    listeners: Mutex<Listeners>,
    /// Each page as it was last written out.
    written: Mutex<HashMap<Page, Arc<RawValue>>>,
}

#[derive(Default)]
struct Listeners {
    by_device: HashMap<Device, Vec<Listener>>,
    /// How many listeners each member has.
    members: BTreeMap<u32, usize>,
    /// The pages that have changed since the last tick.
    changed: HashSet<Page>,
    ticks: u64,
}

struct Listener {
    member: Option<u32>,
    page: Option<Page>,
    signal: watch::Sender<()>,
    /// The tick at which its page changed, until it is told.
    behind_since: Option<u64>,
}

impl Audience {
    pub fn add(
        &self,
        device: Device,
        member: Option<u32>,
        page: Option<Page>,
    ) -> watch::Sender<()> {
        let signal = watch::Sender::new(());
        let listener = Listener { member, page, signal: signal.clone(), behind_since: None };
        let mut listeners = lock(&self.listeners);
        listeners.by_device.entry(device).or_default().push(listener);
        if let Some(member) = member {
            *listeners.members.entry(member).or_default() += 1;
            listeners.changed.insert(Page::Lobby);
        }
        signal
    }

    pub fn remove(&self, device: Device, signal: &watch::Sender<()>) {
        let listeners = &mut *lock(&self.listeners);
        let Some(own) = listeners.by_device.get_mut(&device) else { return };
        let leaving = own.extract_if(.., |listener| listener.signal.same_channel(signal));
        for member in leaving.filter_map(|listener| listener.member) {
            if let Some(count @ 2..) = listeners.members.remove(&member) {
                listeners.members.insert(member, count - 1);
            }
            listeners.changed.insert(Page::Lobby);
        }
        if own.is_empty() {
            listeners.by_device.remove(&device);
        }
    }

    /// The members who are here.
    pub fn members(&self) -> Vec<u32> {
        lock(&self.listeners).members.keys().copied().collect()
    }

    pub fn has_member(&self, member: u32) -> bool {
        lock(&self.listeners).members.contains_key(&member)
    }

    pub fn wake(&self, device: Device) {
        for listener in lock(&self.listeners).by_device.get(&device).into_iter().flatten() {
            listener.signal.send_replace(());
        }
    }

    pub fn wake_members(&self, members: &HashSet<u32>) {
        for listener in lock(&self.listeners).by_device.values().flatten() {
            if listener.member.is_some_and(|member| members.contains(&member)) {
                listener.signal.send_replace(());
            }
        }
    }

    /// Notes that a page has changed.
    pub fn touch(&self, page: Page) {
        lock(&self.listeners).changed.insert(page);
    }

    /// Notes a change that anyone may be looking at, such as a member's name.
    pub fn touch_all(&self) {
        lock(&self.written).clear();
        let listeners = &mut *lock(&self.listeners);
        for listener in listeners.by_device.values_mut().flatten() {
            listener.behind_since.get_or_insert(listeners.ticks);
        }
    }

    /// A page as JSON, which is at most one tick old.
    pub fn written(
        &self,
        page: Page,
        write: impl FnOnce() -> Result<Box<RawValue>>,
    ) -> Result<Arc<RawValue>> {
        // Held while writing, so that a change meanwhile removes what is written.
        let mut written = lock(&self.written);
        if let Some(json) = written.get(&page) {
            return Ok(Arc::clone(json));
        }
        let json = Arc::from(write()?);
        written.insert(page, Arc::clone(&json));
        Ok(json)
    }

    /// Tells those who have been behind the longest.
    pub fn spread_changes(&self) {
        let mut written = lock(&self.written);
        let Listeners { by_device, changed, ticks, .. } = &mut *lock(&self.listeners);
        *ticks += 1;
        let open = HashSet::<_>::from_iter(by_device.values().flatten().filter_map(|it| it.page));
        written.retain(|page, _| open.contains(page) && !changed.contains(page));

        let mut behind = Vec::new();
        for listener in by_device.values_mut().flatten() {
            if listener.page.is_some_and(|page| changed.contains(&page)) {
                listener.behind_since.get_or_insert(*ticks);
            }
            if listener.behind_since.is_some() {
                behind.push(listener);
            }
        }
        changed.clear();
        behind.sort_by_key(|listener| listener.behind_since);
        for listener in behind.into_iter().take(TOLD_A_TICK) {
            listener.behind_since = None;
            listener.signal.send_replace(());
        }
    }
}
