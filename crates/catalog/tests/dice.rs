//! The core with a game that rolls dice: each seat rolls once, and the higher roll wins.

use fogtable_catalog::{AnyGame, Listing};
use fogtable_players::{Effort, Player};
use fogtable_rules::*;
use serde::{Deserialize, Serialize};

static HIGH_ROLL: Listing = Listing::of::<HighRoll, HighRoll>();

#[derive(Clone, Default, Serialize, Deserialize)]
struct NoOptions {}

impl GameOptions for NoOptions {
    const VALUES: &'static [(&'static str, &'static str)] = &[];
}

/// Nothing is secret, so one type is both the game and its view.
#[derive(Clone, Default, Serialize)]
struct HighRoll {
    rolls: Vec<u8>,
}

impl Game for HighRoll {
    const ID: &'static str = "high-roll";
    const SEATS: [&'static str; 2] = ["first", "second"];
    type Options = NoOptions;
    type Action = &'static str;
    type Event = u8;
    type View = Self;

    fn new(_: &NoOptions) -> Self {
        Self::default()
    }

    fn play(
        &mut self,
        _: Seat,
        _: &&str,
        dice: &mut dyn Dice,
        herald: &mut Herald<u8>,
    ) -> Option<Outcome<Seat>> {
        let roll = dice.roll(200);
        herald.announce(roll);
        self.rolls.push(roll);
        let [first, second] = self.rolls[..] else { return None };
        Some(Outcome::win(Seat::BOTH[usize::from(second > first)], Ending::NoMoves))
    }

    fn lift_fog(&self, _: Outcome<Seat>, _: &mut Herald<u8>) {}

    fn random_playout(_: &NoOptions, _: &mut Random) -> u32 {
        2
    }
}

impl View<HighRoll> for HighRoll {
    fn new(_: &NoOptions, _: Viewer) -> Self {
        Self::default()
    }

    fn apply(&mut self, roll: &u8) {
        self.rolls.push(*roll);
    }

    fn is_to_act(&self, seat: Seat) -> bool {
        self.rolls.len() == seat.index()
    }

    fn turns(&self) -> u32 {
        self.rolls.len() as u32
    }

    fn choices(&self) -> Vec<Choice<&'static str>> {
        vec![Choice::Exact("roll")]
    }

    fn read(&self, _: &str) -> Result<&'static str, Refusal> {
        Ok("roll")
    }

    fn random_action(&self, _: &mut Random) -> Option<&'static str> {
        Some("roll")
    }
}

impl Player<HighRoll> for HighRoll {
    fn choose(_: &Self, _: &Effort) -> Option<&'static str> {
        Some("roll")
    }
}

fn played(seed: u64) -> AnyGame {
    let mut game = AnyGame::new(&HIGH_ROLL.rules(), Some(seed));
    Seat::BOTH.into_iter().for_each(|seat| game.act(seat, "roll").unwrap());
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
    assert_eq!(again.outcome(), game.outcome());
}

#[test]
fn missing_extra_or_impossible_dice_break_a_history_at_that_play() {
    for rolls in [vec![], vec![1, 2], vec![0], vec![201]] {
        let mut history = played(1).history().clone();
        history.plays[1].rolls = rolls;
        let broken = history.replay().unwrap_err();
        assert_eq!((broken.refusal.code, broken.game.turns()), ("wrong_dice", 1));
    }
}
