use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, Weak};

use crate::TableError;
use crate::store::lock;
use crate::table::Room;

/// Loading a long game holds up only the one in so many that share its lock.
const SHARDS: usize = 256;

/// The tables that are in memory.
pub(super) struct Rooms {
    shards: Vec<Mutex<HashMap<String, Weak<Room>>>>,
    hasher: RandomState,
}

impl Rooms {
    pub fn new() -> Self {
        Self { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), hasher: RandomState::new() }
    }

    pub fn get_or_load(
        &self,
        id: &str,
        load: impl FnOnce() -> Result<Room, TableError>,
    ) -> Result<Arc<Room>, TableError> {
        // Held while loading, so that one game never has two tables.
        let mut shard = lock(&self.shards[self.hasher.hash_one(id) as usize % SHARDS]);
        if let Some(room) = shard.get(id).and_then(Weak::upgrade) {
            return Ok(room);
        }
        let room = Arc::new(load()?);
        shard.retain(|_, room| room.strong_count() > 0);
        shard.insert(id.to_owned(), Arc::downgrade(&room));
        Ok(room)
    }
}
