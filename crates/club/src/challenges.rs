//! Offers of a game, to anyone or to one member.

use fogtable_catalog::fresh_seed;
use fogtable_rules::Seat;
use fogtable_table::Device;
use rusqlite::{Connection, Row, params};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::require;
use crate::games::{NewGame, Occasion};
use crate::limits::{CHALLENGE_DAYS, CHALLENGES_EACH, LIST};
use crate::sql::{Json, Sql};
use crate::{Club, ClubError, Conditions, Member, Page, Rating, Result};

const DAY: i64 = 24 * 60 * 60 * 1000;

/// A challenge, as its member posts it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "club.ts")]
pub struct NewChallenge {
    /// What is to be played.
    pub conditions: Conditions,
    /// The one member who may take it. With none, anyone may.
    pub opponent: Option<u32>,
    /// The challenger's seat. With none, lots are drawn.
    pub seat: Option<String>,
    /// Whether the game is hidden from the lobby, so that other members cannot watch.
    #[serde(default)]
    pub is_private: bool,
}

/// A challenge that stands.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Challenge {
    /// What it is taken by.
    pub id: u32,
    /// Who has posted it.
    pub challenger: Member,
    /// The challenger's, in that game.
    pub rating: Rating,
    /// Whether the challenger has a page open.
    pub is_here: bool,
    /// The one member who may take it, if it is not for anyone.
    pub opponent: Option<Member>,
    /// What was posted.
    pub posting: NewChallenge,
}

impl Club {
    /// Posts a challenge, and gives its id. Posting the same again gives the same one.
    pub fn post_challenge(&self, device: Device, new: &NewChallenge) -> Result<u32> {
        let _change = self.begin_change();
        let challenger = self.require_member(device)?;
        let posting = Json(self.checked_challenge(challenger, new)?);
        let own = self.challenges_where("challenger = ?", Some(challenger))?;
        if let Some(same) = own.iter().find(|challenge| challenge.posting == posting.0) {
            return Ok(same.id);
        }
        require(own.len() < CHALLENGES_EACH as usize, ClubError::TooManyChallenges)?;
        self.annex().require_room_to_play(device)?;
        let add = "INSERT INTO club_challenges VALUES (NULL, ?, ?, ?, ?) RETURNING id";
        let id = self.write(|db| {
            db.run("DELETE FROM club_challenges WHERE posted < ?", [self.oldest_standing()])?;
            db.value(add, params![challenger, new.opponent, posting, self.annex().date()])
        })?;
        self.audience.touch(Page::Lobby);
        self.notify(new.opponent.into_iter().chain([challenger]));
        Ok(id)
    }

    /// Withdraws a challenge, or declines it; the host may remove any. Doing so again changes nothing.
    pub fn cancel_challenge(&self, device: Device, id: u32) -> Result<()> {
        let _change = self.begin_change();
        let member = self.require_viewer(device)?;
        let Some(challenge) = self.challenge(id)? else { return Ok(()) };
        let parties = [Some(challenge.challenger.id), challenge.posting.opponent];
        let is_party = member.is_some() && parties.contains(&member);
        require(is_party || device == Device::OWNER, ClubError::NotYours)?;
        self.write(|db| db.run("DELETE FROM club_challenges WHERE id = ?", [id]))?;
        self.audience.touch(Page::Lobby);
        self.notify(parties.into_iter().flatten());
        Ok(())
    }

