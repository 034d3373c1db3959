//! What a family needs: a board that both can watch, handicaps, and a first opponent that a child can beat.

use fogtable_catalog::{AnyGame, Ruleset};
use fogtable_players::{Effort, Strength};
use fogtable_rules::{Random, Seat, Viewer, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;

const FLAT_GAMES: [&str; 5] = ["electronic", "classic", "barrage", "duel", "triumph"];

fn rules(id: &str) -> Ruleset {
    fogtable_catalog::find(id).unwrap().rules()
}

fn play_at_random(game: &mut AnyGame, random: &mut Random) -> Option<()> {
    let seat = *game.to_act().first()?;
    let action = game.sight(seat).random_action(random).expect("the seat is to act");
    game.act_within_limit(seat, &action).ok()
}

fn set_up(rules: &Ruleset, random: &mut Random) -> AnyGame {
    let mut game = AnyGame::new(rules, Some(random.random()));
    for _ in Seat::BOTH {
        play_at_random(&mut game, random);
    }
    game
}

#[test]
fn every_legal_turn_is_an_apparent_one() {
    let random = &mut seeded(1, 0);
    let with_probes = rules("electronic").with_text("skill", "3").unwrap();
    for rules in FLAT_GAMES.map(rules).into_iter().chain([with_probes]) {
        let mut game = set_up(&rules, random);
        while let Some(&seat) = game.to_act().first().filter(|_| game.turns() < 300) {
            let apparent = game.apparent_turns().unwrap();
            assert!(game.legal(seat).iter().all(|turn| apparent.contains(turn)), "{rules:?}");
            play_at_random(&mut game, random);
        }
    }
}

/// How many of Red's pieces stand, and how many of those a spectator knows.
fn standing_and_known(game: &AnyGame) -> [usize; 2] {
    let view: Value = serde_json::from_str(game.view(Viewer::Spectator).get()).unwrap();
    let known = Vec::from_iter(match game.listing().id {
        "quest" => view["realms"]["red"]["castles"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| !it["role"].is_null())
            .collect::<Vec<_>>(),
        id => {
            let pieces =
                view[if id == "triumph" { "castles" } else { "pieces" }].as_array().unwrap();
            let standing =
                pieces.iter().filter(|it| it["side"] == "red" && !it["square"].is_null());
            let choices = |it: &Value| {
                it["ranks"].as_str().map_or_else(|| it["roles"].as_array().unwrap().len(), str::len)
            };
            standing.map(|it| choices(it) == 1).collect()
        }
    });
    [known.len(), known.iter().filter(|&&is_known| is_known).count()]
}

#[test]
fn a_handicap_removes_and_shows_whole_ranks_and_a_record_keeps_it() {
    let random = &mut seeded(2, 0);
    for (id, expected) in [
        ("electronic", [23, 3]),
        ("classic", [39, 3]),
        ("barrage", [7, 2]),
        ("duel", [9, 3]),
        ("triumph", [15, 7]),
        ("quest", [15, 7]),
    ] {
        let rules = rules(id).with_handicap("red fewer 1 face-up 2".parse().unwrap()).unwrap();
        let mut game = set_up(&rules, random);
        assert_eq!(standing_and_known(&game), expected, "{id}");
        for strength in Strength::ALL[..4].iter().cycle().take(40) {
            let Some(&seat) = game.to_act().first() else { break };
            let action = game.sight(seat).choose(&Effort::new(*strength, random.random()));
            game.act(seat, &action.unwrap()).unwrap();
        }
        game.assess(None);
        while play_at_random(&mut game, random).is_some() {}
        let record = fogtable_records::write(&game, &[]);
        assert!(record.contains("\nhandicap red fewer 1 face-up 2\n"), "{record}");
        let read = fogtable_records::read(record.as_bytes()).unwrap().game;
        assert_eq!(read.history(), game.history());
    }
    let refusal = rules("four").with_handicap("red no-aid".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.code, "no_handicaps");
}

#[test]
fn a_handicap_that_leaves_no_move_ends_the_game() {
    let rules = rules("classic").with_handicap("red fewer 1".parse().unwrap()).unwrap();
    let mut game = AnyGame::new(&rules, None);
    // Only the Marshal can move, and nothing can move into the gap that it leaves.
    game.act(Seat::First, "setup 2334445555/6666777788/B888999999/1BSFBB99BB").unwrap();
    game.act(Seat::Second, "setup 8BFB67B7B7/48B386B489/6359954955/9199S26789").unwrap();
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Seat::Second));
}

/// Opens a tower or attacks whenever it can, remembers nothing, and otherwise wanders. With odds of
/// `eagerness`, it wanders forward.
fn childs_action(game: &AnyGame, seat: Seat, eagerness: f64, random: &mut Random) -> String {
    let legal = game.legal(seat);
    let is_forward = |action: &String| {
        let row = |square: &str| square[1..].parse::<u8>().unwrap();
        action.split_once('-').is_some_and(|(from, to)| {
            (row(to) > row(from)) == (seat == Seat::First) && row(to) != row(from)
        })
    };
    let is_eager = random.random_bool(eagerness);
    let urges: [&dyn Fn(&String) -> bool; 3] = [
        &|action| action.starts_with("tower") || action.contains("xt"),
        &|action| action.contains('x'),
        &|action| is_eager && is_forward(action),
    ];
    let urged = urges.iter().map(|urge| Vec::from_iter(legal.iter().filter(|action| urge(action))));
    let wanted = { urged }.find(|actions| !actions.is_empty()).unwrap_or_default();
    let chosen = wanted.choose(random).map(|action| action.to_string());
    chosen.or_else(|| game.sight(seat).random_action(random)).unwrap()
}

fn childs_percentage(id: &str, eagerness: f64) -> u64 {
    const GAMES: u64 = 300;
    let wins = |&number: &u64| {
        let random = &mut seeded(4, number);
        let child = Seat::BOTH[number as usize % 2];
        let mut game = AnyGame::new(&rules(id), Some(number));
        while let Some(&seat) = game.to_act().first() {
            let sight = game.sight(seat);
            let seed = random.random();
            let action = match seat == child {
                // The page opens on a sound army, which a child keeps.
                true if sight.must_arrange() => {
                    sight.choose(&Effort::new(Strength::default(), seed))
                }
                true => Some(childs_action(&game, seat, eagerness, random)),
                false => sight.choose(&Effort::new(Strength::ALL[0], seed)),
            };
            game.act_within_limit(seat, &action.unwrap()).unwrap();
        }
        game.outcome().unwrap().winner == Some(child)
    };
    (0..GAMES).filter(wins).count() as u64 * 100 / GAMES
}

#[test]
fn a_child_wins_about_half_its_games_against_strength_1() {
    for id in ["duel", "triumph", "quest"] {
        let percents = [0.0, 0.5].map(|eagerness| childs_percentage(id, eagerness));
        println!("{id}: {percents:?}");
        assert!(percents.iter().all(|percent| (40..=65).contains(percent)), "{id}: {percents:?}");
    }
}
