//! The browsers that share a shelf. Here a token and a shelf are both named by a token's hash.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, params};

use super::{Store, StoreError};
use crate::{Browser, Device, Secret};

impl Store {
    /// Each token with its shelf.
    pub(crate) fn shelves_of_browsers(&self) -> Result<HashMap<Device, Device>, StoreError> {
        self.read(|db| {
            let mut all = db.prepare("SELECT token, shelf FROM browsers")?;
            all.query_map([], |row| Ok((Device(row.get(0)?), Device(row.get(1)?))))?.collect()
        })
    }

    /// A shelf's browsers as `asker` is told of them, oldest first, each with its token.
    pub(crate) fn browsers(
        &self,
        shelf: Device,
        asker: Device,
    ) -> Result<Vec<(Device, Browser)>, StoreError> {
        self.read(|db| {
            let mut all =
                db.prepare_cached("SELECT * FROM browsers WHERE shelf = ? ORDER BY id")?;
            let browser = |row: &rusqlite::Row| {
                let token = Device(row.get("token")?);
                let browser = Browser {
                    id: row.get("id")?,
                    agent: row.get("agent")?,
                    added: row.get("added")?,
                    is_this: token == asker,
                };
                Ok((token, browser))
            };
            all.query_map([shelf.0], browser)?.collect()
        })
    }

    /// Adds a browser, unless it is there.
    pub(crate) fn add_browser(
        &self,
        token: Device,
        shelf: Device,
        agent: &str,
    ) -> Result<(), StoreError> {
        let add = "INSERT INTO browsers (token, shelf, agent, added) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET agent = ?3";
        self.write(|db| db.execute(add, params![token.0, shelf.0, agent, self.date()]).map(drop))
    }

    /// The link of a browser that has been added. It stays the same until it is cancelled.
    pub(crate) fn link_of(&self, token: &Secret) -> Result<Secret, StoreError> {
        self.write(|db| {
            let salt: String = db.query_row(
                "UPDATE browsers SET link_salt = coalesce(link_salt, ?) WHERE token = ?
                 RETURNING link_salt",
                params![Secret::fresh().reveal(), token.hash()],
                |row| row.get(0),
            )?;
            let link = token.derive(&salt);
            db.execute(
                "UPDATE browsers SET link = ? WHERE token = ?",
                [link.hash(), token.hash()],
            )?;
            Ok(link)
        })
    }

    pub(crate) fn shelf_of_link(&self, link: &Secret) -> Result<Option<Device>, StoreError> {
        let find = "SELECT shelf FROM browsers WHERE link = ? AND link_salt IS NOT NULL";
        self.read(|db| db.query_row(find, [link.hash()], |row| row.get(0).map(Device)).optional())
    }

    /// Gives a token the place that a link for one use has kept, and says on which shelf.
    pub(crate) fn claim_place(
        &self,
        link: &Secret,
        token: Device,
        agent: &str,
    ) -> Result<Option<Device>, StoreError> {
        let claim = "UPDATE browsers SET token = ?, agent = ?, added = ?, link = NULL
                     WHERE link = ? AND link_salt IS NULL RETURNING shelf";
        let values = params![token.0, agent, self.date(), link.hash()];
        self.write(|db| db.query_row(claim, values, |row| row.get(0).map(Device)).optional())
    }

    /// Keeps a place on a shelf for whoever first uses this link. It has no salt, as no token made it.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn keep_place(&self, link: &Secret, shelf: Device) -> Result<(), StoreError> {
        let keep =
            "INSERT INTO browsers (token, shelf, agent, added, link) VALUES (?, ?, '', ?, ?)";
        let values = params![Secret::fresh().hash(), shelf.0, self.date(), link.hash()];
        self.write(|db| db.execute(keep, values).map(drop))
    }

    /// Moves a browser to another shelf, and cancels every link to the one that it leaves.
    pub(crate) fn move_browser(&self, token: Device, to: Device) -> Result<(), StoreError> {
        self.write(|db| {
            let cancel = "UPDATE browsers SET link = NULL, link_salt = NULL
                          WHERE shelf = (SELECT shelf FROM browsers WHERE token = ?)";
            db.execute(cancel, [token.0])?;
            db.execute("UPDATE browsers SET shelf = ? WHERE token = ?", [to.0, token.0]).map(drop)
        })
    }
}
