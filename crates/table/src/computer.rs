use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use fogtable_players::Strength;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::quota::{Quota, Share};
use crate::{ANALYSIS_LIMIT, TableError, WAITING_TURNS_LIMIT};

/// The threads on which every table's computer turns and analyses are thought out.
pub(crate) struct Thinkers {
    /// Strengths that take milliseconds have a queue of their own, and never wait behind the others.
    quick: Queue,
    deep: Queue,
    analyses: Quota,
}

/// First come, first served.
pub(crate) struct Queue {
    pool: ThreadPool,
    turns: Quota,
}

impl Thinkers {
    pub fn new() -> Self {
        // One core is left for answering people.
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let (quick, deep) = (Queue::new(1), Queue::new((cores - 1).max(1)));
        Self { quick, deep, analyses: Quota::new(ANALYSIS_LIMIT) }
    }

    /// The queue for a turn, and a place in it to hold until the turn is played.
    pub fn admit_turn(&self, strength: Strength) -> Result<(&Queue, Share), TableError> {
        let queue = if strength <= Strength::default() { &self.quick } else { &self.deep };
        Ok((queue, queue.admit()?))
    }

    pub fn admit_analysis(&self) -> Result<Share, TableError> {
        self.analyses.take().ok_or(TableError::ComputerBusy)
    }

    /// Waits for a thought that a person has asked for, which queues like an analysis.
    pub fn ponder<T: Send + 'static>(
        &self,
        thought: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, TableError> {
        let (_place, (deliver, delivery)) = (self.admit_analysis()?, mpsc::channel());
        self.deep.think(thought, move |result| drop(deliver.send(result)));
        delivery.recv().ok().flatten().ok_or(TableError::ComputerFailed)
    }

    pub const fn for_analysis(&self) -> &Queue {
        &self.deep
    }
}

impl Queue {
    pub fn new(threads: usize) -> Self {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .thread_name(|number| format!("thinker-{number}"))
            // Without a handler, a panic on the pool would end the process and every game in it.
            .panic_handler(|_| {})
            .build();
        let pool = pool.expect("the operating system starts threads");
        Self { pool, turns: Quota::new(WAITING_TURNS_LIMIT * threads) }
    }

    /// A place to hold until the turn is played.
    pub fn admit(&self) -> Result<Share, TableError> {
        self.turns.take().ok_or(TableError::ComputerBusy)
    }

    pub fn is_idle(&self) -> bool {
        self.turns.is_untouched()
    }

    /// Calls `deliver` with the thought's result, or with none if it panicked.
    pub fn think<T>(
        &self,
        thought: impl FnOnce() -> T + Send + 'static,
        deliver: impl FnOnce(Option<T>) + Send + 'static,
    ) {
        self.pool.spawn_fifo(move || deliver(catch_unwind(AssertUnwindSafe(thought)).ok()));
    }
}
