//! A tournament as files: its standings for a spreadsheet, and its games.

use std::io::{Cursor, Write};

use fogtable_table::{Device, TableError, Visitor};
use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::page::{Pairing, Pairings, Standing, Tournament};
use crate::{Club, Result};

/// Without it, Excel reads UTF-8 as another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [&str; 7] =
    ["Place", "Name", "Rating", "Points", "Buchholz", "Sonneborn-Berger", "Wins"];

impl Club {
    /// The standings as CSV, with a column for each round.
    pub fn standings_csv(&self, viewer: Device, id: u32) -> Result<Vec<u8>> {
        let tournament = self.tournament(viewer, id, None)?;
        let rounds = (1..=tournament.rounds.len()).map(|round| format!("Round {round}"));
        let headings = HEADINGS.map(String::from).into_iter().chain(rounds).collect();
        let rows = tournament.standings.iter().map(|standing| csv_row(&tournament, standing));
        // In quotes, a name stays whole also where a spreadsheet splits at semicolons.
        let mut format = csv::WriterBuilder::new();
        format.quote_style(csv::QuoteStyle::NonNumeric);
        let mut csv = format.from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in [headings].into_iter().chain(rows) {
            csv.write_record::<Vec<String>, _>(row).expect("memory takes it");
        }
        Ok(csv.into_inner().expect("memory takes it"))
    }

    /// A zip of the finished games. Of one whose secrets the viewer may not know, it holds only
    /// what a spectator was told during play.
    pub fn records_zip(&self, viewer: Device, id: u32) -> Result<Vec<u8>> {
        let tournament = self.tournament(viewer, id, None)?;
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (Pairings { games, .. }, round) in tournament.rounds.iter().zip(1..) {
            for (game, board) in games.iter().zip(1..).filter(|(game, _)| game.score.is_some()) {
                let (name, contents) = match self.file_of(game, viewer) {
                    Err(TableError::NoSuchGame) => continue,
                    file => file?,
                };
                let name = format!("round-{round:02}-board-{board:03}-{name}");
                zip.start_file(name, SimpleFileOptions::default()).expect("no two names are alike");
                zip.write_all(contents.as_bytes()).expect("memory takes it");
            }
        }
        Ok(zip.finish().expect("memory takes it").into_inner())
    }

    /// The table itself decides what the viewer may know.
    fn file_of(&self, game: &Pairing, device: Device) -> Result<(String, String), TableError> {
        let visitor = Visitor { device, watch_code: Some(game.watch_code.parse()?) };
        let table = self.hall.table(&game.id, visitor)?;
        let name = table.record_file_name()?;
        match table.record() {
            Err(TableError::Undisclosed) => {}
            record => return Ok((name, record?)),
        }
        let told = table.update(None, 0)?;
        let players = serde_json::Map::from_iter(
            told.places.into_iter().map(|it| (it.seat.into(), json!(it.name))),
        );
        let account = json!({
            "game": told.game,
            "options": told.options,
            "players": players,
            "result": told.result,
            "events": told.events,
        });
        Ok((name.replace(".txt", ".spectator.json"), format!("{account}\n")))
    }
}

fn csv_row(tournament: &Tournament, standing: &Standing) -> Vec<String> {
    let Standing { place, member, rating, merit, .. } = standing;
    let figures = [
        place.to_string(),
        as_text(member.name.as_deref().unwrap_or_default()),
        rating.to_string(),
        merit.points.to_string(),
        merit.buchholz.map(|buchholz| buchholz.to_string()).unwrap_or_default(),
        merit.sonneborn_berger.to_string(),
        merit.wins.to_string(),
    ];
    let results = tournament.rounds.iter().map(|round| tell_result(tournament, round, member.id));
    figures.into_iter().chain(results).collect()
}

/// "Won against Bob".
fn tell_result(tournament: &Tournament, round: &Pairings, member: u32) -> String {
    let Some(game) = round.games.iter().find(|game| game.players.contains(&member)) else {
        return if round.bye == Some(member) { "Bye".into() } else { String::new() };
    };
    let seat = usize::from(game.players[1] == member);
    let mut members = tournament.standings.iter().map(|standing| &standing.member);
    let opponent = members.find(|other| other.id == game.players[1 - seat]);
    let opponent = opponent.and_then(|it| it.name.as_deref()).unwrap_or("a former member");
    let verb = match game.score.map(|score| (score.points[seat], score.is_forfeit)) {
        None => "Playing",
        Some((1.0, false)) => "Won",
        Some((1.0, true)) => "Won by forfeit",
        Some((0.0, false)) => "Lost",
        Some((0.0, true)) => "Lost by forfeit",
        Some(_) => "Drew",
    };
    format!("{verb} against {opponent}")
}

/// A spreadsheet would take a name such as `=A1` for a formula, and `007` for a number.
fn as_text(name: &str) -> String {
    let is_plain = name.chars().next().is_none_or(char::is_alphabetic);
    if is_plain { name.to_owned() } else { format!("'{name}") }
}
