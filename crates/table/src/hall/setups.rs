//! The set-ups that each device keeps under names.

use fogtable_records::setups::{self, Entry};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Hall;
use crate::seating::{plain_text, salvage};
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

impl Hall {
    /// A device's set-ups for a game, in the order of their names.
    pub fn setups(&self, device: Device, game: &str) -> Result<Vec<NamedSetup>, TableError> {
        Ok(self.services.store.setups(device, fogtable_catalog::find(game)?.id)?)
    }

    /// Keeps a legal set-up, in place of any with the same name.
    pub fn save_setup(
        &self,
        device: Device,
        game: &str,
        new: &NamedSetup,
    ) -> Result<(), TableError> {
        let listing = fogtable_catalog::find(game)?;
        let name = plain_text(&new.name, SETUP_NAME_LIMIT).filter(|name| !name.is_empty());
        let name = name.ok_or(TableError::BadSetupName)?;
        let setup = listing.rules().read_setup(&new.setup)?;
        self.services.store.save_setups(device, listing.id, |kept| {
            let has_room = kept.len() < SETUPS_LIMIT || kept.iter().any(|old| old.name == name);
            has_room.then(|| vec![NamedSetup { name, setup }]).ok_or(TableError::TooManySetups)
        })?
    }

    /// Deleting one that is not there changes nothing.
    pub fn delete_setup(&self, device: Device, game: &str, name: &str) -> Result<(), TableError> {
        Ok(self.services.store.delete_setup(device, fogtable_catalog::find(game)?.id, name)?)
    }

    /// A device's set-ups for a game, as a file.
    pub fn export_setups(&self, device: Device, game: &str) -> Result<String, TableError> {
        let entry = |NamedSetup { name, setup }| Entry { setup, name };
        let entries: Vec<Entry> = self.setups(device, game)?.into_iter().map(entry).collect();
        Ok(setups::write(&fogtable_catalog::find(game)?.rules(), &entries))
    }

    /// Adds all of a file's set-ups or none, and replaces nothing. Adding it again changes nothing.
    pub fn import_setups(&self, device: Device, game: &str, file: &[u8]) -> Result<(), TableError> {
        let listing = fogtable_catalog::find(game)?;
        let entries = setups::read(&listing.rules(), file)?;
        self.services.store.save_setups(device, listing.id, |kept| {
            let mut all = kept.to_vec();
            for entry in entries {
                all.extend(name_among(&all, entry));
                if all.len() > SETUPS_LIMIT {
                    return Err(TableError::TooManySetups);
                }
            }
            Ok(all.split_off(kept.len()))
        })?
    }
}

/// The entry under a name that is free, with a number if it needs one; none if it is there already.
fn name_among(kept: &[NamedSetup], Entry { setup, name }: Entry) -> Option<NamedSetup> {
    let numbered = |number: usize| {
        let suffix = if number > 1 { format!(" {number}") } else { String::new() };
        let stem = salvage(&name, SETUP_NAME_LIMIT - suffix.len());
        format!("{}{suffix}", if stem.is_empty() { "Imported" } else { &stem })
    };
    let holder = |name: &String| kept.iter().find(|old| old.name == *name);
    let name =
        (1..).map(numbered).find(|name| holder(name).is_none_or(|old| old.setup == setup))?;
    holder(&name).is_none().then_some(NamedSetup { name, setup })
}
