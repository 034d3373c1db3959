//! One member's ratings, results and games.

use fogtable_table::Device;
use rusqlite::{Connection, Row, params};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use crate::limits::LIST;
use crate::sql::Sql;
use crate::{Club, ClubGame, Listed, Member, Membership, Rating, Result};

/// The most points on the graph of one rating.
const GRAPH_POINTS: u32 = 200;
const TALLY: &str =
    "sum(points = 1) AS wins, sum(points = 0.5) AS draws, sum(points = 0) AS losses";

/// All that other members know of one. Forfeits are left out of its results.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Profile {
    /// The member.
    pub membership: Membership,
    /// When they joined, in milliseconds since 1970.
    #[ts(type = "number")]
    pub joined: i64,
    /// For each game that they have played, the most played first.
    pub careers: Vec<Career>,
    /// Against the viewer, and then those whom they have met most.
    pub rivals: Vec<Rivalry>,
}

#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Career {
    pub game: String,
    pub rating: Rating,
    pub tally: Tally,
    /// The rating after each of the latest rated games, oldest first.
    pub graph: Vec<i32>,
}

#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Rivalry {
    pub opponent: Member,
    pub tally: Tally,
}

#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self { wins: row.get("wins")?, draws: row.get("draws")?, losses: row.get("losses")? })
    }
}

impl Club {
    /// A member's profile.
    pub fn profile(&self, viewer: Device, id: u32) -> Result<Profile> {
        let viewer = self.require_viewer(viewer)?;
        self.profile_for(viewer, id)
    }

    /// A member's finished games, latest first, after `skip`; perhaps only those against one `opponent`.
    pub fn games_of(
        &self,
        viewer: Device,
        id: u32,
        opponent: Option<u32>,
        skip: u32,
    ) -> Result<Listed<ClubGame>> {
        self.require_viewer(viewer)?;
        self.find_member(id)?;
        self.finished_games(id, opponent, Listed::<ClubGame>::ROWS, skip).map(Listed::of)
    }

    /// All that the club keeps about a member, as JSON, for that member alone.
    pub fn export_member(&self, caller: Device, id: u32) -> Result<String> {
        self.require_self(caller, id)?;
        let entered = "SELECT tournament FROM club_entries WHERE member = ?";
        let tournaments: Vec<u32> = self.read(|db| db.all(entered, [id], |row| row.get(0)))?;
        let data = json!({
            "profile": self.profile_for(None, id)?,
            "challenges": self.challenges_where("challenger = ?", Some(id))?,
            "tournaments": tournaments,
            "games_in_progress": self.games_in_play_of(id)?,
            "games": self.finished_games(id, None, u32::MAX, 0)?,
        });
        Ok(format!("{data:#}\n"))
    }

    fn profile_for(&self, viewer: Option<u32>, id: u32) -> Result<Profile> {
        let (membership, _) = self.find_member(id)?;
        let by_game = format!(
            "SELECT game, {TALLY} FROM club_results WHERE member = ? GROUP BY game ORDER BY count(*) DESC"
        );
        let by_opponent = format!(
            "SELECT opponent, {TALLY} FROM club_results WHERE member = ?
             GROUP BY opponent ORDER BY opponent IS ? DESC, count(*) DESC LIMIT {LIST}"
        );
        self.read(|db| {
            let rivalry = |row: &Row<'_>| {
                Ok(Rivalry {
                    opponent: Member::load(db, row.get("opponent")?)?,
                    tally: Tally::read(row)?,
                })
            };
            Ok(Profile {
                membership,
                joined: db.value("SELECT joined FROM club_members WHERE id = ?", [id])?,
                careers: db.all(&by_game, [id], |row| self.read_career(db, id, row))?,
                rivals: db.all(&by_opponent, params![id, viewer], rivalry)?,
            })
        })
    }

    fn read_career(&self, db: &Connection, member: u32, row: &Row<'_>) -> rusqlite::Result<Career> {
        let game: String = row.get("game")?;
        let latest = "SELECT CAST(round(rating) AS INTEGER) FROM club_results
                      WHERE member = ? AND game = ? AND rating IS NOT NULL ORDER BY ended DESC LIMIT ?";
        let mut graph = db.all(latest, params![member, game, GRAPH_POINTS], |row| row.get(0))?;
        graph.reverse();
        let rating = self.rating_in(db, member, &game)?.shown();
        Ok(Career { game, rating, tally: Tally::read(row)?, graph })
    }

    fn finished_games(
        &self,
        member: u32,
        opponent: Option<u32>,
        most: u32,
        skip: u32,
    ) -> Result<Vec<ClubGame>> {
        let find = "
            SELECT * FROM club_games WHERE first = ?1 AND ended IS NOT NULL AND second = coalesce(?2, second)
            UNION ALL
            SELECT * FROM club_games WHERE second = ?1 AND ended IS NOT NULL AND first = coalesce(?2, first)
            ORDER BY ended DESC LIMIT ?3 OFFSET ?4";
        let values = params![member, opponent, most, skip];
        self.read(|db| db.all(find, values, |row| ClubGame::read(db, row)))
    }
}
