use std::ops::Range;

use fogtable_rules::Random;
use rand::RngExt;

use crate::net::{HEAD_ROWS, Row, WIDTH};
use crate::{deployment, policy, value};

/// Starts a file of weights. The last byte is the version, which changes with any input's meaning.
const HEADER: &[u8] = b"fogbrain\x01";
/// A stored weight is a 16-bit count of these.
const UNIT: f32 = 1.0 / 2048.0;

/// All the weights for one [`Theatre`](crate::Theatre): of beliefs, policy, value and set-ups.
#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    pub(crate) rows: Vec<Row>,
}

/// Why bytes are not a [`Brain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBrain {
    /// Its first bytes are wrong.
    #[error("it does not start as this version's weights do")]
    Header,
    /// It is cut short, or goes on.
    #[error("it has {0} bytes of weights, where {expected} belong", expected = Brain::BYTES)]
    Length(usize),
}

impl Brain {
    /// The rows of the beliefs, of the policy, of the value and of set-ups' merit.
    pub const PARTS: [Range<usize>; 4] = [
        0..policy::HEAD.0,
        policy::HEAD.0..value::HEAD.0,
        value::HEAD.0..value::END,
        value::END..Self::ROWS,
    ];
    /// How many rows there are.
    pub const ROWS: usize = deployment::END;
    const BYTES: usize = Self::ROWS * WIDTH * 2;

    /// One that knows nothing yet.
    pub fn newborn(random: &mut Random) -> Self {
        let mut rows = vec![Row::ZERO; Self::ROWS];
        for head in [policy::HEAD, value::HEAD] {
            // The row after a head is its bias, which sets the units apart.
            let numbers = rows[head.0..][..=HEAD_ROWS].iter_mut().flat_map(Row::numbers_mut);
            numbers.for_each(|number| *number = random.random_range(-0.2..0.2));
        }
        Self { rows }
    }

    /// The weights, for training.
    pub fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.rows
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadBrain> {
        let bytes = bytes.strip_prefix(HEADER).ok_or(BadBrain::Header)?;
        if bytes.len() != Self::BYTES {
            return Err(BadBrain::Length(bytes.len()));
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
