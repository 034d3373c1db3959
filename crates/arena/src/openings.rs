//! The first moves of each pair, in a game with no set-up and no dice. Without them, two players
//! with no randomness would play one pair over and over.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use fogtable_catalog::{AnyGame, Ruleset};
use fogtable_rules::{Random, Refusal, Seat, Viewer, seeded};
use serde::{Deserialize, Serialize};

use crate::ArenaError;

/// A seeded opening has at first so many moves.
const FEWEST_MOVES: usize = 4;
/// It gets one more whenever so many in a row have given nothing new.
const MOST_MISSES: usize = 20;
/// Past this length a game has too few positions left, and its pairs begin with no opening.
const MOST_MOVES: usize = 24;
/// No pair has this number, so no game draws from this stream of the seed.
const STREAM: u64 = u64::MAX;

/// Where the pairs of `four` or `fox` begin.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Openings {
    /// All at the start.
    #[default]
    None,
    /// Each after a few moves by chance, in a position of its own.
    Seeded,
    /// After the actions of each of these in turn.
    Listed(Vec<Vec<String>>),
}

impl Openings {
    /// Seeded, unless the game has its own variety or the options name a position.
    pub(crate) fn usual_for(rules: &Ruleset) -> Self {
        let has_usual_start =
            rules.options().get("start") == rules.listing().rules().options().get("start");
        if rules.listing().is_open() && has_usual_start { Self::Seeded } else { Self::None }
    }

    /// Requires that they can be played under these rules.
    pub(crate) fn check(&self, rules: &Ruleset) -> Result<(), ArenaError> {
        match self {
            Self::None => Ok(()),
            Self::Seeded if rules.listing().is_open() => Ok(()),
            Self::Listed(list) if rules.listing().is_open() && !list.is_empty() => {
                let play =
                    |opening: &Vec<String>| play_opening(&mut AnyGame::new(rules, None), opening);
                Ok(list.iter().try_for_each(play)?)
            }
            _ => Err(ArenaError::BadOpenings),
        }
    }
}

/// Gives each pair its opening.
pub(crate) struct Dealer<'a> {
    openings: &'a Openings,
    rules: &'a Ruleset,
    drawn: Mutex<Drawn>,
}

/// The seeded openings so far. They are drawn in order, so each depends on its number alone.
struct Drawn {
    openings: Vec<Vec<String>>,
    positions: HashSet<String>,
    length: usize,
    random: Random,
}

impl<'a> Dealer<'a> {
    pub fn new(openings: &'a Openings, rules: &'a Ruleset, seed: u64) -> Self {
        let drawn = Drawn {
            openings: Vec::new(),
            positions: HashSet::new(),
            length: FEWEST_MOVES,
            random: seeded(seed, STREAM),
        };
        Self { openings, rules, drawn: Mutex::new(drawn) }
    }

    pub fn opening(&self, pair: u32) -> Vec<String> {
        let pair = pair as usize;
        match self.openings {
            Openings::None => Vec::new(),
            Openings::Listed(list) => list[pair % list.len()].clone(),
            Openings::Seeded => {
                let mut drawn = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
                while drawn.openings.len() <= pair {
                    let next = drawn.draw_new(self.rules);
                    drawn.openings.push(next);
                }
                drawn.openings[pair].clone()
            }
        }
    }
}

impl Drawn {
    fn draw_new(&mut self, rules: &Ruleset) -> Vec<String> {
        while self.length <= MOST_MOVES {
            for _ in 0..MOST_MISSES {
                if let Some(game) = self.wander(rules)
                    && self.positions.insert(game.view(Viewer::Spectator).get().to_owned())
                {
                    return game.history().plays.iter().map(|play| play.action.clone()).collect();
                }
            }
            self.length += 1;
        }
        Vec::new()
    }

    /// None if the game ends on the way.
    fn wander(&mut self, rules: &Ruleset) -> Option<AnyGame> {
        let mut game = AnyGame::new(rules, None);
        for _ in 0..self.length {
            let seat = *game.to_act().first()?;
            game.act(seat, &game.sight(seat).random_action(&mut self.random)?).ok()?;
        }
        game.outcome().is_none().then_some(game)
    }
}

/// Plays an opening's actions, each for the seat that is to act.
pub(crate) fn play_opening(game: &mut AnyGame, actions: &[String]) -> Result<(), Refusal> {
    for action in actions {
        let seat = game.to_act().first().copied().unwrap_or(Seat::First);
        game.act(seat, action)?;
    }
    Ok(())
}
