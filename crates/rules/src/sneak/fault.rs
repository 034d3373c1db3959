use strum::IntoStaticStr;
use thiserror::Error;

use super::{Card, Place, Question, Suit, Value};
use crate::Refusal;

/// Why an action is refused. A variant's name, in snake case, is its stable code.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum Fault {
    #[error(
        "\"{0}\" is not an action. Write one like pass, raid 5H 9S, flip C, hold, \
         advance 5H:mountain or train C H."
    )]
    Unreadable(String),
    #[error("There is no card \"{0}\". Write one like AS, 7H or TD, or X1 or X2 for a Joker.")]
    NoSuchCard(String),
    #[error("There is no Barracks \"{0}\": they are C, D, H and S.")]
    NoSuchBarracks(String),
    #[error(
        "\"{0}\" names no place. Send a card like 5H:mountain, to base, forest, plains or mountain."
    )]
    NoSuchPlace(String),
    #[error("Name at least one card.")]
    NoCards,
    #[error("{0} is named twice.")]
    NamedTwice(String),

    #[error("Set up your Barracks first.")]
    SetupFirst,
    #[error("Your Barracks are already set up.")]
    AlreadySetUp,
    #[error(
        "A set-up is four piles of values, top card first, like \
         A23X456789TJQK/KQJT98765432A/XA23456789TJQK/KQJT98765432A"
    )]
    SetupForm,
    #[error("A Barracks holds each value once, and Barracks {suit} holds {value} {found} times.")]
    WrongPile { suit: Suit, value: Value, found: usize },
    #[error("Put exactly two Jokers (X) in your Barracks, not {0}.")]
    JokerCount(usize),

    #[error("Not now: you must {}.", .0.demand())]
    NotNow(Question),
    #[error("Only cards under a Front can raid, and your {0} is not under one.")]
    NotUnderFront(Card),
    #[error("Your {0} is not in your Base, under a Front or raiding.")]
    NotDeployed(Card),
    #[error("Your {card} is in the {place} already.")]
    AlreadyThere { card: Card, place: Place },
    #[error(
        "{card} may not go to the {place}. The forest takes clubs and diamonds, and the mountain \
         hearts and spades."
    )]
    WrongFront { card: Card, place: Place },
    #[error("Every raider must go to a Front, your {0} too.")]
    RaiderLeftOut(Card),
    #[error("Barracks {0} is empty.")]
    EmptyBarracks(Suit),
    #[error("You cannot retreat from your own Base.")]
    DefendingBase,
    #[error("You have no card that beats the last one played.")]
    CannotStrike,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::of(fault)
    }
}
