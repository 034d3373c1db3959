//! The same plan gives the same games, however it is run.

use std::fs;
use std::path::Path;

use fogtable_arena::{Hypothesis, Openings, Plan, Sprt, Tournament, merge};

use crate::{finish, json, plan, play};

fn round_robin() -> Plan {
    plan("barrage", &["random", "strength:1", "strength:2"], 7)
}

fn tested() -> Plan {
    let sprt = Some(Sprt { elo0: 0.0, elo1: 100.0, alpha: 0.05, beta: 0.05 });
    Plan { sprt, ..plan("duel", &["strength:2", "random"], 200) }
}

fn kept_in(path: &Path, plan: &Plan) -> Tournament {
    Tournament::new(plan.clone()).unwrap().keeping_results(path).unwrap()
}

fn setups(record: &str) -> Vec<&str> {
    record.lines().filter(|line| line.contains(" setup ")).collect()
}

#[test]
fn every_game_can_be_played_by_every_kind_of_our_players() {
    for listing in fogtable_catalog::GAMES {
        let (report, records) = play(&plan(listing.id, &["work:0.1", "random"], 2));
        assert_eq!(
            (report.pairings[0].score.games(), report.complete),
            (2, true),
            "{}",
            listing.id
        );
        assert!(records.values().all(|record| fogtable_records::read(record.as_bytes()).is_ok()));
    }
}

#[test]
fn the_seed_decides_the_games_and_the_threads_do_not() {
    let on = |threads, seed| {
        let (report, records) =
            finish(Tournament::new(Plan { seed, ..round_robin() }).unwrap(), threads);
        (json(&report), records)
    };
    assert_eq!(on(1, 1), on(5, 1));
    assert_ne!(on(1, 1).1, on(1, 2).1);
}

#[test]
fn a_pair_has_the_same_armies_with_the_seats_swapped() {
    let (_, records) = play(&plan("classic", &["random", "strength:1"], 4));
    let [one, two, three, _] = Vec::from_iter(records.values())[..] else { panic!("{records:?}") };
    assert!(one.contains("# red: random\n") && two.contains("# blue: random\n"));
    assert_eq!((setups(one).len(), setups(one)), (2, setups(two)));
    assert_ne!(setups(two), setups(three));

    let army = "FB......../8........./..S2....../9...1....9";
    let (_, records) =
        play(&Plan { setups: vec![army.into()], ..plan("barrage", &["random"; 2], 2) });
    assert!(records.values().all(|record| record.matches(army).count() == 2));
}

#[test]
fn a_round_robin_adds_up() {
    let (report, _) = play(&round_robin());
    assert_eq!((report.games, report.pairings.len()), (21, 3));
    for pairing in &report.pairings {
        let by_ending: u32 = pairing.endings.values().map(|score| score.games()).sum();
        assert_eq!((by_ending, pairing.pairs.0.iter().sum::<u32>()), (7, 3));
    }
    let [random, _, best] = &report.standings[..] else { panic!() };
    assert_eq!(best.score.wins, report.pairings[1].score.losses + report.pairings[2].score.losses);
    assert!(best.elo.unwrap().score > 0.5 && random.elo.unwrap().score < 0.5);
}

#[test]
fn a_test_stops_at_the_same_pair_on_any_number_of_threads() {
    let [alone, crowd] =
        [1, 8].map(|threads| finish(Tournament::new(tested()).unwrap(), threads).0);
    assert_eq!((alone.sprt.unwrap().accepted, alone.complete), (Some(Hypothesis::H1), true));
    assert!(alone.games < 100 && alone.games % 2 == 0);
    assert_eq!(json(&alone), json(&crowd));
}

#[test]
fn shards_merge_to_exactly_the_whole() {
    for plan in [round_robin(), tested()] {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["3/3", "1/3", "2/3"].map(|shard| {
            let path = folder.path().join(&shard[..1]);
            let part = Tournament::shard(plan.clone(), shard.parse().unwrap()).unwrap();
            finish(part.keeping_results(&path).unwrap(), 2);
            path
        });
        assert_eq!(json(&merge(&paths).unwrap()), json(&play(&plan).0));
        assert!(!merge(&paths[1..]).unwrap().complete);
    }
}

#[test]
fn a_run_that_was_killed_anywhere_carries_on_and_can_be_lengthened() {
    let folder = tempfile::tempdir().unwrap();
    let plan = round_robin();
    let path = folder.path().join("results");
    let whole = json(&finish(kept_in(&path, &plan), 2).0);
    let text = fs::read_to_string(&path).unwrap();
    let line_ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
    for (length, played_again) in
        [(0, 21), (line_ends[5] + 1, 16), (line_ends[5] + 30, 16), (line_ends[6], 15)]
    {
        fs::write(&path, &text[..length]).unwrap();
        let (report, records) = finish(kept_in(&path, &plan), 2);
        assert_eq!((json(&report), records.len()), (whole.clone(), played_again));
        assert_eq!(json(&merge(std::slice::from_ref(&path)).unwrap()), whole);
    }
    let longer = Plan { games: 8, ..plan };
    let (report, records) = finish(kept_in(&path, &longer), 2);
    assert_eq!((json(&report), records.len()), (json(&play(&longer).0), 3));
}

