//! One shelf in several browsers, each with a token of its own.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLockWriteGuard};

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::Hall;
use crate::seating::salvage;
use crate::{BROWSERS_LIMIT, Device, Secret, TableError};

/// The most characters that are kept of what a browser calls itself.
const AGENT_LIMIT: usize = 200;

/// A browser that opens a shelf.
#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
#[non_exhaustive]
pub struct Browser {
    /// What it is signed out by.
    pub id: u32,
    /// What it called itself, as in a `User-Agent` header.
    pub agent: String,
    /// When it was added, in milliseconds since 1970.
    #[ts(type = "number")]
    pub added: i64,
    /// Whether it is the one that asks.
    pub is_this: bool,
}

impl Hall {
    /// The device whose shelf a token opens.
    pub fn device_of(&self, token: &Secret) -> Device {
        let shelf = self.shelf_of(token);
        if shelf == self.owners_shelf() { Device::OWNER } else { shelf }
    }

    /// The private key that lets another browser onto a token's shelf. It stays the same until a
    /// browser is signed out.
    pub fn shelf_key(&self, token: &Secret, agent: &str) -> Result<Secret, TableError> {
        self.services.require_disk_room(self.device_of(token))?;
        self.add_browser(token, self.shelf_of(token), agent)?;
        Ok(self.services.store.link_of(token)?)
    }

    /// A token for the shelf that `key` opens: the one given if it is on that shelf, or else a new
    /// one. The owner's token is the key to the owner's shelf.
    pub fn sign_in(&self, token: &Secret, key: &Secret, agent: &str) -> Result<Secret, TableError> {
        let owners = &self.services.owner_token;
        let shelf = if key == owners {
            Some(self.owners_shelf())
        } else {
            self.services.store.shelf_of_link(key)?
        };
        let Some(shelf) = shelf else { return self.sign_in_once(key, agent) };
        if self.shelf_of(token) == shelf && token != owners {
            return Ok(token.clone());
        }
        if key != owners && self.browsers_on(shelf, token)?.len() >= BROWSERS_LIMIT {
            return Err(TableError::TooManyBrowsers);
        }
        let token = Secret::fresh();
        self.add_browser(&token, shelf, agent)?;
        Ok(token)
    }

    /// The browsers on a token's shelf, oldest first; none if it has never been shared.
    pub fn browsers(&self, token: &Secret) -> Result<Vec<Browser>, TableError> {
        let browsers = self.browsers_on(self.shelf_of(token), token)?;
        Ok(browsers.into_iter().map(|(_, browser)| browser).collect())
    }

    /// Gives one browser of a token's shelf an empty one instead. That browser may have seen any
    /// key to the shelf, so all are cancelled. Signing it out again changes nothing.
    pub fn sign_out(&self, token: &Secret, id: u32) -> Result<(), TableError> {
        let browsers = self.browsers_on(self.shelf_of(token), token)?;
        let Some(&(leaving, _)) = browsers.iter().find(|(_, browser)| browser.id == id) else {
            return Ok(());
        };
        if browsers.len() == 1 {
            return Err(TableError::LastBrowser);
        }
        self.turn_out(leaving)
    }

    /// Signs out every browser of a shelf, the one that began it included.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn sign_out_all(&self, shelf: Device) -> Result<(), TableError> {
        let store = &self.services.store;
        store.add_browser(shelf, shelf, "")?;
        store.browsers(shelf, shelf)?.into_iter().try_for_each(|(token, _)| self.turn_out(token))
    }

    fn sign_in_once(&self, key: &Secret, agent: &str) -> Result<Secret, TableError> {
        let token = Secret::fresh();
        let agent = salvage(agent, AGENT_LIMIT);
        let shelf = self.services.store.claim_place(key, Device::of(&token), &agent)?;
        self.shelves_mut().insert(Device::of(&token), shelf.ok_or(TableError::BadLink)?);
        Ok(token)
    }

    fn turn_out(&self, token: Device) -> Result<(), TableError> {
        let empty = Device::of(&Secret::fresh());
        self.services.store.move_browser(token, empty)?;
        self.shelves_mut().insert(token, empty);
        Ok(())
    }

    fn shelf_of(&self, token: &Secret) -> Device {
        let own = Device::of(token);
        let shelves = self.shelves.read().unwrap_or_else(PoisonError::into_inner);
        shelves.get(&own).copied().unwrap_or(own)
    }

    /// It is named by the owner's token, so that a new token signs all its browsers out.
    fn owners_shelf(&self) -> Device {
        Device::of(&self.services.owner_token)
    }

    /// The owner's token is no browser, and cannot be signed out.
    fn browsers_on(
        &self,
        shelf: Device,
        asker: &Secret,
    ) -> Result<Vec<(Device, Browser)>, TableError> {
        let mut browsers = self.services.store.browsers(shelf, Device::of(asker))?;
        browsers.retain(|&(token, _)| token != self.owners_shelf());
        Ok(browsers)
    }

    fn add_browser(&self, token: &Secret, shelf: Device, agent: &str) -> Result<(), TableError> {
        let token = Device::of(token);
        self.services.store.add_browser(token, shelf, &salvage(agent, AGENT_LIMIT))?;
        self.shelves_mut().entry(token).or_insert(shelf);
        Ok(())
    }

    fn shelves_mut(&self) -> RwLockWriteGuard<'_, HashMap<Device, Device>> {
        self.shelves.write().unwrap_or_else(PoisonError::into_inner)
    }
}
