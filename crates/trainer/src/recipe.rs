use std::fmt;
use std::hash::Hasher;

use fogtable_rules::seeded;
use fogtable_tactician::{Family, Weights};

use crate::League;

/// All that decides a run's weights. The same recipe gives the same ones on any machine.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// The games that are played.
    pub family: Family,
    /// Whom they are played against.
    pub league: League,
    /// The weights to begin with, unless the run starts from nothing.
    pub start: Option<Weights>,
    /// Drives all chance.
    pub seed: u64,
    /// How many rounds there are. A checkpoint follows each.
    pub rounds: u32,
    /// How many updates there are in each round.
    pub updates: u32,
    /// What every learning rate is multiplied by. Weights that are already good gain by less than one.
    pub rate: f32,
}

impl Recipe {
    /// The usual run of so many `rounds`, from nothing. Each of its updates is from 9,216 turns.
    pub const fn new(family: Family, rounds: u32) -> Self {
        Self { family, league: League::Open, start: None, seed: 1, rounds, updates: 300, rate: 1.0 }
    }

    pub(crate) fn first_weights(&self) -> Weights {
        self.start.clone().unwrap_or_else(|| Weights::untrained(&mut seeded(self.seed, 0)))
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { family, league, start, seed, rounds, updates, rate } = self;
        write!(f, "{family}, seed {seed}, {rounds} rounds of {updates} updates")?;
        write!(f, " at rate {rate}, {league} league")?;
        if let Some(weights) = start {
            let mut hasher = fnv::FnvHasher::default();
            hasher.write(&weights.to_bytes());
            write!(f, ", from weights {:016x}", hasher.finish())?;
        }
        Ok(())
    }
}
