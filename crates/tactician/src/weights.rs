use fogtable_rules::Random;
use rand::RngExt;

use crate::features::RowId;
use crate::net::{HEAD_ROWS, Row, WIDTH};
use crate::{clues, deployment, mines, policy, value};

/// Starts a file of weights. The last byte is the version, which changes with any feature's meaning.
const HEADER: &[u8] = b"fogweights\x03";
/// A stored weight is a 16-bit count of these.
const UNIT: f32 = 1.0 / 512.0;

/// The weights of all the networks for one [`Family`](crate::Family) of games.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub(crate) rows: Vec<Row>,
}

/// The networks that share one table of [`Weights`], in the order of their rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    /// The odds of hidden ranks and buried bombs.
    Beliefs,
    /// The odds of playing each turn.
    Policy,
    /// The odds of winning a position.
    Value,
    /// How much a set-up helps.
    Setup,
}

impl Network {
    /// The network that has this row.
    pub const fn of(row: usize) -> Self {
        match row {
            ..mines::END => Self::Beliefs,
            mines::END..policy::END => Self::Policy,
            policy::END..value::END => Self::Value,
            _ => Self::Setup,
        }
    }
}

/// Why bytes are not [`Weights`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    /// The first bytes are wrong.
    #[error("it does not start as this version's weights do")]
    Header,
    /// The file is cut short, or goes on.
    #[error("it has {0} bytes of weights, where {expected} belong", expected = Weights::BYTES)]
    Length(usize),
}

impl Weights {
    /// How many rows there are.
    pub const ROWS: usize = deployment::END;
    const BYTES: usize = Self::ROWS * WIDTH * 2;

    /// Weights that know nothing yet.
    pub fn untrained(random: &mut Random) -> Self {
        let mut rows = vec![Row::ZERO; Self::ROWS];
        let mut randomise = |row: usize, spread: f32| {
            rows[row].numbers_mut().fill_with(|| random.random_range(-spread..spread));
        };
        for head in [clues::HEAD, policy::HEAD, value::HEAD] {
            // The row after a head is its bias, which sets the units apart.
            (head.0..=head.0 + HEAD_ROWS).for_each(|row| randomise(row, 0.2));
        }
        value::TROOP_ROWS.for_each(|row| randomise(row, 0.02));
        Self { rows }
    }

    /// The rows, for training.
    pub fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.rows
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let bytes = bytes.strip_prefix(HEADER).ok_or(BadWeights::Header)?;
        if bytes.len() != Self::BYTES {
            return Err(BadWeights::Length(bytes.len()));
        }
        let mut rows = vec![Row::ZERO; Self::ROWS];
        for (number, &pair) in rows.iter_mut().flat_map(Row::numbers_mut).zip(bytes.as_chunks().0) {
            *number = f32::from(i16::from_le_bytes(pair)) * UNIT;
        }
        Ok(Self { rows })
    }

    /// The weights, rounded to 16 bits each.
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.rows.iter().flat_map(Row::numbers);
        let pairs = numbers.flat_map(|number| ((number / UNIT).round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(pairs).collect()
    }
}

/// The slope of a loss at each of the [`Weights`].
#[derive(Clone, Debug)]
pub struct Gradient {
    rows: Vec<Row>,
    /// A few games meet few of the features, so most rows need be neither read nor cleared.
    is_used: Vec<bool>,
}

impl Default for Gradient {
    fn default() -> Self {
        Self { rows: vec![Row::ZERO; Weights::ROWS], is_used: vec![false; Weights::ROWS] }
    }
}

impl Gradient {
    /// The slopes at one row, unless nothing was added to it.
    #[inline]
    pub fn get(&self, row: usize) -> Option<&Row> {
        self.is_used[row].then(|| &self.rows[row])
    }

    /// Makes every slope zero.
    pub fn clear(&mut self) {
        self.is_used.fill(false);
    }

    #[inline(always)]
    pub(crate) fn row(&mut self, row: usize) -> &mut Row {
        if !self.is_used[row] {
            self.is_used[row] = true;
            self.rows[row] = Row::ZERO;
        }
        &mut self.rows[row]
    }

    /// Adds `slopes` to the row of each of `features`.
    #[inline(always)]
    pub(crate) fn scatter(&mut self, slopes: Row, features: &[RowId]) {
        for &feature in features {
            self.row(feature.into()).add(&slopes);
        }
    }
}
