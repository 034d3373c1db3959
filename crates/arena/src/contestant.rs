use std::fmt;
use std::str::FromStr;

use fogtable_catalog::Sight;
use fogtable_players::{Effort, Strength};
use fogtable_rules::{excerpt, seeded};
use thiserror::Error;

/// A player in a match, written `random` or `strength:3`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contestant {
    /// Picks evenly among the legal actions.
    Random,
    /// Our computer player.
    Computer(Strength),
}

impl Contestant {
    pub(crate) fn choose(&self, sight: &dyn Sight, seed: u64) -> Option<String> {
        match *self {
            Self::Random => sight.random_action(&mut seeded(seed, 0)),
            Self::Computer(strength) => sight.choose(&Effort::new(strength, seed)),
        }
    }
}

/// The text names no player.
#[derive(Debug, Error)]
#[error("a player is random, or strength:1 to strength:5, not \"{0}\"")]
pub struct UnknownContestant(String);

impl FromStr for Contestant {
    type Err = UnknownContestant;

    fn from_str(text: &str) -> Result<Self, UnknownContestant> {
        let strength = text.strip_prefix("strength:").and_then(|level| level.parse().ok());
        match strength {
            Some(strength) => Ok(Self::Computer(strength)),
            None if text == "random" => Ok(Self::Random),
            None => Err(UnknownContestant(excerpt(text))),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Computer(strength) => write!(f, "strength:{strength}"),
        }
    }
}
