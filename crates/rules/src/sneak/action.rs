use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use ts_rs::TS;

use super::{Card, Cards, Deployment, Fault, Place, Setup, Suit};
use crate::excerpt;

/// Something a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Orders the Barracks.
    Setup(Setup),
    /// Anything after that.
    Order(Order),
}

/// One action of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Sends cards from under the Fronts into the enemy's Base.
    Raid(Cards),
    /// Removes the top card of an enemy Barracks.
    Flip(Suit),
    /// Sends cards to new places.
    Advance(Deployment),
    /// Takes cards from the Barracks into the Base.
    Train(Training),
    /// An action of one word.
    Answer(Answer),
}

impl Order {
    /// How many [`Self::short_ones`] there are.
    pub(super) const SHORT_COUNT: usize = 20;

    /// Every order that names no card, possible or not.
    pub(super) fn short_ones() -> impl Iterator<Item = Self> {
        use Answer::{Fight, Hold, Pass, Retreat, Stop, Strike};
        let answers = [Pass, Stop, Hold, Retreat, Strike, Fight].map(Self::Answer);
        answers.into_iter().chain(Suit::ALL.map(Self::Flip)).chain(Training::all().map(Self::Train))
    }
}

/// An action of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[ts(export_to = "sneak.ts")]
pub enum Answer {
    /// Makes no raid, or no advance.
    Pass,
    /// Flips no more, or opens no new round.
    Stop,
    /// Stays in the fight.
    Hold,
    /// Leaves the fight at the end of this round.
    Retreat,
    /// Beats the last card of an enemy that is retreating.
    Strike,
    /// Opens a new round.
    Fight,
}

/// The Barracks to train from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    /// The top three cards of one.
    Deep(Suit),
    /// The top card of two, the lower suit first.
    Wide(Suit, Suit),
}

impl Training {
    const DEPTH: u8 = 3;

    /// All ten ways, possible or not.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL.into_iter().flat_map(|first| {
            let later = Suit::ALL.into_iter().filter(move |&second| second > first);
            later.map(move |second| Self::Wide(first, second)).chain([Self::Deep(first)])
        })
    }

    /// How many cards it takes from each of Barracks that have these `sizes`.
    pub fn counts(self, sizes: [u8; 4]) -> [u8; 4] {
        Suit::ALL.map(|suit| match self {
            Self::Deep(only) if suit == only => sizes[suit.index()].min(Self::DEPTH),
            Self::Wide(first, second) if suit == first || suit == second => 1,
            _ => 0,
        })
    }

    pub(super) const fn barracks(self) -> [Suit; 2] {
        match self {
            Self::Deep(only) => [only, only],
            Self::Wide(first, second) => [first, second],
        }
    }

    fn of_two(one: Suit, other: Suit) -> Result<Self, Fault> {
        if one == other {
            return Err(Fault::NamedTwice(one.to_string()));
        }
        Ok(Self::Wide(one.min(other), one.max(other)))
    }
}

impl FromStr for Action {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let unreadable = || Fault::Unreadable(excerpt(text));
        let words: Vec<_> = text.split_whitespace().collect();
        let (verb, rest) = words.split_first().ok_or_else(unreadable)?;
        let order = match (verb.to_ascii_lowercase().as_str(), rest) {
            ("setup", [piles]) => return piles.parse().map(Self::Setup),
            ("setup", _) => return Err(Fault::SetupForm),
            ("raid" | "advance", []) => return Err(Fault::NoCards),
            ("raid", cards) => Order::Raid(read_raid(cards)?),
            ("advance", moves) => Order::Advance(read_advance(moves)?),
            ("flip", [suit]) => Order::Flip(suit.parse()?),
            ("train", [only]) => Order::Train(Training::Deep(only.parse()?)),
            ("train", [one, other]) => {
                Order::Train(Training::of_two(one.parse()?, other.parse()?)?)
            }
            (word, []) => Order::Answer(word.parse().map_err(|_| unreadable())?),
            _ => return Err(unreadable()),
        };
        Ok(Self::Order(order))
    }
}

fn read_raid(words: &[&str]) -> Result<Cards, Fault> {
    words.iter().try_fold(Cards::NONE, |named, word| Ok(named | read_new_card(word, named)?))
}

fn read_advance(words: &[&str]) -> Result<Deployment, Fault> {
    let mut moves = Deployment::default();
    for word in words {
        let no_place = || Fault::NoSuchPlace(excerpt(word));
        let (card, place) = word.split_once(':').ok_or_else(no_place)?;
        let card = read_new_card(card, moves.cards())?;
        moves[place.parse::<Place>().map_err(|_| no_place())?] |= card;
    }
    Ok(moves)
}

fn read_new_card(word: &str, named: Cards) -> Result<Cards, Fault> {
    let card: Card = word.parse()?;
    if named.has(card) { Err(Fault::NamedTwice(card.to_string())) } else { Ok(Cards::of(card)) }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setup(setup) => write!(f, "setup {setup}"),
            Self::Order(order) => order.fmt(f),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Raid(cards) => {
                f.write_str("raid")?;
                cards.iter().try_for_each(|card| write!(f, " {card}"))
            }
            Self::Advance(moves) => {
                f.write_str("advance")?;
                moves.cards().iter().try_for_each(|card| {
                    let mut places = Place::ALL.into_iter().filter(|&place| moves[place].has(card));
                    places.try_for_each(|place| write!(f, " {card}:{place}"))
                })
            }
            Self::Flip(suit) => write!(f, "flip {suit}"),
            Self::Train(Training::Deep(only)) => write!(f, "train {only}"),
            Self::Train(Training::Wide(first, second)) => write!(f, "train {first} {second}"),
            Self::Answer(answer) => answer.fmt(f),
        }
    }
}
