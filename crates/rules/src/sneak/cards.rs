use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Card, Suit, Value};

/// A set of one deck's cards. It lists them from the lowest up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TS)]
#[ts(export_to = "sneak.ts", as = "Vec<Card>")]
pub struct Cards(u64);

impl Cards {
    /// No card.
    pub const NONE: Self = Self(0);
    /// Both Jokers.
    pub const JOKERS: Self = Self(0b11);
    /// All 54.
    pub const DECK: Self = Self((Self::CLUBS * 0b1111) | Self::JOKERS.0);
    const CLUBS: u64 = 0x11_1111_1111_1110;

    /// One card.
    pub const fn of(card: Card) -> Self {
        Self(1 << card.0)
    }

    /// The thirteen cards of a suit.
    pub const fn of_suit(suit: Suit) -> Self {
        Self(Self::CLUBS << suit.index())
    }

    /// Every card that is lower than `card`.
    pub fn below(card: Card) -> Self {
        Self(Self::of(card).0 - 1) & Self::DECK
    }

    /// Whether `card` is among them.
    pub const fn has(self, card: Card) -> bool {
        self.0 & Self::of(card).0 != 0
    }

    /// How many there are.
    pub const fn size(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest: by value, and then by suit.
    pub fn lowest(self) -> Option<Card> {
        (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// Each card, from the lowest up.
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || self.lowest().inspect(|&card| self -= Self::of(card)))
    }

    pub(super) fn of_value(value: Value) -> Self {
        Self(0b1111 << (value.index() * usize::from(Card::PER_VALUE))) & Self::DECK
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<Each: IntoIterator<Item = Card>>(cards: Each) -> Self {
        cards.into_iter().map(Self::of).fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Cards {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Serialize for Cards {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}