#[test]
fn a_file_of_anything_else_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results");
    let refusal = |plan| {
        let before = fs::read(&path).unwrap();
        let error = Tournament::new(plan).unwrap().keeping_results(&path).err().unwrap();
        assert_eq!(fs::read(&path).unwrap(), before);
        error.to_string()
    };
    let running = kept_in(&path, &round_robin());
    assert!(refusal(round_robin()).ends_with("is in use by another run"));
    // On Windows a lock on the results themselves would keep `merge` from reading them.
    fs::File::open(&path).unwrap().try_lock_shared().unwrap();
    assert!(!merge(std::slice::from_ref(&path)).unwrap().complete);
    drop(running);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert!(refusal(Plan { seed: 2, ..round_robin() }).ends_with("its \"seed\" differs"));
    fs::write(&path, "my notes").unwrap();
    assert!(refusal(round_robin()).contains("line 1: this is not a results file"));
}

fn perfect_foxes(games: u32) -> Plan {
    plan("fox", &["strength:5", "work:50"], games)
}

#[test]
fn each_pair_has_an_opening_of_its_own_on_any_number_of_threads() {
    for game in ["four", "fox"] {
        let plan = plan(game, &["random", "random"], 600);
        let (_, records) = finish(Tournament::new(plan.clone()).unwrap(), 3);
        assert_eq!(records, play(&plan).1);
        let games = Vec::from_iter(
            records.values().map(|it| fogtable_records::read(it.as_bytes()).unwrap().game),
        );
        assert!(
            games
                .chunks(2)
                .all(|pair| pair[0].history().plays[..4] == pair[1].history().plays[..4])
        );
    }
    let full = Tournament::new(perfect_foxes(40)).unwrap().run_fully(|_, _| Ok(())).unwrap();
    assert_eq!(
        (full.distinct[0], full.report.pairings[0].pairs.0.iter().sum::<u32>()),
        (Some(40), 20)
    );
}

#[test]
fn a_repeat_is_played_and_reported_but_is_no_evidence() {
    let tournament =
        Tournament::new(perfect_foxes(20)).unwrap().with_openings(Openings::None).unwrap();
    let full = tournament.run_fully(|_, _| Ok(())).unwrap();
    let pairing = &full.report.pairings[0];
    assert_eq!(
        (pairing.score.games(), full.distinct[0], pairing.pairs.0),
        (20, Some(2), [0, 0, 1, 0, 0])
    );
}

/// `version-1.jsonl` was written by the first release.
#[test]
fn a_file_of_version_1_is_merged_and_carried_on_with_no_openings() {
    let folder = tempfile::tempdir().unwrap();
    let paths = [folder.path().join("results.jsonl")];
    std::fs::write(&paths[0], include_str!("version-1.jsonl")).unwrap();
    let merged = fogtable_arena::merge_fully(&paths).unwrap();
    assert_eq!((merged.report.games, merged.report.complete, merged.distinct[0]), (6, true, None));

    let longer = Plan { seed: 1, ..plan("four", &["strength:2", "random"], 10) };
    let seeded = Tournament::new(longer.clone()).unwrap().with_openings(Openings::Seeded).unwrap();
    assert!(seeded.keeping_results(&paths[0]).is_err());
    let (report, records) = finish(kept_in(&paths[0], &longer), 1);
    assert_eq!((report.games, records.len()), (10, 4));
    assert!(!std::fs::read_to_string(&paths[0]).unwrap().contains("seeded"));
}

#[test]
fn listed_openings_come_in_turn_and_a_wrong_one_is_named() {
    let rules = fogtable_catalog::find("four").unwrap().rules();
    let read = |text: &str| fogtable_records::openings::read(&rules, text.as_bytes());
    let with = |game, list| {
        Tournament::new(plan(game, &["random", "random"], 6))
            .unwrap()
            .with_openings(Openings::Listed(list))
    };
    let (_, records) =
        finish(with("four", read("\u{feff}11\r\n\r\ng g # the edge\r\n").unwrap()).unwrap(), 1);
    let first_move = |record: &String| {
        fogtable_records::read(record.as_bytes()).unwrap().game.history().plays[0].action.clone()
    };
    assert_eq!(String::from_iter(records.values().map(first_move)), "aaggaa");
    for text in ["44\n1111111", "44\n1212121"] {
        assert!(read(text).unwrap_err().to_string().starts_with("line 2: "));
    }
    assert!(with("four", Vec::new()).is_err() && with("classic", vec![Vec::new()]).is_err());
}
