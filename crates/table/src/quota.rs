use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A limit on how many of something there are at once.
pub(crate) struct Quota {
    free: Arc<Semaphore>,
    limit: usize,
}

/// One of them, given back when it is dropped.
pub(crate) type Share = OwnedSemaphorePermit;

impl Quota {
    pub fn new(limit: usize) -> Self {
        Self { free: Arc::new(Semaphore::new(limit)), limit }
    }

    pub fn take(&self) -> Option<Share> {
        Arc::clone(&self.free).try_acquire_owned().ok()
    }

    pub fn is_untouched(&self) -> bool {
        self.free.available_permits() == self.limit
    }
}
