//! All that a run needs to go on exactly as if it had never stopped.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fogtable_tactician::{Row, Weights};

use crate::Recipe;
use crate::adam::Adam;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    /// How many rounds are done.
    pub rounds: u32,
    pub weights: Weights,
    /// Those of the league's past self.
    pub past_weights: Weights,
    pub adam: Adam,
}

/// A file is this line, and then little-endian numbers: the rounds, both sets of weights and Adam's
/// means.
fn header(recipe: &Recipe) -> String {
    format!("fogtable checkpoint 2: {recipe}\n")
}

impl Checkpoint {
    /// The one saved at `path`, or the start of the run if there is none.
    pub fn open(path: &Path, recipe: &Recipe) -> Result<Self> {
        let weights = recipe.first_weights();
        let past_weights = weights.clone();
        let mut checkpoint = Self { rounds: 0, weights, past_weights, adam: Adam::new() };
        let place = path.display();
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(checkpoint),
            bytes => bytes.with_context(|| format!("cannot read {place}"))?,
        };
        let body = bytes.strip_prefix(header(recipe).as_bytes());
        let body = body.with_context(|| format!("{place} is not a checkpoint of {recipe}"))?;
        let expected = 4 * (1 + checkpoint.numbers().count());
        ensure!(body.len() == expected, "{place} has {} bytes of data, not {expected}", body.len());
        let words = body.as_chunks().0;
        checkpoint.rounds = u32::from_le_bytes(words[0]);
        for (number, &word) in checkpoint.numbers().zip(&words[1..]) {
            *number = f32::from_le_bytes(word);
        }
        Ok(checkpoint)
    }

    pub fn save(&mut self, path: &Path, recipe: &Recipe) -> Result<()> {
        let mut bytes = header(recipe).into_bytes();
        bytes.extend(self.rounds.to_le_bytes());
        bytes.extend(self.numbers().flat_map(|number| number.to_le_bytes()));
        replace(path, &bytes)
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { weights, past_weights, adam: Adam { slopes, squares }, .. } = self;
        let tables = [weights.rows_mut(), past_weights.rows_mut(), slopes, squares];
        tables.into_iter().flatten().flat_map(Row::numbers_mut)
    }
}

/// Writes a file so that a stop or a power cut leaves the old one whole, or the new one.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    let write = || -> io::Result<()> {
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
