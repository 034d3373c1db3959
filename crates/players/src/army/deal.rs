use fogtable_rules::Random;
use fogtable_rules::army::{Army, Rank};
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
    let mut matching = Matching { odds, held: vec![None; odds.len()] };
    for rank in cards {
        matching.place(rank, &mut vec![false; odds.len()]);
    }
    let fitted = matching.held.into_iter().collect::<Option<Vec<Rank>>>();
    let mut ranks = fitted.expect("the true army fits the odds");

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

struct Matching<'a> {
    odds: &'a [PerRank],
    held: Vec<Option<Rank>>,
}

impl Matching<'_> {
    /// Finds `rank` a piece, passing other ranks on along an augmenting path if it must.
    fn place(&mut self, rank: Rank, tried: &mut [bool]) -> bool {
        let odds = self.odds;
        let mut fitting = (0..odds.len()).filter(|&piece| odds[piece][rank] > 0.0);
        let free = fitting.clone().find(|&piece| self.held[piece].is_none());
        let found = free.or_else(|| {
            fitting.find(|&piece| {
                !std::mem::replace(&mut tried[piece], true)
                    && self.held[piece].is_some_and(|ousted| self.place(ousted, tried))
            })
        });
        found.inspect(|&piece| self.held[piece] = Some(rank)).is_some()
    }
}
