//! Sequential halving: the one search of every player that samples.
//!
//! A job guesses what is hidden, and plays each candidate out from that guess with the same luck, so
//! that little but its own merit sets a candidate apart. A job's chance comes from its number alone,
//! and jobs are merged in order until the work is spent. So threads change nothing but the time.

use std::ops::Range;
use std::panic::resume_unwind;
use std::thread;

use fogtable_rules::{Random, seeded};
use serde::{Deserialize, Serialize};

use crate::thought::{self, pause};
use crate::{JobBoard, Stop};

/// With a [`JobBoard`], how many steps of work a worker may run ahead of what it has merged.
const LOOKAHEAD_STEPS: u64 = 16;

/// How one game's candidates are played out.
pub(crate) trait Rollouts: Sync {
    type Action: Copy + PartialEq + Send + Sync;

    /// The work that takes one thread about ten milliseconds.
    const STEP_WORK: u64;

    /// Plays out each of `actions`, from one guess and with the same luck.
    fn run_job(&self, actions: &[Self::Action], random: &mut Random) -> JobResult;

    /// How much prior a unit of mean value outweighs, after so many jobs.
    fn trust(&self, jobs: u64, leading_value: f32) -> f32;
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct JobResult {
    /// What each action came to.
    pub values: Vec<f32>,
    /// What the job cost, in the game's own unit. It is at least one.
    pub work: u64,
}

/// An action, and how it has fared.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<Action> {
    pub action: Action,
    /// How good it looks before any rollout.
    prior: f32,
    total_value: f64,
    pub mean_value: f32,
}

impl<Action> Candidate<Action> {
    pub const fn new(action: Action, prior: f32) -> Self {
        Self { action, prior, total_value: 0.0, mean_value: 0.0 }
    }

    fn merit(&self, trust: f32) -> f32 {
        self.prior + trust * self.mean_value
    }
}

pub(crate) struct Search<'a, R: Rollouts> {
    rollouts: R,
    candidates: Vec<Candidate<R::Action>>,
    seed: u64,
    stop: &'a Stop,
    /// How many have been merged, which is also the number of the next.
    jobs: u64,
}

impl<'a, R: Rollouts> Search<'a, R> {
    pub const fn new(
        rollouts: R,
        candidates: Vec<Candidate<R::Action>>,
        seed: u64,
        stop: &'a Stop,
    ) -> Self {
        Self { rollouts, candidates, seed, stop, jobs: 0 }
    }

    /// Shares the work evenly among rounds, each of which drops the worse half.
    pub async fn best(mut self, work: u64) -> Option<R::Action> {
        let rounds = self.candidates.len().next_power_of_two().ilog2();
        for _ in 0..rounds {
            self.sample(work.div_ceil(rounds.into())).await;
            self.sort_by_merit();
            self.candidates.truncate(self.candidates.len().div_ceil(2));
        }
        self.candidates.first().map(|best| best.action)
    }

    /// Tries `played` and the candidates alike. Gives the best, and the value that `played` lost by it.
    pub async fn compare(mut self, played: R::Action, work: u64) -> Option<(R::Action, f32)> {
        if self.candidates.iter().all(|candidate| candidate.action != played) {
            self.candidates.push(Candidate::new(played, f32::MIN));
        }
        self.sample(work).await;
        // Of equals, the first.
        let best = self.candidates.iter().min_by(|a, b| b.mean_value.total_cmp(&a.mean_value))?;
        let played = self.candidates.iter().find(|candidate| candidate.action == played)?;
        Some((best.action, best.mean_value - played.mean_value))
    }

    /// Tries all the candidates alike. Gives each with its merit, the best first.
    pub async fn survey(mut self, work: u64) -> Vec<(Candidate<R::Action>, f32)> {
        if self.candidates.is_empty() {
            return Vec::new();
        }
        self.sample(work).await;
        let trust = self.sort_by_merit();
        self.candidates.into_iter().map(|it| (it, it.merit(trust))).collect()
    }

