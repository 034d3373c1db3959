//! Dice are recorded as they fall.

use fogtable_catalog::AnyGame;
use fogtable_rules::{Viewer, seeded};

/// Quest, after two set-ups and ten turns. The third play is the first roll.
fn played(dice_seed: u64) -> AnyGame {
    let mut game = AnyGame::new(&fogtable_catalog::find("quest").unwrap().rules(), Some(dice_seed));
    let random = &mut seeded(0, 0);
    while game.turns() < 10 {
        let seat = game.to_act()[0];
        game.act(seat, &game.sight(seat).random_action(random).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_seed_drives_the_dice() {
    assert_eq!(played(1).history(), played(1).history());
    assert_ne!(played(1).history(), played(2).history());
}

#[test]
fn a_history_replays_its_dice_without_the_seed() {
    let game = played(1);
    let again = game.history().replay().unwrap();
    assert_eq!(again.view(Viewer::Spectator).get(), game.view(Viewer::Spectator).get());
    assert_eq!(again.history(), game.history());
}

#[test]
fn missing_extra_or_impossible_dice_break_a_history_at_that_play() {
    for rolls in [vec![], vec![1, 2], vec![0], vec![6]] {
        let mut history = played(1).history().clone();
        history.plays[2].rolls = rolls;
        let broken = history.replay().unwrap_err();
        assert_eq!((broken.refusal.code, broken.game.history().plays.len()), ("wrong_dice", 2));
    }
}
