use fogtable_rules::Random;
use fogtable_rules::army::{Army, Rank, RankSet};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::PerRank;

/// Enough for a deal to follow the odds instead of the matching that it starts from.
const SWAPS_PER_PIECE: usize = 16;

/// Gives each piece of an army a rank, about as often as its `odds` say and never against them.
///
/// A matching finds one whole army that fits, and a fixed number of Metropolis swaps stir it, so
/// the work is bounded however little room the odds leave.
pub(crate) fn deal(army: &Army, odds: &[PerRank], random: &mut Random) -> Vec<Rank> {
    let mut cards: Vec<Rank> = army.ranks().collect();
    cards.shuffle(random);
    let allows = |piece: usize, rank: Rank| odds[piece][rank] > 0.0;
    let mut ranks = Matching::find(cards, odds.len(), allows).expect("the true army fits the odds");

    let unsure: Vec<usize> = (0..odds.len()).filter(|&n| odds[n][ranks[n]] < 1.0).collect();
    for &one in unsure.iter().cycle().take(unsure.len() * SWAPS_PER_PIECE) {
        let other = *unsure.choose(random).unwrap_or(&one);
        let kept = odds[one][ranks[one]] * odds[other][ranks[other]];
        let swapped = odds[one][ranks[other]] * odds[other][ranks[one]];
        if random.random::<f32>() * kept < swapped {
            ranks.swap(one, other);
        }
    }
    ranks
}

/// Whether a whole army can be made of pieces that may each have one of some `ranks`.
pub(crate) fn fits(army: &Army, ranks: &[RankSet]) -> bool {
    Matching::find(army.ranks(), ranks.len(), |piece, rank| ranks[piece].has(rank)).is_some()
}

struct Matching<Allows> {
    allows: Allows,
    held: Vec<Option<Rank>>,
}

impl<Allows: Fn(usize, Rank) -> bool + Copy> Matching<Allows> {
    /// One of the `cards` for each of so many pieces.
    fn find(
        cards: impl IntoIterator<Item = Rank>,
        pieces: usize,
        allows: Allows,
    ) -> Option<Vec<Rank>> {
        let mut matching = Self { allows, held: vec![None; pieces] };
        cards.into_iter().all(|rank| matching.place(rank, &mut 0)).then_some(())?;
        matching.held.into_iter().collect()
    }

    /// Finds `rank` a piece, passing other ranks on along an augmenting path if it must. `tried` has a
    /// bit for each piece.
    fn place(&mut self, rank: Rank, tried: &mut u64) -> bool {
        let allows = self.allows;
        let mut fitting = (0..self.held.len()).filter(|&piece| allows(piece, rank));
        let free = fitting.clone().find(|&piece| self.held[piece].is_none());
        let found = free.or_else(|| {
            fitting.find(|&piece| {
                let is_new = *tried >> piece & 1 == 0;
                *tried |= 1 << piece;
                is_new && self.held[piece].is_some_and(|ousted| self.place(ousted, tried))
            })
        });
        found.inspect(|&piece| self.held[piece] = Some(rank)).is_some()
    }
}
