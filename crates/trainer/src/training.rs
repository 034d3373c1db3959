//! A run: rounds of updates, with a checkpoint after each round.

use std::fmt;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use fogtable_rules::seeded;
use fogtable_tactician::Theatre;

use crate::checkpoint::{Checkpoint, replace};
use crate::knob;
use crate::self_play::{Shard, Tally};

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
        let curiosity = knob("E1", 0.0005) + (knob("E0", 0.004) - knob("E1", 0.0005)) * left;
        rayon::join(|| first.practise(brain, curiosity), || second.practise(brain, curiosity));
        let pace = left * (0.02 + done / 200.0).min(1.0);
        let rates = [0.01, knob("PR", 0.001), knob("VR", 0.0004)].map(|rate| rate * pace);
        adam.step(brain, [&mut first.gradient, &mut second.gradient], rates, knob("FLOOR", 0.01));
    }
    *rounds += 1;
    first.tally += second.tally;
    first.tally
}