    /// Takes a challenge, unless another member was first, and gives its game's id. It is safe to repeat.
    pub fn take_challenge(&self, device: Device, id: u32) -> Result<String> {
        let _change = self.begin_change();
        let taker = self.require_member(device)?;
        let Some(Challenge { challenger, posting, .. }) = self.challenge(id)? else {
            let find = "SELECT id FROM club_games WHERE challenge = ?1 AND ?2 IN (first, second)";
            let taken = self.read(|db| db.first(find, [id, taker], |row| row.get(0)))?;
            return taken.ok_or(ClubError::ChallengeGone);
        };
        require(challenger.id != taker, ClubError::OwnChallenge)?;
        require(posting.opponent.is_none_or(|opponent| opponent == taker), ClubError::NotYours)?;
        self.annex().require_room_to_play(device)?;
        let (_, challengers_shelf) = self.find_member(challenger.id)?;
        self.annex().require_room_to_play(challengers_shelf).or(Err(ClubError::OpponentFull))?;

        let rules = posting.conditions.rules()?;
        let challenger_is_first = match &posting.seat {
            Some(seat) => rules.listing().seat(seat)? == Seat::First,
            None => fresh_seed().is_multiple_of(2),
        };
        let players =
            if challenger_is_first { [challenger.id, taker] } else { [taker, challenger.id] };
        let occasion = Occasion::Challenge { id, is_private: posting.is_private };
        let new = NewGame { conditions: &posting.conditions, rules: &rules, players, occasion };
        let (game, let_down) = self.write(|db| {
            db.run("DELETE FROM club_challenges WHERE id = ?", [id])?;
            let is_live = posting.conditions.is_live();
            let let_down = if is_live { withdraw_live(db, players)? } else { Vec::new() };
            Ok((self.add_game(db, &new)?, let_down))
        })?;
        self.audience.touch(Page::Lobby);
        self.notify(let_down.into_iter().flatten().chain(players));
        Ok(game)
    }

    /// The latest challenges that meet an SQL `condition` with one parameter.
    pub(crate) fn challenges_where(
        &self,
        condition: &str,
        parameter: Option<u32>,
    ) -> Result<Vec<Challenge>> {
        let find = format!(
            "SELECT * FROM club_challenges WHERE ({condition}) AND posted >= ?2 ORDER BY id DESC LIMIT {LIST}"
        );
        let values = params![parameter, self.oldest_standing()];
        self.read(|db| db.all(&find, values, |row| self.read_challenge(db, row)))
    }

    fn challenge(&self, id: u32) -> Result<Option<Challenge>> {
        Ok(self.challenges_where("id = ?", Some(id))?.pop())
    }

    fn read_challenge(&self, db: &Connection, row: &Row<'_>) -> rusqlite::Result<Challenge> {
        let Json::<NewChallenge>(posting) = row.get("posting")?;
        let challenger = Member::load(db, row.get("challenger")?)?;
        Ok(Challenge {
            id: row.get("id")?,
            rating: self.rating_in(db, challenger.id, &posting.conditions.game)?.shown(),
            is_here: self.audience.has_member(challenger.id),
            opponent: posting.opponent.map(|id| Member::load(db, id)).transpose()?,
            challenger,
            posting,
        })
    }

    fn checked_challenge(&self, challenger: u32, new: &NewChallenge) -> Result<NewChallenge> {
        let conditions = new.conditions.checked()?;
        require(!conditions.is_rated || new.seat.is_none(), ClubError::RatedByLot)?;
        if let Some(seat) = &new.seat {
            conditions.rules()?.listing().seat(seat)?;
        }
        if let Some(opponent) = new.opponent {
            require(opponent != challenger, ClubError::OwnChallenge)?;
            require(!self.find_member(opponent)?.0.is_suspended, ClubError::NoSuchMember)?;
        }
        Ok(NewChallenge { conditions, ..new.clone() })
    }

    fn oldest_standing(&self) -> i64 {
        self.annex().date() - CHALLENGE_DAYS * DAY
    }
}

/// Nobody can play two live games at once. Gives whom each withdrawn challenge was for.
fn withdraw_live(db: &Connection, players: [u32; 2]) -> rusqlite::Result<Vec<Option<u32>>> {
    let withdraw = "DELETE FROM club_challenges WHERE challenger IN (?, ?)
                        AND posting ->> '$.conditions.terms.clock.kind' = 'increment'
                    RETURNING opponent";
    db.all(withdraw, players, |row| row.get(0))
}
