//! Joining and leaving, and what the host can do about a member.

use fogtable_rules::Seat;
use fogtable_table::annex::plain_text;
use fogtable_table::{Device, NAME_LIMIT, Secret, TableError};
use rusqlite::{Connection, params};
use schemars::JsonSchema;
use serde::Deserialize;
use ts_rs::TS;

use crate::error::require;
use crate::settings::require_host;
use crate::sql::Sql;
use crate::{Admission, Club, ClubError, Member, Picture, Result, limits};

/// What a guest says to join.
#[derive(Debug, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "club.ts")]
pub struct Application {
    /// No other member's may look like it.
    pub name: String,
    /// Who stands for the member.
    pub picture: Picture,
    /// The end of the host's link, if the club needs one.
    #[ts(optional)]
    pub invitation: Option<String>,
}

/// What is to change about a member. A member may change only their own picture.
#[derive(Debug, Default, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "club.ts", optional_fields)]
#[allow(missing_docs, reason = "the names say it")]
pub struct MemberChange {
    pub name: Option<String>,
    pub picture: Option<Picture>,
    pub is_suspended: Option<bool>,
}

impl Club {
    /// Makes `device`'s shelf a member. Joining again under the same name changes nothing.
    pub fn join(&self, device: Device, application: &Application) -> Result<Member> {
        let _change = self.begin_change();
        let admission = self.require_open()?.admission;
        let name = member_name(&application.name)?;
        if let Some(known) = self.membership_of(device)? {
            require(!known.is_suspended, ClubError::Suspended)?;
            require(known.member.name.as_ref() == Some(&name), ClubError::AlreadyMember)?;
            return Ok(known.member);
        }
        let shown = application.invitation.as_ref().and_then(|code| code.parse().ok());
        let is_invited = device == Device::OWNER || shown == Some(self.invitation(Device::OWNER)?);
        require(admission == Admission::Open || is_invited, ClubError::NotInvited)?;
        let count: u32 = self.read(|db| db.value("SELECT count(device) FROM club_members", []))?;
        require(count < limits::MEMBERS, ClubError::ClubFull)?;
        self.require_free_name(&name, None)?;
        self.annex().require_disk_room(device)?;

        let add = "INSERT INTO club_members (device, name, name_key, picture, joined)
                   VALUES (?, ?, ?, ?, ?) RETURNING id";
        let picture = application.picture;
        let row =
            params![device, name, name_key(&name), <&str>::from(picture), self.annex().date()];
        let id = self.write(|db| db.value(add, row))?;
        Ok(Member { id, name: Some(name), picture })
    }

    /// Changes a member's picture; or, for the host, also renames, suspends or restores them.
    pub fn change_member(&self, caller: Device, id: u32, change: &MemberChange) -> Result<()> {
        let _change = self.begin_change();
        let own_id = self.require_viewer(caller)?;
        if change.name.is_some() || change.is_suspended.is_some() {
            require_host(caller)?;
        }
        require(own_id == Some(id) || caller == Device::OWNER, ClubError::NotYours)?;
        self.find_member(id)?;
        let name = change.name.as_deref().map(member_name).transpose()?;
        if let Some(name) = &name {
            self.require_free_name(name, Some(id))?;
        }
        let update =
            "UPDATE club_members SET name = coalesce(?, name), name_key = coalesce(?, name_key),
                          picture = coalesce(?, picture), is_suspended = coalesce(?, is_suspended)
                      WHERE id = ?";
        let picture = change.picture.map(<&str>::from);
        let values = params![name, name.as_deref().map(name_key), picture, change.is_suspended, id];
        self.write(|db| {
            db.run(update, values)?;
            if change.is_suspended == Some(true) { stand_down(db, id) } else { Ok(()) }
        })?;
        self.audience.touch_all();
        Ok(())
    }

    /// Takes a member out of the club, at their own wish or the host's. They resign their games in
    /// progress, and lose their name and ratings. Their shelf stays theirs.
    pub fn remove_member(&self, caller: Device, id: u32) -> Result<()> {
        let _change = self.begin_change();
        self.require_self_or_host(caller, id)?;
        self.find_member(id)?;
        for game in self.games_in_play_of(id)? {
            let seat = if game.players[0].id == id { Seat::First } else { Seat::Second };
            match self.annex().resign(&game.id, seat) {
                Ok(()) | Err(TableError::NoSuchGame) => self.count_game(&game.id)?,
                Err(error) => return Err(error.into()),
            }
        }
        self.write(|db| {
            stand_down(db, id)?;
            db.run("DELETE FROM club_ratings WHERE member = ?", [id])?;
            let forget =
                "UPDATE club_members SET device = NULL, name = NULL, name_key = NULL WHERE id = ?";
            db.run(forget, [id])
        })?;
        self.audience.touch_all();
        Ok(())
    }

    /// A key that lets one browser onto a locked-out member's shelf. All their browsers are signed
    /// out, and each of their games in progress waits for the opponent's consent.
    pub fn recover_member(&self, host: Device, id: u32) -> Result<Secret> {
        require_host(host)?;
        let _change = self.begin_change();
        let (_, shelf) = self.find_member(id)?;
        require(shelf != Device::OWNER, ClubError::HostsShelf)?;
        Ok(self.annex().reissue(shelf)?)
    }

    /// It holds for a suspended member too, and in a closed club.
    pub(crate) fn require_self(&self, caller: Device, id: u32) -> Result<()> {
        let own = self.membership_of(caller)?.ok_or(ClubError::NotMember)?;
        require(own.member.id == id, ClubError::NotYours)
    }

    fn require_self_or_host(&self, caller: Device, id: u32) -> Result<()> {
        if caller == Device::OWNER { Ok(()) } else { self.require_self(caller, id) }
    }

    fn require_free_name(&self, name: &str, owner: Option<u32>) -> Result<()> {
        let count = "SELECT count(*) FROM club_members WHERE name_key = ? AND id IS NOT ?";
        let is_taken: bool = self.read(|db| db.value(count, params![name_key(name), owner]))?;
        require(!is_taken, ClubError::NameTaken)
    }
}

/// Withdraws a member from every challenge and unfinished tournament.
fn stand_down(db: &Connection, member: u32) -> rusqlite::Result<()> {
    db.run("DELETE FROM club_challenges WHERE challenger = ?1 OR opponent = ?1", [member])?;
    let unfinished = "SELECT id FROM club_tournaments WHERE NOT is_over";
    for tournament in db.all(unfinished, [], |row| row.get(0))? {
        crate::tournament::withdraw(db, tournament, member)?;
    }
    Ok(())
}

fn member_name(text: &str) -> Result<String> {
    let name = plain_text(text, NAME_LIMIT).filter(|name| !name_key(name).is_empty());
    name.ok_or(ClubError::BadMemberName)
}

/// What two names that look alike have in common.
pub(crate) fn name_key(name: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(name, "").to_ascii_lowercase();
    ascii.chars().filter(char::is_ascii_alphanumeric).collect()
}
