//! The rules that a game of training is played by, and the pieces that it starts without.

use fogtable_rules::army::{PerSide, Rank, Side};
use fogtable_rules::classic::{self, Edition};
use fogtable_rules::electronic::{self, Skill};
use fogtable_rules::{Bitboard, Random};
use fogtable_tactician::{Family, Position, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The share of games in which one side gives a handicap.
const HANDICAPS: f64 = 0.08;
/// The share in which both sides are thinned, so that endgames are met as often as they matter.
const ENDGAMES: f64 = 0.12;

/// One of the family's games, by the usual rules.
pub(crate) fn usual_variant(family: Family, random: &mut Random) -> Variant {
    // The battle's own clock calls the draws.
    let board = classic::Options { quiet_limit: 0, ..Default::default() };
    match family {
        Family::Classic => Variant::Board(Edition::Classic, board),
        Family::Small if random.random() => Variant::Board(Edition::Duel, board),
        Family::Small => Variant::Board(Edition::Barrage, board),
        Family::Electronic => {
            let skill = *Skill::ALL.choose(random).expect("there are skills");
            Variant::Electronic(electronic::Options { skill, quiet_limit: 0 })
        }
    }
}

/// One of the family's games, now and then with other options.
pub(crate) fn any_variant(family: Family, random: &mut Random) -> Variant {
    let mut variant = usual_variant(family, random);
    if let Variant::Board(edition, options) = &mut variant {
        // Most other programs keep no rule against repetition.
        if *edition == Edition::Classic && random.random_bool(0.2) {
            options.two_squares = 0;
        }
        options.silent_defense = random.random_bool(0.04);
        options.aggressor = random.random_bool(0.05);
        options.scout_strike = !random.random_bool(0.05);
    }
    variant
}

/// The pieces that each side starts without. In most games there are none.
pub(crate) fn absentees(position: &Position, random: &mut Random) -> PerSide<Bitboard> {
    let mut shares = PerSide::from_fn(|_| 0.0);
    if random.random_bool(HANDICAPS) {
        shares[Side::BOTH[random.random_range(0..2)]] = random.random_range(0.05..0.4);
    } else if random.random_bool(ENDGAMES) {
        let share = random.random_range(0.2..0.8);
        shares = PerSide::from_fn(|_| share);
    }
    PerSide::from_fn(|side| {
        let is_absent = |&square: &_| match position.rank_at(square) {
            Some(Rank::Flag) => false,
            // Most Bombs outlast the troops.
            Some(Rank::Bomb) => random.random_bool(shares[side] / 4.0),
            _ => random.random_bool(shares[side]),
        };
        position.pieces(side).filter(is_absent).collect()
    })
}
