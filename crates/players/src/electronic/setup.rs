//! Set-ups that are proposed to a person, by the habits of good players.

use fogtable_rules::army::{Rank, Side};
use fogtable_rules::electronic::{ARMY, FIELD, PIECES, Setup};
use fogtable_rules::{Bitboard, Random, Square};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::army::layouts::{Evidence, Taste};

/// Two to four bombs guard the Flag, which leaves some for traps and decoys.
pub(super) const OWN_TASTE: Taste = [0.0, 0.0, 1.0, 6.0, 12.0, 0.0, 0.0];

/// The ranks that care most where they stand choose first.
const PLACING_ORDER: [Rank; 10] = [
    Rank::Spy,
    Rank::General,
    Rank::Commander,
    Rank::Scout,
    Rank::Colonel,
    Rank::Miner,
    Rank::Major,
    Rank::Captain,
    Rank::Lieutenant,
    Rank::Sergeant,
];

/// The weight of a square that a piece takes only when no other is left.
const LAST_RESORT: f32 = 1e-6;

/// The weight, for the Spy, of a square away from a General that was placed before it.
const AWAY_FROM_GENERAL: f32 = 1e-3;

/// How much more a Scout likes a file that no island blocks.
const OPEN_LANE: f32 = 4.0;

/// A sound army. Its Flag is in the back row, so the whole front row can move.
pub(super) fn arrange(side: Side, random: &mut Random) -> Setup {
    let flag = FIELD.home_square(side, random.random_range(0..FIELD.files()).into());
    let ranks = place_pieces(side, flag, &[], random);
    // A bomb under the Flag stops nobody.
    let anywhere_else = Evidence::new(side, Bitboard::EMPTY, Bitboard::of(flag));
    let bombs = anywhere_else.draw(flag, &OWN_TASTE, random);
    Setup::new(side, ranks, bombs).expect("the army is whole and the layout legal")
}

/// The rank on each cell of the grid, once the army has filled in around the Flag and `kept`.
pub(super) fn place_pieces(
    side: Side,
    flag: Square,
    kept: &[(Square, Rank)],
    random: &mut Random,
) -> [Rank; PIECES] {
    let mut placement = Placement { side, flag, placed: vec![(flag, Rank::Flag)] };
    placement.placed.extend(kept.iter().filter(|&&(square, _)| square != flag));
    for rank in PLACING_ORDER {
        for _ in placement.count(rank)..ARMY.count(rank) {
            placement.place(rank, random);
        }
    }
    let ranks = std::array::from_fn(|cell| placement.rank_at(FIELD.home_square(side, cell)));
    ranks.map(|rank| rank.expect("the army fills the grid"))
}

struct Placement {
    side: Side,
    flag: Square,
    placed: Vec<(Square, Rank)>,
}

impl Placement {
    fn place(&mut self, rank: Rank, random: &mut Random) {
        let free: Vec<Square> =
            FIELD.home_squares(self.side).filter(|&s| self.rank_at(s).is_none()).collect();
        let square = free.choose_weighted(random, |&square| self.preference(rank, square));
        self.placed.push((*square.expect("there is a square for each piece"), rank));
    }

    fn count(&self, rank: Rank) -> usize {
        self.placed.iter().filter(|&&(_, other)| other == rank).count()
    }

    fn rank_at(&self, square: Square) -> Option<Rank> {
        self.placed.iter().find(|&&(taken, _)| taken == square).map(|&(_, rank)| rank)
    }

    fn preference(&self, rank: Rank, square: Square) -> f32 {
        let back_to_front = match rank {
            Rank::Commander | Rank::General => [LAST_RESORT, 1.0, 1.0],
            Rank::Colonel => [0.1, 1.0, 1.0],
            Rank::Miner => [1.0, 0.4, 0.03],
            Rank::Scout => [0.3, 0.3, 1.0],
            Rank::Spy => [0.3, 1.0, LAST_RESORT],
            _ => [1.0; 3],
        };
        let by_row = back_to_front[FIELD.rows_from_back(self.side, square)];
        // The Flag's neighbours stay at home, and have to outlast a Scout's strike.
        let covers_flag = Bitboard::of(self.flag).around().has(square);
        let has_general = self.count(Rank::General) > 0;
        let by_company = match rank {
            Rank::Commander | Rank::General | Rank::Scout | Rank::Spy if covers_flag => LAST_RESORT,
            Rank::General if !self.touches(square, Rank::Spy) => LAST_RESORT,
            Rank::Spy if has_general && !self.touches(square, Rank::General) => AWAY_FROM_GENERAL,
            Rank::Scout if FIELD.barriers().all(|s| s.file() != square.file()) => OPEN_LANE,
            _ => 1.0,
        };
        by_row * by_company
    }

    fn touches(&self, square: Square, rank: Rank) -> bool {
        Bitboard::of(square).around().any(|neighbour| self.rank_at(neighbour) == Some(rank))
    }
}
