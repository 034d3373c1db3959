//! Hints, judgements and beliefs, in every game.

use fogtable_players::{Effort, Strength};
use fogtable_rules::{Seat, Viewer};
use rand::RngExt;

use crate::{for_each_game, random_game};

#[test]
fn advice_is_legal_and_explained_and_beliefs_allow_the_truth() {
    for_each_game(2, |kit, rules, random| {
        let mut next = 6;
        let game = random_game(rules, 120, random, |game, random| {
            if game.history().plays.len() < next {
                return;
            }
            next += random.random_range(15..45);
            let seat = game.to_act()[0];
            let effort = Effort { work: "1".parse().unwrap(), ..Effort::new(Strength::BEST, 1) };
            if rules.listing().is_open() {
                effort.stop.raise();
            }
            let sight = game.sight(seat);
            let (action, reason) = sight.advise(&effort).unwrap();
            assert!(game.check(seat, &action).is_ok() && reason.ends_with(['.', '!']), "{reason}");
            let played = sight.random_action(random).unwrap();
            if let Some((_, better)) = sight.judge(&played, &effort) {
                assert!(better != played && game.check(seat, &better).is_ok());
            }

            let beliefs = game.beliefs(seat);
            assert_eq!(beliefs.is_empty(), kit.secrets.is_none());
            for belief in beliefs.iter().filter(|belief| belief.truth.is_some()) {
                let total: f32 = belief.odds.iter().map(|(_, odds)| odds).sum();
                let allows =
                    belief.odds.iter().any(|(label, _)| Some(label) == belief.truth.as_ref());
                assert!(allows && (total - 1.0).abs() < 0.01, "{belief:?}");
            }
        });
        // A terminal prints these where both players can read them.
        let story = |viewer| game.sight(Seat::First).narrate(&game.events(viewer, 0)).unwrap();
        let public = story(Viewer::Spectator);
        assert!(
            !public.is_empty() && Viewer::ALL.into_iter().all(|viewer| story(viewer) == public)
        );
    });
}
