use strum::IntoStaticStr;
use thiserror::Error;

use super::{Role, Tower};
use crate::army::GridFault;
use crate::{Refusal, Square};

/// Why an action of Quest or Triumph is refused. A variant's name, in snake case, is its code.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum Fault {
    #[error("\"{text}\" is not an action on this board. Write one like {examples}.")]
    Unreadable { text: String, examples: &'static str },

    #[error("Set up your castles first.")]
    SetupFirst,
    #[error("Your castles are already set up.")]
    AlreadySetUp,
    #[error("A set-up is a grid of castles and three towers, like 2G32/4153/3G24/2431 DTX.")]
    SetupForm,
    #[error("The grid is wrong: {0}.")]
    CastleGrid(GridFault),
    #[error("There must be {wanted} of {role}, and there are {found}.")]
    WrongArmy { role: Role, wanted: usize, found: usize },
    #[error("The towers are T, D and X, one of each: the treasure, the decoy and the trap.")]
    WrongTowers,

    #[error("Tower {0} has been opened already.")]
    TowerGone(Tower),
    #[error("The towers are out of reach until you get to the other side's back row.")]
    TowersOutOfReach,

    #[error("Roll the die first.")]
    RollFirst,
    #[error("You have rolled. Now peek at a castle.")]
    PeekNow,
    #[error("This game rolls the die for you: just say roll.")]
    AutomaticDice,
    #[error("Say what your own die shows, from roll 1 to roll 5. Roll a 6 again.")]
    ManualDice,
    #[error("There is no castle left to peek at. Try a tower.")]
    NothingToPeekAt,
    #[error("There is no castle of the other side's within reach on {0}.")]
    OutOfReach(Square),
    #[error("Your trap was found. Put your castles back first.")]
    RestoreFirst,
    #[error("Castles are put back only after your trap is found.")]
    NothingToRestore,
    #[error("A castle goes back on every empty square and on no other. Look at {0}.")]
    WrongSquare(Square),

    #[error("You have no castle on {0}.")]
    NotYourPiece(Square),
    #[error("A guardian never moves or attacks.")]
    GuardianStays,
    #[error("A castle goes one square up, down or sideways.")]
    OneStep,
    #[error("Castles cannot swim.")]
    Water,
    #[error("Your own castle stands on {0}.")]
    OwnPiece(Square),
    #[error("This castle has just gone to {0} and back, so it may not go there again this turn.")]
    BackAndForth(Square),
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::of(fault)
    }
}