    /// Returns the trust that the merits are by.
    fn sort_by_merit(&mut self) -> f32 {
        let trust = self.rollouts.trust(self.jobs, self.candidates[0].mean_value);
        self.candidates.sort_by(|a, b| b.merit(trust).total_cmp(&a.merit(trust)));
        trust
    }

    async fn sample(&mut self, work: u64) {
        match JobBoard::in_use() {
            Some(board) => self.sample_with_workers(work, &board).await,
            None => self.sample_on_threads(work).await,
        }
    }

    async fn sample_with_workers(&mut self, work: u64, board: &JobBoard) {
        board.begin_round();
        let mut work_left = work;
        let mut last_job_work = u64::MAX;
        let mut step_work = 0;
        while work_left > 0 && !self.stop.is_raised() {
            if let Some(result) = board.take(self.jobs) {
                work_left = work_left.saturating_sub(result.work);
                self.merge(&result);
                continue;
            }
            let jobs_ahead = work_left.min(LOOKAHEAD_STEPS * R::STEP_WORK).div_ceil(last_job_work);
            let number = board.choose(self.jobs..self.jobs + jobs_ahead);
            let result = self.run_jobs(number..number + 1).remove(0);
            last_job_work = result.work;
            step_work += result.work;
            board.post(number, result);
            if step_work >= R::STEP_WORK {
                step_work = 0;
                pause().await;
            }
        }
        pause().await;
    }

    async fn sample_on_threads(&mut self, work: u64) {
        let mut work_left = work;
        let mut last_job_work = None;
        while work_left > 0 && !self.stop.is_raised() {
            for result in self.run_next_jobs(work_left, last_job_work) {
                // More threads may have run more jobs than one thread would have.
                if work_left == 0 {
                    break;
                }
                work_left = work_left.saturating_sub(result.work);
                last_job_work = Some(result.work);
                self.merge(&result);
            }
            pause().await;
        }
    }

