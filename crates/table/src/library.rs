//! The set-ups that each device keeps under names.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use fogtable_catalog::Listing;
use fogtable_records::setups::{self, Entry};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::seating::{plain_text, salvage};
use crate::services::Services;
use crate::store::{Seal, StoredSetup};
use crate::{Device, SETUP_NAME_LIMIT, SETUPS_LIMIT, TableError};

/// A set-up that a device keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
pub struct NamedSetup {
    /// No other of that device and game has it.
    pub name: String,
    /// The words that follow `setup`.
    pub setup: String,
}

/// One device's named set-ups for one game.
///
/// Two people at one screen share a device. So what a seat of theirs saves is in no other
/// library until their game is over.
pub struct SetupLibrary {
    pub(crate) services: Arc<Services>,
    pub(crate) device: Device,
    pub(crate) listing: &'static Listing,
    pub(crate) seal: Option<Seal>,
}

impl SetupLibrary {
    /// The set-ups, in the order of their names.
    pub fn list(&self) -> Result<Vec<NamedSetup>, TableError> {
        // One of them may be the army of the game that is locked.
        if self.services.store.has_locked_seat(self.device)? {
            return Err(TableError::SetupsLocked);
        }
        let stored =
            self.services.store.setups(self.device, self.listing.id, self.seal.as_ref())?;
        let unsealed = |StoredSetup { name, setup }| Some(NamedSetup { name, setup: setup? });
        Ok(stored.into_iter().filter_map(unsealed).collect())
    }

    /// Keeps a legal set-up, in place of any in the list with the same name.
    pub fn save(&self, new: &NamedSetup) -> Result<(), TableError> {
        let name = plain_text(&new.name, SETUP_NAME_LIMIT).filter(|name| !name.is_empty());
        let name = name.ok_or(TableError::BadSetupName)?;
        let setup = setups::read_one(&self.listing.rules(), &new.setup)?;
        self.add(|names| {
            if names.0.get(&name).is_some_and(|old| old.as_ref().is_some_and(|old| *old != setup)) {
                names.0.remove(&name);
            }
            Vec::from_iter(names.give(Entry { setup, name }))
        })
    }

    /// Deletes a set-up. Deleting one that is not in the list changes nothing.
    pub fn delete(&self, name: &str) -> Result<(), TableError> {
        if self.list()?.iter().any(|listed| listed.name == name) {
            self.services.store.delete_setup(self.device, self.listing.id, name)?;
        }
        Ok(())
    }

    /// The list as a file.
    pub fn export(&self) -> Result<String, TableError> {
        let entry = |NamedSetup { name, setup }| Entry { setup, name };
        let entries: Vec<Entry> = self.list()?.into_iter().map(entry).collect();
        Ok(setups::write(&self.listing.rules(), &entries))
    }

    /// Adds all of a file's set-ups or none, and replaces nothing. Adding it again changes nothing.
    pub fn import(&self, file: &[u8]) -> Result<(), TableError> {
        self.add_entries(setups::read(&self.listing.rules(), file)?).map(drop)
    }

    /// The set-ups as entries, if all are legal.
    pub(crate) fn check(&self, setups: &[NamedSetup]) -> Result<Vec<Entry>, TableError> {
        let rules = self.listing.rules();
        let entry = |NamedSetup { name, setup }: &NamedSetup| {
            Ok(Entry { setup: rules.read_setup(setup)?, name: name.clone() })
        };
        setups.iter().map(entry).collect()
    }

    /// Says how many were new.
    pub(crate) fn add_entries(&self, mut entries: Vec<Entry>) -> Result<u32, TableError> {
        // Few are left after this, so the store is not kept waiting.
        let mut seen = HashSet::new();
        entries.retain(|entry| {
            seen.insert((salvage(&entry.name, SETUP_NAME_LIMIT), entry.setup.clone()))
        });
        if entries.len() > SETUPS_LIMIT {
            return Err(TableError::TooManySetups);
        }
        let mut added = 0;
        self.add(|names| {
            let new = entries.into_iter().filter_map(|entry| names.give(entry));
            new.inspect(|_| added += 1).collect()
        })?;
        Ok(added)
    }

    fn add(&self, choose: impl FnOnce(&mut Names) -> Vec<NamedSetup>) -> Result<(), TableError> {
        self.services.require_disk_room(self.device)?;
        let store = &self.services.store;
        store.save_setups(self.device, self.listing.id, self.seal.as_ref(), |stored| {
            let mut names = Names(stored.into_iter().map(|old| (old.name, old.setup)).collect());
            let chosen = choose(&mut names);
            (names.0.len() <= SETUPS_LIMIT).then_some(chosen).ok_or(TableError::TooManySetups)
        })?
    }
}

/// The names that are taken, each with its set-up unless that is under another's seal.
struct Names(HashMap<String, Option<String>>);

impl Names {
    /// The entry under a free name, with a number if it needs one; none if it is there already.
    fn give(&mut self, Entry { setup, name }: Entry) -> Option<NamedSetup> {
        let numbered = |number: usize| {
            let suffix = if number > 1 { format!(" {number}") } else { String::new() };
            let stem = salvage(&name, SETUP_NAME_LIMIT - suffix.len());
            format!("{}{suffix}", if stem.is_empty() { "Imported" } else { &stem })
        };
        let fits = |name: &String| self.0.get(name).is_none_or(|old| old.as_ref() == Some(&setup));
        let name = (1..).map(numbered).find(fits)?;
        let is_new = self.0.insert(name.clone(), Some(setup.clone())).is_none();
        is_new.then_some(NamedSetup { name, setup })
    }
}
