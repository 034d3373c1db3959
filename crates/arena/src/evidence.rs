//! Which games between two players count toward their Elo: the pairs in which both games were played
//! out, and neither repeats a game with a lower number.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::Pairs;

/// It comes to the same counts in whatever order the games are added.
#[derive(Debug, Default)]
pub(crate) struct Evidence {
    /// The lowest number of each game, by who began it and its digest.
    originals: HashMap<(u32, u64), u32>,
    /// The first player's half points in each game that counts, by its number.
    half_points: HashMap<u32, usize>,
    pairs: Pairs,
    /// Whether a game came from a file that has no digests.
    has_unchecked: bool,
}

impl Evidence {
    pub const fn pairs(&self) -> Pairs {
        self.pairs
    }

    /// How many of the games are distinct, if that is known.
    pub fn distinct(&self) -> Option<u32> {
        (!self.has_unchecked).then_some(self.half_points.len() as u32)
    }

    /// Takes a game that was played out.
    pub fn add(&mut self, number: u32, digest: Option<u64>, half_points: usize) {
        let Some(digest) = digest else {
            self.has_unchecked = true;
            return self.admit(number, half_points);
        };
        match self.originals.entry((number % 2, digest)) {
            Entry::Occupied(original) if *original.get() < number => return,
            Entry::Occupied(mut later) => {
                let later = later.insert(number);
                self.retract(later);
            }
            Entry::Vacant(place) => _ = place.insert(number),
        }
        self.admit(number, half_points);
    }

    fn admit(&mut self, number: u32, half_points: usize) {
        self.half_points.insert(number, half_points);
        if let Some(partners) = self.half_points.get(&(number ^ 1)) {
            self.pairs.0[half_points + partners] += 1;
        }
    }

    fn retract(&mut self, number: u32) {
        let own = self.half_points.remove(&number);
        if let Some((own, partners)) = own.zip(self.half_points.get(&(number ^ 1))) {
            self.pairs.0[own + partners] -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use fogtable_rules::seeded;
    use rand::seq::SliceRandom;

    use super::*;

    #[test]
    fn a_pair_with_a_repeat_is_left_out_in_any_order() {
        // The second pair repeats one game of the first, and the third is new.
        let mut games = [(0, 7, 2), (1, 8, 2), (2, 7, 2), (3, 9, 0), (4, 8, 0), (5, 5, 1)];
        for seed in 0..50 {
            games.shuffle(&mut seeded(seed, 0));
            let mut evidence = Evidence::default();
            for (number, digest, half_points) in games {
                evidence.add(number, Some(digest), half_points);
            }
            assert_eq!((evidence.pairs().0, evidence.distinct()), ([0, 1, 0, 0, 1], Some(5)));
        }
    }
}
