use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// The threads on which every table's computer turns and analyses are thought out, first come first served.
pub(crate) struct Thinkers(ThreadPool);

impl Thinkers {
    pub(crate) fn new() -> Self {
        // One core is left for answering people.
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let pool = ThreadPoolBuilder::new()
            .num_threads((cores - 1).max(1))
            .thread_name(|number| format!("thinker-{number}"))
            // Without a handler, a panic on the pool would end the process and every game in it.
            .panic_handler(|_| {})
            .build();
        Self(pool.expect("the operating system starts threads"))
    }

    /// Calls `deliver` with the thought's result, or with none if it panicked.
    pub(crate) fn think<T>(
        &self,
        thought: impl FnOnce() -> T + Send + 'static,
        deliver: impl FnOnce(Option<T>) + Send + 'static,
    ) {
        self.0.spawn_fifo(move || deliver(catch_unwind(AssertUnwindSafe(thought)).ok()));
    }
}
