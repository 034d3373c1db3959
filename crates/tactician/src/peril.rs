//! Who could take a Flag on the next turn.

use fogtable_rules::army::Side;
use fogtable_rules::{Bitboard, Square};

use crate::geometry::{around, beside};
use crate::{Battle, Variant};

/// The squares from which a Scout strikes `target`, across `empty` ones, and those in its way. It
/// cannot stop on `mines`.
#[inline(always)]
pub(crate) fn scout_posts(
    variant: &Variant,
    target: Square,
    empty: Bitboard,
    mines: Bitboard,
) -> Bitboard {
    match variant {
        Variant::Board(_, options) if options.scout_strike => {
            Bitboard::straight_sight(target, empty)
        }
        Variant::Board(..) => beside(target),
        Variant::Electronic(_) => {
            let stops = (around(target) & empty) - mines;
            stops.fold(around(target), |posts, stop| posts | Bitboard::sight(stop, empty))
        }
    }
}

/// The squares from which a piece can be struck without a run.
#[inline(always)]
fn doors(variant: &Variant, target: Square) -> Bitboard {
    variant.field().ground() & if variant.is_electronic() { around(target) } else { beside(target) }
}

/// How many `empty` squares next to `side`'s Flag an enemy could safely stand on, up to three.
#[inline(always)]
pub(crate) fn open_doors(battle: &Battle, side: Side, empty: Bitboard) -> usize {
    let open = doors(&battle.variant, battle.forces[side].flag) & empty;
    (open - battle.position.mines(side)).size().min(3) as usize
}

/// Zero if `side`'s Flag is open, one if its comrades shut it in, and two if Bombs alone do.
#[inline(always)]
pub(crate) fn shelter(battle: &Battle, side: Side) -> usize {
    let force = &battle.forces[side];
    let pieces = battle.position.pieces(side);
    let doors = doors(&battle.variant, force.flag);
    let by_bombs =
        (beside(force.flag) & doors) - (pieces - force.troops) - battle.position.mines(side);
    match ((doors - pieces).is_empty(), by_bombs.is_empty()) {
        (_, true) => 2,
        (is_shut_in, false) => is_shut_in.into(),
    }
}
