use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fogtable_catalog::Sight;
use fogtable_players::Effort;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The threads on which every table's computer turns are thought out, first come first served.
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

    /// Calls `deliver` with the computer's action, or with none if the player panicked.
    pub(crate) fn think(
        &self,
        sight: Box<dyn Sight>,
        effort: Effort,
        deliver: impl FnOnce(Option<String>) + Send + 'static,
    ) {
        self.0.spawn_fifo(move || {
            if !effort.stop.is_raised() {
                deliver(catch_unwind(AssertUnwindSafe(|| sight.choose(&effort))).ok().flatten());
            }
        });
    }
}
