use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fault;
use crate::{excerpt, serialize_as_text};

/// A suit, and so also the Barracks that holds it. Lists of four go in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export_to = "sneak.ts")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Suit {
    #[serde(rename = "C")]
    Clubs,
    #[serde(rename = "D")]
    Diamonds,
    #[serde(rename = "H")]
    Hearts,
    #[serde(rename = "S")]
    Spades,
}

impl Suit {
    /// Every suit, lowest first.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    const LETTERS: [&'static str; 4] = ["C", "D", "H", "S"];

    /// From 0 to 3.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::LETTERS[self.index()])
    }
}

impl FromStr for Suit {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let is_named = |suit: &Self| Self::LETTERS[suit.index()].eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or_else(|| Fault::NoSuchBarracks(excerpt(text)))
    }
}

/// What a card counts for: 0 for a Joker, 1 for an Ace, and so up to 13 for a King.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(u8);

impl Value {
    /// The lowest.
    pub const JOKER: Self = Self(0);
    /// How many there are, the Joker's included.
    pub const COUNT: usize = Self::LETTERS.len();
    const LETTERS: &'static [u8] = b"XA23456789TJQK";

    /// Every value, lowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// From 0 to 13.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn of_letter(letter: char) -> Option<Self> {
        Self::all().find(|value| value.letter().eq_ignore_ascii_case(&letter))
    }

    fn letter(self) -> char {
        Self::LETTERS[self.index()].into()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// One of a deck's 54 cards, written like `AS`, `TD` or `X1`. They order from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, TS)]
#[ts(export_to = "sneak.ts", type = "string")]
pub struct Card(pub(super) u8);

impl Card {
    /// `X1` and `X2`.
    pub const JOKERS: [Self; 2] = [Self(0), Self(1)];
    /// Each value has this many numbers in a row, of which the Jokers use two.
    pub(super) const PER_VALUE: u8 = Suit::ALL.len() as u8;

    /// The card's value.
    pub const fn value(self) -> Value {
        Value(self.0 / Self::PER_VALUE)
    }

    /// Whether it is a Joker.
    pub fn is_joker(self) -> bool {
        self.value() == Value::JOKER
    }

    /// Its place in a plane that has a row for each value and a column for each suit.
    pub(super) const fn cell(self) -> usize {
        self.0 as usize
    }

    /// The card of this suit with a value that is not the Joker's.
    pub(super) const fn new(value: Value, suit: Suit) -> Self {
        Self(value.0 * Self::PER_VALUE + suit as u8)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = usize::from(self.0 % Self::PER_VALUE);
        if self.is_joker() {
            write!(f, "{}{}", self.value(), place + 1)
        } else {
            write!(f, "{}{}", self.value(), Suit::ALL[place])
        }
    }
}

impl FromStr for Card {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut letters = text.chars();
        let card = match (letters.next().and_then(Value::of_letter), letters.as_str()) {
            (Some(Value::JOKER), "1") => Some(Self::JOKERS[0]),
            (Some(Value::JOKER), "2") => Some(Self::JOKERS[1]),
            (Some(Value::JOKER) | None, _) => None,
            (Some(value), suit) => suit.parse().ok().map(|suit| Self::new(value, suit)),
        };
        card.ok_or_else(|| Fault::NoSuchCard(excerpt(text)))
    }
}

serialize_as_text!(Card);
crate::deserialize_from_text!(Card, |text| text.parse().ok());
