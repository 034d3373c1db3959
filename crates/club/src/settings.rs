//! Opening and closing the club, and who may come in.

use fogtable_table::annex::plain_text;
use fogtable_table::{Device, Secret};
use rusqlite::params;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::require;
use crate::sql::{Json, Sql};
use crate::{Club, ClubError, Membership, Result, limits};

/// The version of `schema.sql`.
const VERSION: u32 = 1;

/// What the host decides about the club.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Settings {
    /// What the club is called.
    pub name: String,
    /// Who may join.
    pub admission: Admission,
}

/// Who may join a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "club.ts")]
pub enum Admission {
    /// Anyone who can reach the table.
    Open,
    /// Anyone who has the host's link.
    Invitation,
    /// Nobody, and members cannot come in either. All is kept, and games in progress go on.
    Closed,
}

/// What any device is told of the club.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Door {
    /// None, if the host has never opened it.
    pub settings: Option<Settings>,
    /// None for a guest.
    pub membership: Option<Membership>,
    /// Whether this device is the table's owner.
    pub is_host: bool,
}

impl Club {
    /// How the club stands for `device`.
    pub fn door(&self, device: Device) -> Result<Door> {
        let settings = self.settings()?;
        let membership = self.membership_of(device)?;
        Ok(Door { settings, membership, is_host: device == Device::OWNER })
    }

    /// Opens the club, changes it or closes it.
    pub fn configure(&self, host: Device, settings: &Settings) -> Result<()> {
        require_host(host)?;
        let settings = Json(Settings { name: title(&settings.name)?, ..*settings });
        let _change = self.begin_change();
        let is_new = self.settings()?.is_none();
        self.write(|db| {
            if !is_new {
                return db.run("UPDATE club SET settings = ?", [settings]);
            }
            db.execute_batch(include_str!("schema.sql"))?;
            let row = params![VERSION, settings, Secret::fresh().reveal().to_owned()];
            db.run("INSERT INTO club VALUES (?, ?, ?)", row)
        })?;
        self.audience.touch_all();
        Ok(())
    }

    /// The code that lets anyone join, until the host renews it.
    pub fn invitation(&self, host: Device) -> Result<Secret> {
        require_host(host)?;
        self.require_open()?;
        let code: String = self.read(|db| db.value("SELECT invitation FROM club", []))?;
        Ok(code.parse()?)
    }

    /// Cancels the invitation, and gives a new one.
    pub fn renew_invitation(&self, host: Device) -> Result<Secret> {
        require_host(host)?;
        self.require_open()?;
        let code = Secret::fresh();
        self.write(|db| db.run("UPDATE club SET invitation = ?", [code.reveal()]))?;
        Ok(code)
    }

    /// None, while the club has no tables.
    pub(crate) fn settings(&self) -> Result<Option<Settings>> {
        let version: Option<u32> = self.read(|db| {
            let exists = db.value("SELECT count(*) FROM sqlite_schema WHERE name = 'club'", [])?;
            if exists { db.value("SELECT version FROM club", []) } else { Ok(None) }
        })?;
        let Some(version) = version else { return Ok(None) };
        require(version <= VERSION, ClubError::ClubNewer)?;
        let Json(settings) = self.read(|db| db.value("SELECT settings FROM club", []))?;
        Ok(Some(settings))
    }

    pub(crate) fn require_open(&self) -> Result<Settings> {
        self.settings()?.filter(|it| it.admission != Admission::Closed).ok_or(ClubError::NoClub)
    }
}

pub(crate) fn require_host(device: Device) -> Result<()> {
    require(device == Device::OWNER, ClubError::NotHost)
}

/// The name of the club or of a tournament, as it is kept.
pub(crate) fn title(text: &str) -> Result<String> {
    plain_text(text, limits::TITLE).filter(|title| !title.is_empty()).ok_or(ClubError::BadTitle)
}
