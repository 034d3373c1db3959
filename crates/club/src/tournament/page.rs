//! A tournament as it is shown.

use fogtable_table::{Device, Secret};
use rusqlite::{Connection, Row};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::crosstable::Crosstable;
use super::standings::{Merit, Placing, standings};
use super::{Format, Plan};
use crate::sql::{Json, Sql};
use crate::{Club, ClubError, Member, Result, Score, limits};

/// How many finished tournaments the lobby lists.
const FINISHED_LISTED: u32 = 10;

/// A tournament in a few words.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Heading {
    pub id: u32,
    pub plan: Plan,
    /// None for a host who is no member.
    pub director: Option<Member>,
    pub phase: Phase,
    /// The latest that has been paired, from 1.
    pub round: u32,
    /// During a break, when it ends, in milliseconds since 1970.
    #[ts(type = "number | null")]
    pub next_round: Option<i64>,
    /// How many have entered.
    pub players: u32,
    /// Whether there is a round still to be paired.
    pub takes_entries: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "club.ts")]
pub enum Phase {
    Entering,
    Playing,
    Over,
}

/// A tournament, with its standings and every round so far.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Tournament {
    /// What it is, and how far it has come.
    pub heading: Heading,
    /// The best first.
    pub standings: Vec<Standing>,
    /// Oldest first.
    pub rounds: Vec<Pairings>,
}

#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Standing {
    /// From 1. Those of equal merit share one.
    pub place: usize,
    pub member: Member,
    /// At the time of entry.
    pub rating: i32,
    /// False for one who has withdrawn, or did not come to a game.
    pub is_playing: bool,
    pub merit: Merit,
}

#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Pairings {
    pub games: Vec<Pairing>,
    /// The id of the member who has a point without a game.
    pub bye: Option<u32>,
}

#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Pairing {
    /// The table's id.
    pub id: String,
    pub watch_code: String,
    /// The members' ids, in the order of the seats.
    pub players: [u32; 2],
    pub score: Option<Score>,
}

impl Heading {
    fn read(db: &Connection, row: &Row<'_>) -> rusqlite::Result<Self> {
        let id = row.get("id")?;
        let Json::<Plan>(plan) = row.get("plan")?;
        let round = row.get("round")?;
        let director: Option<u32> = row.get("director")?;
        let phase = match round {
            _ if row.get("is_over")? => Phase::Over,
            0 => Phase::Entering,
            _ => Phase::Playing,
        };
        let is_last_round =
            matches!(plan.format, Format::Swiss { rounds } if round >= u32::from(rounds));
        Ok(Self {
            id,
            plan,
            director: director.map(|id| Member::load(db, id)).transpose()?,
            phase,
            round,
            next_round: row.get("next_round")?,
            players: db.value("SELECT count(*) FROM club_entries WHERE tournament = ?", [id])?,
            takes_entries: phase != Phase::Over && !is_last_round,
        })
    }

    pub(super) fn director_id(&self) -> Option<u32> {
        self.director.as_ref().map(|director| director.id)
    }
}

impl Club {
    /// A tournament, for a member, the host, or anyone with its `watch_code`.
    pub fn tournament(
        &self,
        viewer: Device,
        id: u32,
        watch_code: Option<&Secret>,
    ) -> Result<Tournament> {
        self.require_onlooker(viewer, id, watch_code)?;
        self.read_tournament(id)
    }

    pub(crate) fn read_tournament(&self, id: u32) -> Result<Tournament> {
        let tournament = self.read(|db| {
            // One snapshot, so that a round cannot begin between two of its queries.
            let snapshot = db.unchecked_transaction()?;
            find_heading(&snapshot, id)?.map(|heading| read_all(&snapshot, heading)).transpose()
        })?;
        tournament.ok_or(ClubError::NoSuchTournament)
    }

    pub(super) fn heading(&self, id: u32) -> Result<Heading> {
        self.read(|db| find_heading(db, id))?.ok_or(ClubError::NoSuchTournament)
    }

    /// All that are unfinished, and then the latest others.
    pub(crate) fn latest_tournaments(&self) -> Result<Vec<Heading>> {
        let find = "SELECT * FROM club_tournaments WHERE is_over = ? ORDER BY id DESC LIMIT ?";
        self.read(|db| {
            let mut headings =
                db.all(find, [0, limits::TOURNAMENTS], |row| Heading::read(db, row))?;
            headings.extend(db.all(find, [1, FINISHED_LISTED], |row| Heading::read(db, row))?);
            Ok(headings)
        })
    }
}

fn find_heading(db: &Connection, id: u32) -> rusqlite::Result<Option<Heading>> {
    db.first("SELECT * FROM club_tournaments WHERE id = ?", [id], |row| Heading::read(db, row))
}

fn read_all(db: &Connection, heading: Heading) -> rusqlite::Result<Tournament> {
    let table = Crosstable::load(db, heading.id, heading.plan.format, heading.round)?;
    let standing = |Placing { player, place, merit }| {
        let entrant = table.entrants[player];
        let member = Member::load(db, entrant.member)?;
        Ok(Standing {
            place,
            member,
            rating: entrant.rating,
            is_playing: entrant.is_playing,
            merit,
        })
    };
    let standings = standings(&table).into_iter().map(standing).collect::<rusqlite::Result<_>>()?;

    let byes =
        table.rounds.iter().map(|round| round.bye.map(|player| table.entrants[player].member));
    let mut rounds = Vec::from_iter(byes.map(|bye| Pairings { games: Vec::new(), bye }));
    db.all("SELECT * FROM club_games WHERE tournament = ? ORDER BY rowid", [heading.id], |row| {
        let round: u32 = row.get("round")?;
        rounds[round as usize - 1].games.push(Pairing {
            id: row.get("id")?,
            watch_code: row.get("watch_code")?,
            players: [row.get("first")?, row.get("second")?],
            score: Score::read(row)?,
        });
        Ok(())
    })?;
    Ok(Tournament { heading, standings, rounds })
}
