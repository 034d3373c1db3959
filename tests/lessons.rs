//! A lesson's plays must show what it sets out to teach, and a ready-made set-up must be legal.

use std::collections::BTreeSet;

use fogtable_catalog::AnyGame;
use fogtable_rules::{Seat, Viewer};
use serde_json::Value;

/// The lines of a lesson, in the order in which they are played.
fn plays_of(lesson: &Value) -> Vec<String> {
    let lines =
        |list: &Value| serde_json::from_value::<Vec<String>>(list.clone()).unwrap_or_default();
    let seat = lesson["seat"].as_str().unwrap();
    let mut plays = lines(&lesson["before"]);
    for step in lesson["steps"].as_array().unwrap() {
        plays.extend(step["do"].as_str().map(|action| format!("{seat} {action}")));
        plays.extend(lines(&step["after"]));
    }
    plays
}

fn read(game: &str, file: &str) -> Value {
    let path = format!("{}/web/games/{game}/{file}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The game when a lesson has been played through.
fn taught(id: &str, file: &str) -> AnyGame {
    let lesson = read(id, file);
    let mut rules = fogtable_catalog::find(id).unwrap().rules();
    for (name, value) in lesson["options"].as_object().unwrap() {
        rules = rules.with_text(name, &value.to_string()).unwrap();
    }
    if let Some(position) = lesson["position"].as_str() {
        rules = rules.starting_from(position).unwrap();
    }
    let mut game = AnyGame::new(&rules, None);
    for play in plays_of(&lesson) {
        let (seat, action) = play.split_once(' ').unwrap();
        let seat = game.listing().seat(seat).unwrap();
        game.act(seat, action).unwrap_or_else(|refusal| panic!("{id} {file}, {play}: {refusal}"));
    }
    game
}

fn view(game: &AnyGame) -> Value {
    serde_json::from_str(game.view(Viewer::Spectator).get()).unwrap()
}

/// The ranks that each side loses in a lesson of an army game, in the order of their letters.
fn losses(id: &str, file: &str) -> [String; 2] {
    let end = taught(id, file);
    let start = view(&AnyGame::new(&end.history().rules, None));
    let end = view(&end);
    let pieces = start["pieces"].as_array().unwrap().iter().zip(end["pieces"].as_array().unwrap());
    let lost =
        pieces.filter(|(before, after)| !before["square"].is_null() && after["square"].is_null());
    ["red", "blue"].map(|side| {
        let own = lost.clone().filter(|(_, piece)| piece["side"] == side);
        let mut ranks = Vec::from_iter(own.map(|(_, piece)| piece["ranks"].as_str().unwrap()));
        ranks.sort_unstable();
        ranks.concat()
    })
}

#[test]
fn the_strategy_lessons_of_the_armies_cost_each_side_what_they_say() {
    assert_eq!(losses("classic", "strategy-1"), ["9", "4B"]);
    assert_eq!(losses("classic", "strategy-2"), ["2", "15"]);
    assert_eq!(losses("classic", "strategy-3"), ["", "3"]);
    assert_eq!(losses("electronic", "strategy-1"), ["", "F"]);
    assert_eq!(losses("electronic", "strategy-2"), ["7", "F"]);
    assert_eq!(losses("electronic", "strategy-3"), ["6", "28"]);
}

#[test]
fn the_strategy_lessons_of_sneak_cost_each_side_what_they_say() {
    let removed = |file| {
        let view = view(&taught("sneak", file));
        ["red", "blue"].map(|side| view["camps"][side]["removed"].to_string())
    };
    assert_eq!(removed("strategy-1"), [r#"["AC"]"#, r#"["JC","QC","KC"]"#]);
    assert_eq!(removed("strategy-2"), [r#"["X1"]"#, r#"["JC","QC","KC"]"#]);
    assert_eq!(removed("strategy-3"), [r#"["2C"]"#, r#"["JD","QD"]"#]);
}

#[test]
fn each_game_with_a_set_up_comes_with_a_dozen_different_legal_ones() {
    for id in ["electronic", "classic", "duel", "barrage", "quest", "triumph", "sneak"] {
        let listing = fogtable_catalog::find(id).unwrap();
        let armies = read(id, "armies");
        let setups = armies.as_array().unwrap().iter().map(|army| army["setup"].as_str().unwrap());
        let setups = BTreeSet::from_iter(setups);
        assert_eq!(setups.len(), 12, "{id}");
        for setup in setups {
            let mut game = AnyGame::new(&listing.rules(), None);
            let action = format!("setup {setup}");
            game.act(Seat::First, &action)
                .unwrap_or_else(|refusal| panic!("{id} {setup}: {refusal}"));
        }
    }
}

#[test]
fn the_lesson_of_sneak_shows_a_joker_and_a_second_flip_and_finishes_its_last_fight() {
    let game = taught("sneak", "lesson");
    let events = game.events(Viewer::Spectator, 0);
    assert!(events.get().contains(r#""kind":"ambushed""#));
    assert!(events.get().contains(r#""after_fight":true"#));
    assert_eq!(view(&game).get("fight"), Some(&Value::Null));
}
