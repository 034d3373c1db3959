use std::io::{Cursor, Read};
use std::time::Duration;

use fogtable_club::{Format, Plan, limits};
use serde_json::Value;

use super::*;

fn plan(game: &str, format: Format) -> Plan {
    Plan { name: "Winter Cup".into(), conditions: conditions(game, true), format, break_seconds: 0 }
}

impl Clubhouse {
    fn start(&self, plan: &Plan, players: &[Person]) -> u32 {
        let id = self.club.plan_tournament(HOST, plan).unwrap();
        players.iter().for_each(|player| self.club.enter_tournament(player.device, id).unwrap());
        self.club.start_tournament(HOST, id).unwrap();
        id
    }

    fn page(&self, id: u32) -> Value {
        serde_json::to_value(self.club.tournament(HOST, id, None).unwrap()).unwrap()
    }

    /// The member who joined first wins each game of the current round.
    fn play_round(&self, id: u32, people: &[Person]) {
        let round = self.club.tournament(HOST, id, None).unwrap().rounds.pop().unwrap();
        for mut game in round.games.into_iter().filter(|game| game.score.is_none()) {
            game.players.sort_unstable();
            self.win(
                &game.id,
                game.players.map(|id| people.iter().find(|it| it.id == id).unwrap()),
            );
        }
    }

    fn points(&self, id: u32) -> Vec<(u32, f64)> {
        let standings = self.club.tournament(HOST, id, None).unwrap().standings;
        standings.iter().map(|it| (it.member.id, it.merit.points)).collect()
    }
}

#[test]
fn a_round_robin_runs_to_its_winner_through_a_restart_in_every_round() {
    let mut house = Clubhouse::open();
    let people = house.members(["Ann", "Bob", "Cy", "Di"]);
    let id = house.start(&plan("four", Format::RoundRobin), &people);
    house.club.start_tournament(HOST, id).unwrap();
    for round in 1..=3 {
        assert_eq!(house.page(id)["heading"]["round"], round);
        house.play_round(id, &people);
        house = house.restarted();
        house.club.tick().unwrap();
        house.club.tick().unwrap();
    }
    assert_eq!(house.page(id)["heading"]["phase"], "over");
    assert_eq!(house.points(id), [(1, 3.0), (2, 2.0), (3, 1.0), (4, 0.0)]);
    assert!(house.ratings("four").iter().all(|&(.., games)| games == 3));
    assert_eq!(code(house.club.enter_tournament(people[0].device, id)), "entries_closed");
}

#[test]
fn a_swiss_copes_with_an_absence_a_return_a_late_entry_and_a_withdrawal() {
    let house = Clubhouse::open();
    let people = house.members(["Ann", "Bob", "Cy", "Di", "Ed"]);
    let [ann, bob, cy, di, ed] = &people;
    let id = house.start(&plan("duel", Format::Swiss { rounds: 3 }), &people[..4]);
    let in_round = |round: usize| {
        let pairings = house.club.tournament(HOST, id, None).unwrap().rounds.remove(round - 1);
        let mut ids =
            Vec::from_iter(pairings.games.iter().flat_map(|game| game.players).chain(pairings.bye));
        ids.sort_unstable();
        ids
    };
    // Ann sets up and Cy does not. Bob and Di both stay away.
    let (table, seat) = house.seat(&house.club.notices(ann.device).unwrap().games[0].id, ann);
    table.act(seat, 0, &table.propose(seat, None).unwrap()).unwrap();
    house.club.enter_tournament(ed.device, id).unwrap();
    house.hall.pass_time(Duration::from_secs(301)).unwrap();
    house.club.tick().unwrap();
    assert_eq!(house.points(id)[0], (ann.id, 1.0));
    assert!(house.points(id).contains(&(cy.id, 0.0)));
    assert_eq!(in_round(2), [ann.id, ed.id]);
    assert_eq!(house.ratings("duel"), []);

    house.club.enter_tournament(bob.device, id).unwrap();
    house.club.enter_tournament(di.device, id).unwrap();
    house.club.withdraw_from_tournament(ed.device, id, ed.id).unwrap();
    house.play_round(id, &people);
    house.club.tick().unwrap();
    assert_eq!(in_round(3), [ann.id, bob.id, di.id]);
}

