use rand::{RngExt, SeedableRng};

/// The one generator of the project: it gives the same numbers on every machine.
pub type Random = rand_chacha::ChaCha8Rng;

/// A generator for one job of many that share a seed. Different streams are independent.
pub fn seeded(seed: u64, stream: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

/// Where a game's rolls come from: chance while it is played, the record when it is replayed.
pub trait Dice {
    /// A number from 1 to `faces`.
    fn roll(&mut self, faces: u8) -> u8;
}

impl Dice for Random {
    fn roll(&mut self, faces: u8) -> u8 {
        self.random_range(1..=faces)
    }
}

/// The dice to pass to a game that rolls none.
#[derive(Debug)]
pub struct NoDice;

impl Dice for NoDice {
    fn roll(&mut self, _faces: u8) -> u8 {
        panic!("this game rolls dice, so it needs real ones")
    }
}
