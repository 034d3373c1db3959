use std::collections::BTreeSet;

use super::{PLAIN, cards, deployed, fighting};
use crate::army::Side;
use crate::sneak::{Question, Sneak};
use crate::tests::Match;
use crate::{Ending, Outcome, Seat, View as _, seeded};

#[test]
fn a_round_removes_all_but_its_last_card() {
    let mut game = fighting("59K", "49Q", "");
    game.play("hold, hold, hold, hold, hold, hold");
    assert_eq!(game.removed(), [cards("5C 9C"), cards("4C 9C QC")]);
    assert_eq!(game.asked(), (Side::Blue, Question::Train));
}

#[test]
fn an_upset_lets_a_low_card_win() {
    for (upsets, removed) in [("", ""), ("a>j", "JC")] {
        let mut game = fighting("A23", "JQK", upsets);
        game.play("hold");
        if game.asked().1 == Question::Stand {
            game.play("retreat, hold");
        }
        assert_eq!(game.removed()[1], cards(removed));
    }
}

#[test]
fn a_strike_takes_the_card_of_a_side_that_retreats() {
    let mut game = fighting("59K", "49Q", "");
    game.play("retreat, strike");
    assert_eq!(game.removed(), [cards(""), cards("4C")]);
    assert_eq!(game.view(Seat::First).camp(Side::Blue).base, 2);
}

#[test]
fn a_round_that_removes_nothing_is_not_offered_again() {
    let mut game = fighting("234", "JQK", "");
    game.play("hold");
    assert_eq!(game.asked(), (Side::Red, Question::Renew));
    game.play("fight, hold, hold");
    assert_eq!(game.asked(), (Side::Blue, Question::Renew));
}

#[test]
fn a_flipped_joker_removes_the_raiders() {
    let mut game = deployed("59K", "49Q", "");
    game.play("pass, train D, raid 5C KC, flip H, flip S");
    assert_eq!(game.removed(), [cards("5C KC"), cards("AH X1")]);
    assert_eq!(game.asked(), (Side::Red, Question::Advance));
}

#[test]
fn surviving_raiders_flip_again_and_must_go_to_a_front() {
    let mut game = deployed("JQK", "456", "");
    game.play("pass, train D, raid QC KC, stop, hold, stop");
    assert_eq!(game.asked(), (Side::Red, Question::Flip { left: 2, after_fight: true }));
    game.play("flip H, flip H");
    for (action, code) in [
        ("pass", "raider_left_out"),
        ("advance QC:base KC:plains", "raider_left_out"),
        ("advance QC:mountain KC:plains", "wrong_front"),
        ("advance QC:plains KC:plains JC:plains", "already_there"),
        ("advance 2S:plains", "not_deployed"),
        ("advance QC:plains qc:forest", "named_twice"),
        ("advance QC:sea", "no_such_place"),
        ("advance", "no_cards"),
        ("raid é1", "no_such_card"),
        ("flip Z", "no_such_barracks"),
        ("train C", "not_now"),
        ("charge", "unreadable"),
    ] {
        assert_eq!(game.refusal(action), code, "{action}");
    }
}

#[test]
fn on_equal_counts_the_side_that_empties_its_barracks_loses() {
    let mut game = deployed("59K", "49Q", "");
    game.play("pass");
    while game.outcome().is_none() {
        let choices = game.view(game.seat()).choices();
        let words = choices.iter().map(ToString::to_string);
        game.play(&words.min_by_key(|action| (action != "pass", action.len())).unwrap());
    }
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::Second, Ending::Barracks)));
}

#[test]
fn each_question_lists_its_own_answers() {
    let game = deployed("59K", "49Q", "");
    assert_eq!(game.legal(), "advance, pass");
    assert_eq!(game.clone().then("pass, train D").legal(), "pass, raid");
    assert_eq!(game.then("pass, train D, pass, pass, train H").legal(), "pass");

    assert_eq!(fighting("59K", "49Q", "").then("retreat").legal(), "hold, retreat, strike");
    let outmatched = fighting("234", "JQK", "").then("retreat");
    assert_eq!(outmatched.refusal("strike"), "cannot_strike");
    let raided = deployed("59K", "49Q", "").then("pass, train D, raid 5C, stop, retreat");
    assert_eq!(raided.refusal("retreat"), "defending_base");
}

#[test]
fn a_fight_ends_when_both_sides_stop() {
    let game = fighting("235", "4JQ", "").then("hold, hold, hold");
    assert_eq!(game.asked(), (Side::Blue, Question::Renew));
    let game = game.then("stop");
    assert_eq!(game.asked(), (Side::Red, Question::Renew));
    assert_eq!(game.then("stop").asked(), (Side::Blue, Question::Train));
}

#[test]
fn a_side_advances_only_trained_cards_and_trains_only_from_cards_that_are_left() {
    let setup = format!("setup {PLAIN}/{PLAIN}/{PLAIN}/X{PLAIN}X");
    let mut game = Match::<Sneak>::new(&Default::default()).then(&setup).then(&setup).then("pass");
    assert_eq!(game.legal(), "pass");
    let refusal = game.check(Seat::First, "hold").unwrap_err();
    assert_eq!(refusal.message, "Not now: you must advance or pass.");

    for _ in 0..10 {
        game.play("pass, train C, pass");
    }
    assert_eq!(game.then("pass").refusal("train C D"), "empty_barracks");
}

#[test]
fn a_side_that_plays_by_chance_sometimes_raids() {
    let game = deployed("59K", "49Q", "").then("pass, train D");
    let random = &mut seeded(1, 0);
    let orders = (0..99).map(|_| game.view(Seat::First).random_action(random).unwrap().to_string());
    // A pass, and a raid by any of three cards.
    assert_eq!(BTreeSet::from_iter(orders).len(), 8);
}
