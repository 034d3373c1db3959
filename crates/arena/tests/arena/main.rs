//! Tournaments, their statistics, and the protocols.

#[cfg(unix)]
mod outsiders;
mod protocols;
mod referee;
mod statistics;
mod tournaments;

use std::collections::BTreeMap;
use std::num::NonZero;

use fogtable_arena::{Plan, Report, Tournament};

fn plan(game: &str, players: &[&str], games: u32) -> Plan {
    let rules = fogtable_catalog::find(game).unwrap().rules();
    Plan { games, ..Plan::new(&rules, players.iter().map(|text| text.parse().unwrap()).collect()) }
}

/// The report, and each game's record by the name of its file.
fn finish(tournament: Tournament, threads: usize) -> (Report, BTreeMap<String, String>) {
    let mut records = BTreeMap::new();
    let report = tournament.on_threads(NonZero::new(threads).unwrap()).run(|played, _| {
        assert_eq!(records.insert(played.file_name(), played.record()), None);
        Ok(())
    });
    (report.unwrap(), records)
}

fn play(plan: &Plan) -> (Report, BTreeMap<String, String>) {
    finish(Tournament::new(plan.clone()).unwrap(), 2)
}

fn json(report: &Report) -> String {
    serde_json::to_string(report).unwrap()
}
