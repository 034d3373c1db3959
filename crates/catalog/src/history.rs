use fogtable_rules::{Outcome, Refusal, Seat};

use crate::{AnyGame, Ruleset};

/// A whole game as data. Saving, resuming and record files are all this, replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    /// The game and its options.
    pub rules: Ruleset,
    /// The actions, oldest first.
    pub plays: Vec<Play>,
    /// An ending from outside the rules, such as a resignation.
    pub imposed: Option<Outcome<Seat>>,
}

/// One action, as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// Who acted.
    pub seat: Seat,
    /// The action's text.
    pub action: String,
    /// The dice that it rolled, as they fell.
    pub rolls: Vec<u8>,
}

/// A history that breaks the rules part of the way through.
#[derive(Debug)]
pub struct Broken {
    /// The game as far as it goes. The next play, or else the imposed ending, is the one at fault.
    pub game: AnyGame,
    /// The rule that was broken.
    pub refusal: Refusal,
}

impl History {
    /// How many of the plays are set-ups, which come first.
    pub fn setup_count(&self) -> usize {
        self.plays.iter().take_while(|play| play.action.starts_with("setup ")).count()
    }

    /// Plays the history through again. Dice rolled after its end are unforeseeable.
    pub fn replay(&self) -> Result<AnyGame, Box<Broken>> {
        let mut game = self.replay_first(self.plays.len())?;
        match self.imposed.map_or(Ok(()), |outcome| game.impose(outcome)) {
            Ok(()) => Ok(game),
            Err(refusal) => Err(Box::new(Broken { game, refusal })),
        }
    }

    /// The game as it stood after its first `count` plays.
    pub fn replay_first(&self, count: usize) -> Result<AnyGame, Box<Broken>> {
        let mut game = AnyGame::new(&self.rules, None);
        for (good, play) in self.plays.iter().take(count).enumerate() {
            if let Err(refusal) = game.repeat(play) {
                return Err(Box::new(Broken { game: self.replay_first(good)?, refusal }));
            }
        }
        Ok(game)
    }
}
