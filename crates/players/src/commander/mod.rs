//! The computer player of Electronic Stratego and of the board game, which differ here only in a
//! [`Campaign`]. `docs/computer-player.md` tells how it thinks.

mod attention;
mod battle;
pub(crate) mod coaching;
mod guard;
mod outlook;
mod plan;
mod preset;
mod skirmish;

pub(crate) use battle::choose_turn;
use fogtable_rules::army::{Field, Rank, Roster, Side};
// Electronic Stratego has every kind of turn that the others have, so its kinds stand for theirs.
pub(crate) use fogtable_rules::electronic::{Turn, TurnList};
use fogtable_rules::{Bitboard, Outcome, Square};

use crate::army::{Census, Lull, PerRank};

/// Plays `electronic`, `classic`, `duel` and `barrage`.
#[derive(Debug)]
pub struct Commander;

/// What the player needs of a seat's view, on that seat's turn.
pub(crate) trait Campaign {
    const FIELD: Field;

    fn roster(&self) -> &Roster;

    fn lull(&self) -> Lull;

    fn list(&self, turns: &mut TurnList);

    /// What `side`'s enemy believes of it. Of the viewer's own side, that is worked out from what
    /// is public alone.
    fn beliefs_about(&self, side: Side) -> Beliefs;

    /// Whether a defender that beats an `attacker` is shown.
    fn shows_winner(&self, attacker: Rank) -> bool;

    /// The squares from which a Scout strikes `target`, across `open` ones.
    fn scout_posts(&self, target: Square, open: Bitboard) -> Bitboard;

    /// The squares next to the Flag that must be filled to keep Scouts from it.
    fn cover(flag: Square) -> Bitboard;

    /// The odds that a piece with these `odds` could take the Flag, if nobody stopped it.
    fn menace(&self, side: Side, odds: &PerRank) -> f32;
}

/// What the look ahead needs of a guessed position.
pub(crate) trait Guess: Copy {
    fn mover(&self) -> Side;

    fn outcome(&self) -> Option<Outcome<Side>>;

    fn rank_at(&self, square: Square) -> Option<Rank>;

    fn pieces(&self, side: Side) -> Bitboard;

    /// The squares with one of `side`'s bombs buried under them.
    fn buried_bombs(&self, side: Side) -> Bitboard;

    fn list(&self, turns: &mut TurnList);

    /// Plays a legal turn, or a probe to pass, and gives the turn as far as it got.
    fn play(&mut self, turn: Turn) -> Turn;
}

/// The odds of each piece of one army, and of a bomb buried under each square.
#[derive(Clone, Debug)]
pub(crate) struct Beliefs {
    pub(crate) census: Census,
    pub(crate) bombs: [f32; Square::SLOTS],
}

impl Beliefs {
    pub(crate) const fn bomb(&self, square: Square) -> f32 {
        self.bombs[square.index()]
    }
}
