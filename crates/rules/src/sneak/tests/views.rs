//! What each viewer is told, and what it makes of that.

use expect_test::expect;

use super::{cards, deployed, fighting};
use crate::army::Side;
use crate::sneak::{Cards, Event, Place, Sneak};
use crate::tests::{Match, json};
use crate::{Referee, Seat, View as _, Viewer, seeded};

#[test]
fn a_fight_is_drawn_and_told() {
    let mut game = fighting("59K", "49Q", "").then("hold");
    expect![[r#"
        Blue Barracks C: (?) (?) (?) (?) (?) (?) (?) (?) (?) (?)
        Blue Barracks D: (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?)
        Blue Barracks H: (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?)
        Blue Barracks S: (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?)
        Blue under Fronts: (?) (?) (?)
        Red Barracks C: [AC] [2C] [3C] [4C] [6C] [7C] [8C] [TC] [JC] [QC]
        Red Barracks D: [4D] [5D] [6D] [7D] [8D] [9D] [TD] [JD] [QD] [KD]
        Red Barracks H: [AH] [2H] [3H] [4H] [5H] [6H] [7H] [8H] [9H] [TH] [JH] [QH] [KH]
        Red Barracks S: [X1] [AS] [2S] [3S] [4S] [5S] [6S] [7S] [8S] [9S] [TS] [JS] [QS] [KS] [X2]
        Red base: [AD] [2D] [3D]
        Red plains: [5C] [9C] [KC]
        There is a fight at the plains
        Played in this round: [5C] (4C)
        Red must hold or retreat
    "#]]
    .assert_eq(&game.diagram(Seat::First));
    game.play("retreat, strike, train D H, pass, advance 9C:forest, train H, raid QC, flip S");
    game.play("pass, train H, raid 9C, flip D, stop, hold, stop");
    expect![[r#"
        Red says pass.
        Red leaves 0 in its Base.
        Red trains 3 from C.
        Blue says pass.
        Blue leaves 0 in its Base.
        Blue trains 3 from C.
        Red says pass.
        Red leaves 0 in its Base.
        Red trains 3 from D.
        Blue says pass.
        Blue leaves 0 in its Base.
        A fight at the plains: Red's 3 against Blue's 3.
        Blue plays 4C.
        Blue says hold.
        Red plays 5C.
        Red says retreat.
        Blue says strike.
        Blue plays 9C.
        The round ends. Red loses 5C. Blue loses 4C.
        Red leaves the fight with a hand of 2.
        Blue trains 1 from D and 1 from H.
        Red says pass.
        Red leaves 4 in its Base.
        Red trains 3 from H.
        Blue raids with a hand of 1.
        Red's X1 is flipped and removed.
        A Joker! Blue loses its raiders: QC.
        Blue leaves 2 in its Base.
        Blue trains 3 from H.
        Red raids with a hand of 1.
        Blue's 2D is flipped and removed.
        Red says stop.
        A fight at the base: Red's 1 against Blue's 5.
        Red plays 9C.
        Red says hold.
        Blue cannot beat it.
        The round ends.
        Blue says stop.
    "#]]
    .assert_eq(&game.story());
}

#[test]
fn a_spectator_sees_backs_and_before_the_set_ups_nothing() {
    let game = deployed("59K", "49Q", "").then("pass, train D, raid 5C, flip H");
    expect![[r#"
        Blue Barracks C: (?) (?) (?) (?) (?) (?) (?) (?) (?) (?)
        Blue Barracks D: (?) (?) (?) (?) (?) (?) (?) (?) (?) (?)
        Blue Barracks H: (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?)
        Blue Barracks S: (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?) (?)
        Blue base: (?) (?) (?) (?) (?) (?)
        Blue has lost: (AH)
        Red Barracks C: [?] [?] [?] [?] [?] [?] [?] [?] [?] [?]
        Red Barracks D: [?] [?] [?] [?] [?] [?] [?] [?] [?] [?]
        Red Barracks H: [?] [?] [?] [?] [?] [?] [?] [?] [?] [?] [?] [?] [?]
        Red Barracks S: [?] [?] [?] [?] [?] [?] [?] [?] [?] [?] [?] [?] [?] [?] [?]
        Red base: [?] [?] [?]
        Red under Fronts: [?] [?]
        Red raiders: [?]
        Red must flip a card or stop
    "#]]
    .assert_eq(&game.diagram(Viewer::Spectator));
    assert_eq!(Match::<Sneak>::new(&Default::default()).diagram(Viewer::Spectator), "");
}

#[test]
fn a_side_is_told_the_card_that_it_would_play() {
    let next_cards = |game: &Match<Sneak>| {
        Viewer::ALL.map(|it| serde_json::to_value(game.view(it)).unwrap()["next_card"].to_string())
    };
    let game = fighting("39K", "49Q", "");
    assert_eq!(next_cards(&game), ["null"; 3]);
    assert_eq!(next_cards(&game.then("retreat")), [r#""9C""#, "null", "null"]);
}

#[test]
fn a_game_resumed_from_a_right_guess_goes_on_as_the_true_one() {
    let mut game = fighting("59K", "49Q", "").then("retreat, hold, train D, raid 5C, stop");
    let true_army = |side| game.view(Seat::from(side)).camp(side).army.unwrap();
    let view = game.view(Seat::First);
    let position = view.suppose(true_army).unwrap();
    let resumed = Sneak::resume(view, Side::Red, game.events(Seat::First), position);
    for viewer in Viewer::ALL {
        assert_eq!(json(resumed.view(viewer)), json(game.view(viewer)));
    }
    assert_eq!(resumed.events(Viewer::Spectator), game.events(Viewer::Spectator));

    // What Blue was told of its supposed army is no part of a game that Blue supposes in turn.
    let again = Sneak::resume(
        resumed.view(Seat::Second),
        Side::Blue,
        resumed.events(Seat::Second),
        position,
    );
    assert_eq!(again.events(Viewer::Spectator), game.events(Viewer::Spectator));

    let mut resumed = Match(resumed);
    let random = &mut seeded(1, 0);
    while let Some(action) = game.play_at_random(random) {
        resumed.play(&action.to_string());
    }
    assert_eq!(resumed.outcome(), game.outcome());
}

#[test]
fn a_supposed_army_keeps_its_arrivals_when_it_is_sent_as_json() {
    let game = fighting("59K", "49Q", "");
    let army = game.view(Seat::Second).camp(Side::Blue).army.unwrap();
    let event = Event::Supposed { side: Side::Blue, army: army.into(), arrivals: army.arrivals };
    let mut view = game.view(Seat::Second).clone();
    view.apply(&serde_json::from_str(&json(&event)).unwrap());
    assert_eq!(view.camp(Side::Blue).army.unwrap().arrivals, cards("4C 9C QC"));
}

#[test]
fn what_a_spectator_knows_is_true() {
    for seed in 0..60 {
        let mut game = deployed("59K", "49Q", "A>K 2>9");
        let random = &mut seeded(seed, 0);
        while game.play_at_random(random).is_some() {
            Side::BOTH.into_iter().for_each(|side| check_against_the_owner(&game, side));
        }
    }
}

fn check_against_the_owner(referee: &Referee<Sneak>, side: Side) {
    let view = referee.view(Viewer::Spectator);
    let owner = referee.view(Seat::from(side));
    let camp = view.camp(side);
    let army = owner.camp(side).army.unwrap();
    assert_eq!(camp.army.is_some(), referee.outcome().is_some());
    assert_eq!(camp.barracks, army.barracks_sizes());
    assert_eq!((camp.base, camp.raiders), (army.at(Place::Base).size(), army.raiders.size()));
    assert_eq!((Cards::DECK - camp.removed).size(), army.size());
    assert!((camp.sighted.cards() - army.places.cards()).is_empty());
    for (pile, dealt) in army.barracks.iter().zip(camp.dealt) {
        assert!(pile.iter().all(|card| dealt.has(card)));
    }
    if let (Some(fight), Some(hand)) = (view.fight(), camp.hand) {
        let held = fight.hand(side, &army) | fight.played[side];
        assert_eq!(held.size(), hand.size);
        assert!((hand.shown - held).is_empty() && (hand.lacks & held).is_empty());
    }
}
