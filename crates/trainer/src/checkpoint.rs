//! All that a run needs to go on exactly as if it had never stopped.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fogtable_rules::seeded;
use fogtable_tactician::{Brain, Row};

use crate::adam::Adam;
use crate::training::Recipe;

#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    /// How many rounds are done.
    pub rounds: u32,
    pub brain: Brain,
    pub adam: Adam,
}

/// A file is this line, and then little-endian numbers: the rounds, the weights and Adam's means.
fn header(recipe: &Recipe) -> String {
    format!("fogtable checkpoint 1: {recipe}\n")
}

impl Checkpoint {
    /// The one saved at `path`, or the start of the run if there is none.
    pub fn open(path: &Path, recipe: &Recipe) -> Result<Self> {
        let brain = Brain::newborn(&mut seeded(recipe.seed, 0));
        let mut checkpoint = Self { rounds: 0, brain, adam: Adam::new() };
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
        checkpoint
            .numbers()
            .zip(&words[1..])
            .for_each(|(number, &word)| *number = f32::from_le_bytes(word));
        Ok(checkpoint)
    }

    pub fn save(&mut self, path: &Path, recipe: &Recipe) -> Result<()> {
        let mut bytes = header(recipe).into_bytes();
        bytes.extend(self.rounds.to_le_bytes());
        bytes.extend(self.numbers().flat_map(|number| number.to_le_bytes()));
        replace(path, &bytes)
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let tables = [self.brain.rows_mut(), &mut self.adam.slopes, &mut self.adam.squares];
        tables.into_iter().flatten().flat_map(Row::numbers_mut)
    }
}

/// Writes a file so that a stop half way leaves the old one whole.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