    /// The results of one step's jobs, in order.
    fn run_next_jobs(&self, work_left: u64, job_work: Option<u64>) -> Vec<JobResult> {
        let threads = (work_left / R::STEP_WORK).clamp(1, thought::threads().get() as u64);
        let work_each = work_left.min(R::STEP_WORK);
        let jobs_each = job_work.map_or(1, |job_work| (work_each / job_work).max(1));
        let share = |thread: u64| {
            let first = self.jobs + thread * jobs_each;
            self.run_jobs(first..first + jobs_each)
        };
        thread::scope(|scope| {
            let helpers: Vec<_> = (1..threads).map(|n| scope.spawn(move || share(n))).collect();
            let mut results = share(0);
            for helper in helpers {
                results.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            results
        })
    }

    fn run_jobs(&self, numbers: Range<u64>) -> Vec<JobResult> {
        let actions: Vec<_> = self.candidates.iter().map(|candidate| candidate.action).collect();
        let run = |number| self.rollouts.run_job(&actions, &mut seeded(self.seed, number));
        numbers.map(run).collect()
    }

    fn merge(&mut self, result: &JobResult) {
        self.jobs += 1;
        for (candidate, &value) in self.candidates.iter_mut().zip(&result.values) {
            candidate.total_value += f64::from(value);
            candidate.mean_value = (candidate.total_value / self.jobs as f64) as f32;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;
    use std::sync::LazyLock;

    use rand::RngExt;

    use super::*;
    use crate::Thought;

    static NEVER: LazyLock<Stop> = LazyLock::new(Stop::default);

    /// Arm `n` pays `n` hundredths and much noise, and no two jobs need cost the same.
    struct Bandit;

    impl Rollouts for Bandit {
        type Action = u8;
        const STEP_WORK: u64 = 50;

        fn run_job(&self, arms: &[u8], random: &mut Random) -> JobResult {
            let pay = |&arm| f32::from(arm) / 100.0 + random.random::<f32>();
            JobResult { values: arms.iter().map(pay).collect(), work: random.random_range(1..20) }
        }

        fn trust(&self, _jobs: u64, _leading_value: f32) -> f32 {
            1.0
        }
    }

    fn search(seed: u64, stop: &Stop) -> Search<'_, Bandit> {
        Search::new(Bandit, (0..5).map(|arm| Candidate::new(arm, 0.0)).collect(), seed, stop)
    }

    fn on_threads<T>(threads: usize, mut thought: Thought<T>) -> T {
        let threads = NonZero::new(threads).unwrap();
        std::iter::repeat_with(|| thought.step(threads)).flatten().next().unwrap()
    }

    #[test]
    fn enough_work_finds_the_best_arm() {
        assert_eq!(thought::finish(search(0, &NEVER).best(600_000)), Some(4));
    }

    #[test]
    fn every_value_is_the_same_on_any_number_of_threads() {
        for seed in 0..8 {
            let compare = || Thought::new(search(seed, &NEVER).compare(0, 1_000));
            let best = || Thought::new(search(seed, &NEVER).best(1_000));
            for threads in [2, 3, 7] {
                assert_eq!(on_threads(threads, compare()), compare().finish());
                assert_eq!(on_threads(threads, best()), best().finish());
            }
        }
    }

    /// Gives worker 0's result and how many steps it took. Worker `n` steps every `paces[n]` turns.
    fn on_workers<T: 'static>(paces: &[usize], begin: impl Fn() -> Thought<T>) -> (T, usize) {
        let workers = NonZero::new(paces.len()).unwrap();
        let boards = Vec::from_iter((0..paces.len()).map(|n| JobBoard::new(n, workers)));
        let mut thoughts = Vec::from_iter(boards.iter().map(|board| Some(board.attach(begin()))));
        for turn in 1.. {
            for n in (0..paces.len()).filter(|&n| turn % paces[n] == 0) {
                let Some(thought) = &mut thoughts[n] else { continue };
                match thought.step(NonZero::<usize>::MIN) {
                    Some(result) if n == 0 => return (result, turn),
                    Some(_) => thoughts[n] = None,
                    None => {}
                }
                let report = serde_json::to_string(&boards[n].take_report().unwrap_or_default());
                for other in (0..paces.len()).filter(|&other| other != n) {
                    boards[other].hear(serde_json::from_str(report.as_ref().unwrap()).unwrap());
                }
            }
        }
        unreachable!()
    }

    #[test]
    fn every_value_is_the_same_with_any_workers_however_slow() {
        for seed in 0..8 {
            let twice = || {
                Thought::new(async move {
                    let best = search(seed, &NEVER).best(3_000).await;
                    (best, search(seed, &NEVER).compare(0, 3_000).await)
                })
            };
            for paces in [&[1][..], &[1, 1], &[1, 3, 1, 2], &[4, 1, 1], &[1, usize::MAX]] {
                assert_eq!(on_workers(paces, twice).0, twice().finish());
            }
        }
    }

    #[test]
    fn four_workers_take_about_a_quarter_of_the_steps_and_an_absent_one_adds_few() {
        let steps = |paces| on_workers(paces, || Thought::new(search(0, &NEVER).best(60_000))).1;
        let alone = steps(&[1]);
        assert!(steps(&[1, 1, 1, 1]) < alone * 3 / 10);
        assert!(steps(&[1, usize::MAX]) < alone * 11 / 10);
    }

    #[test]
    fn a_stopped_search_goes_by_the_priors() {
        let stop = Stop::default();
        stop.raise();
        let candidates = vec![Candidate::new(4, 0.0), Candidate::new(1, 0.5)];
        assert_eq!(thought::finish(Search::new(Bandit, candidates, 0, &stop).best(1_000)), Some(1));
    }
}
