//! What the referee does for any game.

use std::collections::BTreeSet;

use strum::VariantNames;

use super::{Match, json};
use crate::classic::{Barrage, Options};
use crate::four::{self, Four};
use crate::{Dice, Ending, Game, Outcome, Referee, Seat, View, Viewer, excerpt, seeded, sneak};

const SETUP: &str = "setup FB......../8........./..S2....../9...1....9";
const RESIGNED: Outcome<Seat> = Outcome::win(Seat::Second, Ending::Resigned);

fn begun() -> Match<Barrage> {
    Match::new(&Options::default()).then(SETUP).then(SETUP)
}

#[test]
fn a_seat_acts_only_in_its_turn_and_before_the_end() {
    let mut game = begun();
    assert_eq!(game.check(Seat::Second, "a7-a6").unwrap_err().code, "not_your_turn");

    game.0.end(RESIGNED).unwrap();
    assert_eq!(game.outcome(), Some(RESIGNED));
    assert_eq!(game.check(Seat::First, "a4-a5").unwrap_err().code, "game_over");
    assert_eq!(game.0.end(RESIGNED).unwrap_err().code, "game_over");
}

#[test]
fn the_fog_can_be_kept_over_a_finished_game() {
    let in_fog = |game: &Match<Barrage>| json(&game.in_fog());
    let in_the_open = |game: &Match<Barrage>| {
        json(&(game.view(Viewer::Spectator), game.events(Viewer::Spectator)))
    };
    let mut game = begun();
    let before = in_the_open(&game);
    assert_eq!(in_fog(&game), before);

    game.0.end(RESIGNED).unwrap();
    assert_eq!(in_fog(&game), before);
    assert_ne!(in_the_open(&game), before);
}

#[test]
fn views_outlast_forgotten_events() {
    let mut game = begun();
    game.0.forget_events();
    game.play("a4-a5");
    assert_eq!(game.events(Seat::First).len(), 1);
    assert_eq!(json(game.view(Seat::First)), json(begun().then("a4-a5").view(Seat::First)));
}

#[test]
fn a_referee_that_travels_light_keeps_only_the_seats_views() {
    let mut game = begun();
    game.0.travel_light();
    assert!(game.events(Seat::First).is_empty());

    game.0.act(Seat::First, "a4-a5", &mut crate::NoDice).unwrap();
    assert!(game.events(Viewer::Spectator).is_empty());
    assert_eq!(json(game.view(Seat::Second)), json(begun().then("a4-a5").view(Seat::Second)));
}

#[test]
fn a_game_has_nothing_that_it_does_not_ask_for() {
    let options = four::Options::default();
    let handicap = "red no-aid".parse().unwrap();
    let refusal = Referee::<Four>::with_handicap(&options, handicap).err().unwrap();
    assert_eq!(refusal.code, "no_handicaps");
    assert_eq!(Referee::<Four>::at(&options, "").err().unwrap().code, "no_positions");

    let game = Match::<Four>::new(&options);
    let view = game.view(Seat::First);
    assert!(view.apparent_turns().is_none());
    assert!(view.warnings(&view.read("d").unwrap()).is_empty());
    assert!(!sneak::Sneak::is_plain(&sneak::Event::Disengaged));
}

#[test]
fn a_table_imposes_only_its_own_endings() {
    let imposable = |winner| {
        let is_imposable = |name: &&str| {
            Outcome::<Seat> { winner, reason: name.parse().unwrap() }.can_be_imposed()
        };
        Vec::from_iter(Ending::VARIANTS.iter().copied().filter(is_imposable))
    };
    assert_eq!(imposable(Some(Seat::First)), ["resigned", "timeout", "abandoned", "forfeit"]);
    assert_eq!(imposable(None), ["agreed", "timeout", "abandoned", "forfeit", "round_limit"]);
}

#[test]
fn each_ending_has_its_own_sentence() {
    let sentences = Ending::VARIANTS.iter().map(|name| name.parse::<Ending>().unwrap().sentence());
    assert_eq!(BTreeSet::from_iter(sentences).len(), Ending::VARIANTS.len());
}

#[test]
fn a_die_shows_each_face_and_no_other() {
    let mut random = seeded(1, 0);
    assert_eq!(BTreeSet::from_iter((0..99).map(|_| random.roll(3))), BTreeSet::from([1, 2, 3]));
}

#[test]
#[should_panic = "needs real ones"]
fn a_game_that_rolls_cannot_do_without_dice() {
    crate::NoDice.roll(5);
}

#[test]
fn an_excerpt_is_short_and_on_one_line() {
    assert_eq!(excerpt(" a\nb\u{1b} "), "a b ");
    assert_eq!(excerpt(&"é".repeat(40)), "é".repeat(40));
    assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "…");
}
