//! Finishes a set-up that a person has begun.

use fogtable_rules::army::{Rank, Side};
use fogtable_rules::electronic::{ARMY, BOMBS, Draft, FIELD, Fault, Setup, misplaced_bombs};
use fogtable_rules::{Bitboard, Random, Refusal, Square};
use rand::seq::SliceRandom;

use super::setup::{OWN_TASTE, place_pieces};
use crate::army::layouts::{ANY_LAYOUT, Evidence};
use crate::army::refuse_surplus;

/// An army that keeps every piece and bomb of `kept`, and is as sound as they allow.
pub(super) fn arrange(side: Side, kept: &Draft, random: &mut Random) -> Result<Setup, Refusal> {
    refuse_surplus(ARMY, &kept.pieces, |rank, found| Fault::WrongArmy { rank, found })?;
    if kept.bombs.size() > BOMBS {
        let refusal = Fault::BombCount(kept.bombs.size()).into();
        return Err(Refusal { squares: kept.bombs.collect(), ..refusal });
    }
    let flag = choose_flag(side, kept, random)?;
    let ranks = place_pieces(side, flag, &kept.pieces, random);
    let bombs = lay_bombs(side, flag, kept.bombs, random);
    Ok(Setup::new(side, ranks, bombs)?)
}

/// One of the best squares for the Flag, among those that allow a legal layout of the bombs.
fn choose_flag(side: Side, kept: &Draft, random: &mut Random) -> Result<Square, Fault> {
    let evidence = Evidence::new(side, kept.bombs, Bitboard::EMPTY);
    let mut squares = squares_for_flag(side, kept)?;
    squares.retain(|&flag| evidence.allows(flag));
    squares.shuffle(random);
    let drawbacks = |&flag: &Square| {
        let is_unguarded = !evidence.suits(flag, &OWN_TASTE);
        (FIELD.rows_from_back(side, flag), kept.bombs.has(flag), is_unguarded)
    };
    squares.into_iter().min_by_key(drawbacks).ok_or(Fault::NoRoomForBombs(kept.bombs))
}

/// Where the Flag stands, or else may stand, with no bomb that is kept against the rule.
fn squares_for_flag(side: Side, kept: &Draft) -> Result<Vec<Square>, Fault> {
    if let Some(&(flag, _)) = kept.pieces.iter().find(|&&(_, rank)| rank == Rank::Flag) {
        let misplaced = misplaced_bombs(kept.bombs, flag);
        return if misplaced.is_empty() {
            Ok(vec![flag])
        } else {
            Err(Fault::BombsTouch(misplaced))
        };
    }
    let taken: Bitboard = kept.pieces.iter().map(|&(square, _)| square).collect();
    let free = FIELD.home(side) - taken;
    let squares = Vec::from_iter(free.filter(|&flag| misplaced_bombs(kept.bombs, flag).is_empty()));
    let touching = kept.bombs & kept.bombs.around();
    if squares.is_empty() { Err(Fault::NoRoomForFlag(touching)) } else { Ok(squares) }
}

fn lay_bombs(side: Side, flag: Square, kept: Bitboard, random: &mut Random) -> Bitboard {
    // A bomb under the Flag stops nobody, but there may be no other place for the last one.
    let mut evidence = Evidence::new(side, kept, Bitboard::of(flag));
    if !evidence.allows(flag) {
        evidence = Evidence::new(side, kept, Bitboard::EMPTY);
    }
    let taste = if evidence.suits(flag, &OWN_TASTE) { &OWN_TASTE } else { &ANY_LAYOUT };
    evidence.draw(flag, taste, random)
}
