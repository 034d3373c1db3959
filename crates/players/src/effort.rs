use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fogtable_rules::excerpt;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// How hard a player thinks about one action.
#[derive(Clone, Debug)]
pub struct Effort {
    /// A fixed amount of work, never a time.
    pub strength: Strength,
    /// How much of that strength's usual searching is done.
    pub work: Work,
    /// Drives every choice that the player leaves to chance.
    pub seed: u64,
    /// Cuts the thinking short.
    pub stop: Stop,
}

impl Effort {
    /// The usual work, which nobody will cut short.
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self { strength, work: Work::USUAL, seed, stop: Stop::default() }
    }
}

/// From 1, a child's first opponent, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Strength(u8);

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The strongest.
    pub const BEST: Self = Self(5);

    /// This strength's entry in a table of five presets.
    pub fn pick<Preset>(self, presets: &[Preset; 5]) -> &Preset {
        &presets[usize::from(self.0) - 1]
    }
}

impl Default for Strength {
    fn default() -> Self {
        Self(3)
    }
}

/// Something other than 1 to 5 was given as a strength.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("A strength is a whole number from 1 to 5, not {0}.")]
pub struct BadStrength(String);

impl TryFrom<u8> for Strength {
    type Error = BadStrength;

    fn try_from(level: u8) -> Result<Self, BadStrength> {
        Some(Self(level)).filter(|s| Self::ALL.contains(s)).ok_or(BadStrength(level.to_string()))
    }
}

impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}

impl FromStr for Strength {
    type Err = BadStrength;

    fn from_str(text: &str) -> Result<Self, BadStrength> {
        text.parse::<u8>().map_err(|_| BadStrength(excerpt(text)))?.try_into()
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A share of a strength's usual searching, written as a percentage from 0.01 to 10000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    hundredths_of_a_percent: u32,
}

impl Work {
    /// 100%.
    pub const USUAL: Self = Self { hundredths_of_a_percent: 100 * 100 };

    /// This share of a `usual` count, rounded up.
    pub(crate) fn of(self, usual: u64) -> u64 {
        let [share, whole] = [self, Self::USUAL].map(|work| work.hundredths_of_a_percent.into());
        usual.saturating_mul(share).div_ceil(whole)
    }
}

/// Something other than a percentage in range was given as an amount of work.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("Work is a percentage from 0.01 to 10000, not {0}.")]
pub struct BadWork(String);

impl FromStr for Work {
    type Err = BadWork;

    fn from_str(text: &str) -> Result<Self, BadWork> {
        let percent = text.strip_suffix('%').unwrap_or(text).parse::<f64>().ok();
        let percent = percent.filter(|percent| (0.01..=10_000.0).contains(percent));
        let hundredths = percent.ok_or_else(|| BadWork(excerpt(text)))? * 100.0;
        Ok(Self { hundredths_of_a_percent: hundredths.round() as u32 })
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.hundredths_of_a_percent) / 100.0).fmt(f)
    }
}

/// A flag, shared by its clones, that asks a player to answer at once with the best it has.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks for the thinking to end.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether anyone has asked.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
