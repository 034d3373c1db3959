//! A run: rounds of updates, with a checkpoint after each round.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use fogtable_rules::seeded;
use fogtable_tactician::{Family, Network, Weights};
use rayon::prelude::*;

use crate::adam::Pace;
use crate::checkpoint::{Checkpoint, replace};
use crate::self_play::{Lesson, Shard, Tally};
use crate::{League, Recipe};

/// The games are split so many ways on any machine, so that its cores change only the time.
const SHARDS: u32 = 16;
/// The updates over which the learning rates first rise.
const WARM_UP: f32 = 60.0;

/// The weight of the policy's entropy, when `share` of a run is left.
fn entropy_bonus(family: Family, share: f32) -> f32 {
    // With few pieces each turn matters more, and a policy that is sure of itself is easy to read.
    let (first, last) = if family == Family::Small { (0.035, 0.008) } else { (0.014, 0.002) };
    last + (first - last) * share
}

/// Each network's pace, when `share` of its full rate is left. That falls evenly to zero over a run.
fn pace(network: Network, share: f32) -> Pace {
    let (rate, epsilon) = match network {
        Network::Beliefs => (0.002, 0.1),
        Network::Policy => (0.004, 0.03),
        Network::Value => (0.0011, 0.1),
        // A game tells little of its set-ups, so a rare feature must stay near zero.
        Network::Setup => (0.0012, 3.0),
    };
    Pace { rate: rate * share, epsilon }
}

/// Trains weights into the file `path`, from where an earlier run of the same recipe stopped. The
/// checkpoint lies beside that file.
pub fn train(recipe: &Recipe, path: &Path) -> Result<()> {
    let checkpoint_path = path.with_extension("checkpoint");
    let mut checkpoint = Checkpoint::open(&checkpoint_path, recipe)?;
    while checkpoint.rounds < recipe.rounds {
        let began = Instant::now();
        let tally = train_round(recipe, &mut checkpoint);
        replace(path, &checkpoint.weights.to_bytes())?;
        checkpoint.save(&checkpoint_path, recipe)?;
        eprintln!(
            "{} {}/{}: {:.0} turns a second, {:.0} a game, {:.1}% draws, entropy {:.2}, belief loss {:.3}",
            recipe.family,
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

/// Reads a file that [`train`] wrote.
pub fn read_weights(path: &Path) -> Result<Weights> {
    let context = || format!("cannot read weights from {}", path.display());
    Weights::from_bytes(&std::fs::read(path).with_context(context)?).with_context(context)
}

fn train_round(recipe: &Recipe, checkpoint: &mut Checkpoint) -> Tally {
    let Checkpoint { rounds, weights, past_weights, adam } = checkpoint;
    let lesson = Lesson { recipe, weights, past_weights, entropy_bonus: 0.0 };
    let shard = |n: u32| Shard::new(lesson, seeded(recipe.seed, (1 + *rounds * SHARDS + n).into()));
    let mut shards: Vec<Shard> = (0..SHARDS).into_par_iter().map(shard).collect();
    for update in 0..recipe.updates {
        let done = *rounds * recipe.updates + update;
        let left = 1.0 - done as f32 / (recipe.rounds * recipe.updates) as f32;
        let entropy_bonus = entropy_bonus(recipe.family, left);
        let lesson = Lesson { recipe, weights, past_weights, entropy_bonus };
        shards.par_iter_mut().with_max_len(1).for_each(|shard| shard.practise(lesson));
        let share = recipe.rate * left * ((done + 1) as f32 / WARM_UP).min(1.0);
        let gradients: Vec<_> = shards.iter().map(|shard| &shard.gradient).collect();
        adam.step(weights, &gradients, done, |network| pace(network, share));
    }
    *rounds += 1;
    // So the past self is always between half and all of the run's age.
    if recipe.league == League::Open && rounds.is_power_of_two() {
        past_weights.clone_from(weights);
    }
    let mut tally = Tally::default();
    shards.iter().for_each(|shard| tally += shard.tally);
    tally
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare;

    const RECIPE: Recipe = Recipe {
        family: Family::Small,
        league: League::Open,
        start: None,
        seed: 3,
        rounds: 2,
        updates: 1,
        rate: 1.0,
    };

    fn trained(recipe: &Recipe, folder: &Path) -> Weights {
        let path = folder.join("small.weights");
        train(recipe, &path).unwrap();
        read_weights(&path).unwrap()
    }

    #[test]
    fn a_run_that_stops_and_goes_on_with_other_cores_ends_as_one_that_never_stopped() {
        let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let cores = |count| rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
        let expected = cores(1).install(|| trained(&RECIPE, whole.path()));

        let path = broken.path().join("small.checkpoint");
        let mut checkpoint = Checkpoint::open(&path, &RECIPE).unwrap();
        cores(5).install(|| train_round(&RECIPE, &mut checkpoint));
        checkpoint.save(&path, &RECIPE).unwrap();
        assert!(checkpoint.weights.to_bytes() != expected.to_bytes());
        assert!(cores(3).install(|| trained(&RECIPE, broken.path())) == expected);
    }

    #[test]
    fn a_checkpoint_that_does_not_fit_is_refused_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("small.checkpoint");
        let refusal =
            |recipe| train(&recipe, &path.with_extension("weights")).unwrap_err().to_string();
        Checkpoint::open(&path, &RECIPE).unwrap().save(&path, &RECIPE).unwrap();
        let error = refusal(Recipe { seed: 4, ..RECIPE });
        assert!(error.contains("small.checkpoint is not a checkpoint of small, seed 4"), "{error}");
        let error = refusal(Recipe { start: Some(RECIPE.first_weights()), ..RECIPE });
        assert!(error.contains("from weights"), "{error}");

        let cut = &std::fs::read(&path).unwrap()[..1000];
        std::fs::write(&path, cut).unwrap();
        assert!(refusal(RECIPE).contains("bytes of data"));
        assert_eq!(std::fs::read(&path).unwrap(), cut);
    }

    #[test]
    fn a_little_training_beats_none() {
        let folder = tempfile::tempdir().unwrap();
        let trained = trained(&Recipe { rounds: 1, updates: 50, ..RECIPE }, folder.path());
        let [wins, _, losses] = compare(Family::Small, [&trained, &RECIPE.first_weights()], 200, 1);
        assert!(wins > 2 * losses, "{wins} to {losses}");
    }
}
