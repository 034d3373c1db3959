//! A run: rounds of updates, with a checkpoint after each round.

use std::fmt;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use fogtable_rules::seeded;
use fogtable_tactician::Theatre;

use crate::checkpoint::{Checkpoint, replace};
use crate::self_play::{Shard, Tally};

/// The learning rates of the brain's parts, which fall evenly to zero over a run.
const RATES: [f32; 4] = [0.005, 0.004, 0.001, 0.002];
/// The updates over which they first rise.
const WARM_UP: f32 = 200.0;
/// The weight of the policy's entropy, at the start of a run and at its end.
const FIRST_CURIOSITY: f32 = 0.012;
const LAST_CURIOSITY: f32 = 0.002;

/// All that decides the weights. The same recipe gives the same ones on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub theatre: Theatre,
    pub seed: u64,
    pub rounds: u32,
    /// In each round.
    pub updates: u32,
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { theatre, seed, rounds, updates } = self;
        write!(f, "{theatre}, seed {seed}, {rounds} rounds of {updates} updates")
    }
}

/// Trains into `folder`, from where an earlier run of the same recipe stopped.
pub fn train(recipe: &Recipe, folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let path = folder.join(recipe.theatre.to_string()).with_extension("checkpoint");
    let mut checkpoint = Checkpoint::open(&path, recipe)?;
    while checkpoint.rounds < recipe.rounds {
        let began = Instant::now();
        let tally = train_round(recipe, &mut checkpoint);
        replace(&path.with_extension("brain"), &checkpoint.brain.to_bytes())?;
        checkpoint.save(&path, recipe)?;
        println!(
            "{} {}/{}: {:.0} turns a second, {:.0} a game, {:.1}% draws, entropy {:.2}, belief loss {:.3}",
            recipe.theatre,
            checkpoint.rounds,
            recipe.rounds,
            tally.turns / began.elapsed().as_secs_f64(),
            tally.turns / tally.games,
            100.0 * tally.draws / tally.games,
            tally.entropy / tally.turns,
            tally.belief_loss / tally.hidden_pieces,
        );
    }
    Ok(())
}

/// There are always two shards, so that the number of cores does not change the result.
fn train_round(recipe: &Recipe, Checkpoint { rounds, brain, adam }: &mut Checkpoint) -> Tally {
    let [mut first, mut second] = [1, 2].map(|n| {
        Shard::new(recipe.theatre, brain, seeded(recipe.seed, u64::from(2 * *rounds + n)))
    });
    for update in 0..recipe.updates {
        let done = (*rounds * recipe.updates + update) as f32;
        let left = 1.0 - done / (recipe.rounds * recipe.updates) as f32;
        let curiosity = LAST_CURIOSITY + (FIRST_CURIOSITY - LAST_CURIOSITY) * left;
        rayon::join(|| first.practise(brain, curiosity), || second.practise(brain, curiosity));
        let pace = left * (0.02 + done / WARM_UP).min(1.0);
        let rates = RATES.map(|rate| rate * pace);
        adam.step(brain, [&mut first.gradient, &mut second.gradient], rates);
    }
    *rounds += 1;
    first.tally += second.tally;
    first.tally
}

#[cfg(test)]
mod tests {
    use fogtable_tactician::Brain;

    use super::*;
    use crate::comparison::compare;

    const RECIPE: Recipe = Recipe { theatre: Theatre::Small, seed: 3, rounds: 2, updates: 1 };

    fn weights(folder: &Path) -> Vec<u8> {
        std::fs::read(folder.join("small.brain")).unwrap()
    }

    #[test]
    fn a_run_that_stops_and_goes_on_ends_as_one_that_never_stopped() {
        let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        train(&RECIPE, whole.path()).unwrap();

        let path = broken.path().join("small.checkpoint");
        let mut checkpoint = Checkpoint::open(&path, &RECIPE).unwrap();
        train_round(&RECIPE, &mut checkpoint);
        checkpoint.save(&path, &RECIPE).unwrap();
        assert!(checkpoint.brain.to_bytes() != weights(whole.path()));
        train(&RECIPE, broken.path()).unwrap();
        assert!(weights(broken.path()) == weights(whole.path()));
    }

    #[test]
    fn a_checkpoint_that_does_not_fit_is_refused_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("small.checkpoint");
        Checkpoint::open(&path, &RECIPE).unwrap().save(&path, &RECIPE).unwrap();
        let error = train(&Recipe { seed: 4, ..RECIPE }, folder.path()).unwrap_err().to_string();
        assert!(error.contains("small.checkpoint is not a checkpoint of small, seed 4"), "{error}");

        let cut = &std::fs::read(&path).unwrap()[..1000];
        std::fs::write(&path, cut).unwrap();
        let error = train(&RECIPE, folder.path()).unwrap_err().to_string();
        assert!(error.contains("bytes of data"), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), cut);
    }

    #[test]
    fn a_little_training_beats_none() {
        let folder = tempfile::tempdir().unwrap();
        train(&Recipe { rounds: 1, updates: 30, ..RECIPE }, folder.path()).unwrap();
        let trained = Brain::from_bytes(&weights(folder.path())).unwrap();
        let newborn = Brain::newborn(&mut seeded(RECIPE.seed, 0));
        let [wins, _, losses] = compare(Theatre::Small, [&trained, &newborn], 100, 1);
        assert!(wins > 2 * losses, "{wins} to {losses}");
    }
}
