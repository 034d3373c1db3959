use fogtable_catalog::{Chooser, Episodes, Help, Setups};
use fogtable_rules::{Random, seeded};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2, PyReadwriteArray4};
use pyo3::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::{bad_value, refused_as};
use crate::rules::Rules;

/// Each thread's share is cut into so many jobs, so that one with slow games holds up no other.
const JOBS_PER_THREAD: usize = 8;

/// Observations, masks, seats, rewards, and which games have just finished.
type Arrays<'py> = (
    PyReadwriteArray4<'py, u8>,
    PyReadwriteArray2<'py, bool>,
    PyReadwriteArray1<'py, u8>,
    PyReadwriteArray1<'py, f32>,
    PyReadwriteArray1<'py, bool>,
);

#[pyclass]
pub struct Batch {
    games: Vec<Box<dyn Episodes>>,
    /// With none, the calling thread does the work.
    pool: Option<ThreadPool>,
    /// For random steps alone.
    random: Random,
    observation_size: usize,
    step_count: usize,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python,
        rules: &Rules,
        size_seed_threads: (u64, u64, usize),
        opponent: Option<&str>,
        setups: Option<&str>,
        listed_setups: Vec<String>,
    ) -> PyResult<Self> {
        let (size, seed, threads) = size_seed_threads;
        let listed = (!listed_setups.is_empty()).then(|| Setups::Listed(listed_setups.into()));
        let help = Help {
            opponent: opponent.map(chooser).transpose()?,
            setups: setups.map(chooser).transpose()?.map(Setups::Chosen).or(listed),
        };
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let (pool, layout) = (pool.transpose().map_err(bad_value)?, rules.0.layout());
        let begin = |number| rules.0.episodes(help.clone(), seed, number);
        let games = py.detach(|| match &pool {
            Some(pool) => pool.install(|| (0..size).into_par_iter().map(begin).collect()),
            None => (0..size).map(begin).collect(),
        });
        Ok(Self {
            games,
            pool,
            random: seeded(seed, u64::MAX),
            observation_size: layout.size(),
            step_count: layout.steps,
        })
    }

    /// Takes a step in every game, if there are `steps`, and then writes the arrays.
    fn advance(
        &mut self,
        py: Python,
        steps: Option<PyReadonlyArray1<i64>>,
        mut arrays: Arrays,
    ) -> PyResult<()> {
        // A copy, which no other Python thread can change between the check and the steps.
        let steps = steps.map(|steps| steps.as_array().to_vec());
        let size = self.games.len();
        let whole = Job {
            steps: steps.as_deref(),
            observations: arrays.0.as_slice_mut()?,
            masks: arrays.1.as_slice_mut()?,
            seats: arrays.2.as_slice_mut()?,
            rewards: arrays.3.as_slice_mut()?,
            finished: arrays.4.as_slice_mut()?,
            games: &mut self.games,
        };
        let sizes = [self.observation_size, self.step_count];
        let lengths = [whole.seats.len(), whole.rewards.len(), whole.finished.len()];
        if lengths != [size; 3]
            || [whole.observations.len(), whole.masks.len()] != sizes.map(|each| each * size)
        {
            return Err(bad_value("One of the batch's own arrays has been resized."));
        }
        py.detach(|| {
            whole.check()?;
            match &self.pool {
                Some(pool) => pool.install(|| {
                    whole.share(size.div_ceil(pool.current_num_threads() * JOBS_PER_THREAD), sizes)
                }),
                None => whole.run(sizes),
            }
            Ok(())
        })
    }

    fn random_steps<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let steps =
            self.games.iter().map(|game| game.random_step(&mut self.random) as i64).collect();
        PyArray1::from_vec(py, steps)
    }
}

fn chooser(name: &str) -> PyResult<Chooser> {
    match name {
        "random" => Ok(Chooser::Random),
        strength => strength.parse().map(Chooser::Computer).map_err(bad_value),
    }
}

/// Some games, and their rows of each array.
struct Job<'a> {
    games: &'a mut [Box<dyn Episodes>],
    steps: Option<&'a [i64]>,
    observations: &'a mut [u8],
    masks: &'a mut [bool],
    seats: &'a mut [u8],
    rewards: &'a mut [f32],
    finished: &'a mut [bool],
}

impl Job<'_> {
    fn check(&self) -> PyResult<()> {
        let pairs = self.games.iter().zip(self.steps.unwrap_or_default());
        for (number, (game, &step)) in pairs.enumerate() {
            if !usize::try_from(step).is_ok_and(|step| game.allows(step)) {
                let message =
                    format!("Step {step} is not legal in game {number}, so no game was stepped.");
                return Err(refused_as("masked_out", message));
            }
        }
        Ok(())
    }

    /// Halves the job between threads until no part has more than `most` games.
    fn share(self, most: usize, sizes: [usize; 2]) {
        if self.games.len() <= most {
            return self.run(sizes);
        }
        let half = self.games.len() / 2;
        let games = self.games.split_at_mut(half);
        let steps = self.steps.map(|steps| steps.split_at(half)).unzip();
        let observations = self.observations.split_at_mut(half * sizes[0]);
        let masks = self.masks.split_at_mut(half * sizes[1]);
        let (seats, rewards) = (self.seats.split_at_mut(half), self.rewards.split_at_mut(half));
        let finished = self.finished.split_at_mut(half);
        macro_rules! part {
            ($n:tt) => {
                Job {
                    games: games.$n,
                    steps: steps.$n,
                    observations: observations.$n,
                    masks: masks.$n,
                    seats: seats.$n,
                    rewards: rewards.$n,
                    finished: finished.$n,
                }
            };
        }
        let (one, other) = (part!(0), part!(1));
        rayon::join(|| one.share(most, sizes), || other.share(most, sizes));
    }

    fn run(self, [observation_size, step_count]: [usize; 2]) {
        let observations = self.observations.chunks_exact_mut(observation_size);
        let rows = observations.zip(self.masks.chunks_exact_mut(step_count));
        for (number, (observation, mask)) in rows.enumerate() {
            if let Some(next) = self.games.get(number + 1) {
                prefetch(next.as_ref());
            }
            let game = &mut self.games[number];
            let seat = game.seat();
            let outcome = self.steps.and_then(|steps| game.step(steps[number] as usize));
            let winner = outcome.and_then(|outcome| outcome.winner);
            self.rewards[number] =
                winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 });
            self.finished[number] = outcome.is_some();
            self.seats[number] = game.seat().index() as u8;
            game.show(observation, mask);
        }
    }
}

/// A batch outgrows the processor's caches, so each game is fetched while the one before it plays.
fn prefetch(game: &dyn Episodes) {
    const CACHE_LINE: usize = 64;
    const SECOND_LEVEL: i32 = 1;
    let start = std::ptr::from_ref(game).cast::<u8>();
    for offset in (0..size_of_val(game)).step_by(CACHE_LINE) {
        branches::prefetch_read_data::<_, SECOND_LEVEL>(start.wrapping_add(offset));
    }
}
