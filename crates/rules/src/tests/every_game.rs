//! What holds in any game of any kind.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Match, json};
use crate::{Choice, Game, GameOptions, Seat, View, Viewer, seeded};

fn assert_survives_json<T: Serialize + DeserializeOwned>(value: &T) {
    let text = json(value);
    assert_eq!(json(&serde_json::from_str::<T>(&text).unwrap()), text);
}

fn a_view_is_the_fold_of_its_events<G: Game>() {
    let options = G::Options::default();
    assert_eq!(options.check(), Ok(()));
    assert_survives_json(&options);

    let random = &mut seeded(1, 0);
    let mut game = Match::<G>::new(&options);
    while game.play_at_random(random).is_some() {}
    for viewer in Viewer::ALL {
        let mut view = G::View::new(&options, viewer);
        for event in game.events(viewer) {
            assert_survives_json(event);
            view.apply(event);
        }
        assert_eq!(json(&view), json(game.view(viewer)));
        assert!(view.choices().is_empty() && view.random_action(random).is_none());
    }
}

fn only_a_seat_that_is_to_act_has_choices<G: Game>() {
    let random = &mut seeded(2, 0);
    let mut game = Match::<G>::new(&G::Options::default());
    for _ in 0..60 {
        assert!(game.view(Viewer::Spectator).choices().is_empty());
        for seat in Seat::BOTH {
            let view = game.view(seat);
            let choices = view.choices();
            assert_eq!(!choices.is_empty(), view.is_to_act(seat));
            assert_eq!(view.random_action(random).is_some(), view.is_to_act(seat));
            let texts = Vec::from_iter(choices.iter().map(Choice::to_string));
            assert_eq!(view.must_arrange(), texts == ["setup"] || texts == ["restore"]);
            for (choice, text) in choices.iter().zip(texts) {
                if let Choice::Exact(_) = choice {
                    assert_eq!(game.check(seat, &text).unwrap().to_string(), text);
                }
            }
        }
        game.play_at_random(random);
    }
}

fn a_playout_is_the_game_that_a_referee_plays_by_the_same_chance<G: Game>() {
    let options = G::Options::default();
    let random = &mut seeded(3, 0);
    let turns = G::random_playout(&options, &mut random.clone());
    let mut game = Match::<G>::new(&options);
    while game.play_at_random(random).is_some() {}
    assert_eq!(turns, game.view(Viewer::Spectator).turns());
}

macro_rules! for_each_game {
    ($($name:ident: $game:ty,)*) => {$(
        mod $name {
            #[test]
            fn a_view_is_the_fold_of_its_events() {
                super::a_view_is_the_fold_of_its_events::<$game>();
            }

            #[test]
            fn only_a_seat_that_is_to_act_has_choices() {
                super::only_a_seat_that_is_to_act_has_choices::<$game>();
            }

            #[test]
            fn a_playout_is_the_game_that_a_referee_plays_by_the_same_chance() {
                super::a_playout_is_the_game_that_a_referee_plays_by_the_same_chance::<$game>();
            }
        }
    )*};
}

for_each_game! {
    duel: crate::classic::Duel,
    electronic: crate::electronic::Electronic,
    four: crate::four::Four,
    fox: crate::fox::Fox,
    quest: crate::quest::Quest,
    sneak: crate::sneak::Sneak,
    triumph: crate::triumph::Triumph,
}