#[test]
fn a_break_holds_the_next_round_but_not_the_end() {
    let house = Clubhouse::open();
    let people = house.members(["Ann", "Bob", "Cy", "Di"]);
    for (rounds, phase) in [(2, "playing"), (1, "over")] {
        let id = house
            .start(&Plan { break_seconds: 600, ..plan("four", Format::Swiss { rounds }) }, &people);
        house.play_round(id, &people);
        house.club.tick().unwrap();
        house.club.tick().unwrap();
        let heading = &house.page(id)["heading"];
        assert_eq!(json!([heading["round"], heading["phase"]]), json!([1, phase]));
        assert_eq!(heading["next_round"].is_number(), rounds == 2);
    }
}

#[test]
fn a_plan_needs_a_clock_and_players_and_stays_within_the_limits() {
    let house = Clubhouse::open();
    let [ann] = house.members(["Ann"]);
    let post = |plan: &Plan| house.club.plan_tournament(ann.device, plan);
    let mut untimed = plan("four", Format::RoundRobin);
    untimed.conditions.terms.clock = None;
    for bad in [
        untimed,
        plan("four", Format::Swiss { rounds: 0 }),
        plan("four", Format::Swiss { rounds: 16 }),
    ] {
        assert_eq!(code(post(&bad)), "bad_plan");
    }
    let [id, again, ..] =
        ["four", "four", "fox", "duel"].map(|game| post(&plan(game, Format::RoundRobin)).unwrap());
    assert_eq!(id, again);
    assert_eq!(code(post(&plan("classic", Format::RoundRobin))), "too_many_tournaments");
    assert_eq!(code(house.club.start_tournament(ann.device, id)), "too_few_players");
    for number in 0..limits::ROUND_ROBIN_PLAYERS {
        house
            .club
            .enter_tournament(house.apply(&format!("P{number}"), None).unwrap().device, id)
            .unwrap();
    }
    assert_eq!(code(house.club.enter_tournament(ann.device, id)), "tournament_full");
    house.club.end_tournament(ann.device, id).unwrap();
    assert_eq!(code(house.club.tournament(ann.device, id, None)), "no_such_tournament");
}

#[test]
fn names_stay_text_in_the_csv_and_set_ups_stay_out_of_the_zip() {
    let house = Clubhouse::open();
    let people = house.members(["=HYPERLINK(\"x\")", "Bob; Jr, 2nd", "007"]);
    let id = house.start(&plan("classic", Format::RoundRobin), &people);
    for _ in 0..3 {
        house.play_round(id, &people);
        house.club.tick().unwrap();
    }
    let csv = house.club.standings_csv(HOST, id).unwrap();
    let rows: Vec<Vec<String>> =
        csv::Reader::from_reader(&csv[..]).deserialize().map(Result::unwrap).collect();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row[1])),
        ["'=HYPERLINK(\"x\")", "Bob; Jr, 2nd", "'007"]
    );
    assert!(rows[0].contains(&"Won against 007".to_owned()), "{rows:?}");

    let files_for = |device| {
        let mut zip =
            zip::ZipArchive::new(Cursor::new(house.club.records_zip(device, id).unwrap())).unwrap();
        Vec::from_iter((0..zip.len()).map(|number| {
            let mut text = String::new();
            zip.by_index(number).unwrap().read_to_string(&mut text).unwrap();
            text
        }))
    };
    let (records, accounts): (Vec<_>, Vec<_>) = files_for(people[0].device)
        .into_iter()
        .partition(|text| text.starts_with("fogtable record"));
    assert_eq!([records.len(), accounts.len()], [2, 1]);
    let armies = records
        .iter()
        .flat_map(|record| record.lines().filter_map(|line| line.split_once("setup ")));
    let hosts = files_for(HOST).concat();
    assert_eq!(hosts.matches("\"events\"").count(), 3);
    assert_eq!(armies.filter(|(_, army)| !hosts.contains(&army[..10])).count(), 4);
}
