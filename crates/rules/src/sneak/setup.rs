use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use rand::seq::SliceRandom;
use ts_rs::TS;

use super::{Card, Cards, Fault, Pile, Suit, Value};
use crate::{Random, serialize_as_text};

/// A whole deck in four Barracks, written as their values from the top down, with `/` between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(export_to = "sneak.ts", type = "string")]
pub struct Setup([Pile; 4]);

impl Setup {
    /// The set-up with these values in each Barracks, top card first. It numbers the Jokers.
    pub fn new(values: &[Vec<Value>; 4]) -> Result<Self, Fault> {
        let joker_count = values.iter().flatten().filter(|&&value| value == Value::JOKER).count();
        if joker_count != Card::JOKERS.len() {
            return Err(Fault::JokerCount(joker_count));
        }
        let mut jokers = Card::JOKERS.into_iter();
        let mut piles = [Pile::EMPTY; 4];
        for (suit, values) in Suit::ALL.into_iter().zip(values) {
            for value in Value::all().filter(|&value| value != Value::JOKER) {
                let found = values.iter().filter(|&&other| other == value).count();
                if found != 1 {
                    return Err(Fault::WrongPile { suit, value, found });
                }
            }
            let cards = values.iter().filter_map(|&value| match value {
                Value::JOKER => jokers.next(),
                _ => Some(Card::new(value, suit)),
            });
            piles[suit.index()] = cards.collect();
        }
        Ok(Self(piles))
    }

    /// The Jokers in any Barracks, and every Barracks shuffled.
    pub fn random(random: &mut Random) -> Self {
        let mut values =
            Suit::ALL.map(|suit| Cards::of_suit(suit).iter().map(Card::value).collect::<Vec<_>>());
        for _ in Card::JOKERS {
            values[random.random_range(0..Suit::ALL.len())].push(Value::JOKER);
        }
        values.iter_mut().for_each(|pile| pile.shuffle(random));
        Self::new(&values).expect("it is a whole deck")
    }

    pub(super) const fn piles(self) -> [Pile; 4] {
        self.0
    }
}

impl FromStr for Setup {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let piles: Option<Vec<Vec<Value>>> =
            text.split('/').map(|pile| pile.chars().map(Value::of_letter).collect()).collect();
        Self::new(&piles.and_then(|piles| piles.try_into().ok()).ok_or(Fault::SetupForm)?)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |pile: Pile| pile.iter().map(|card| card.value().to_string()).collect();
        f.write_str(&self.0.map::<_, String>(spell).join("/"))
    }
}

serialize_as_text!(Setup);
crate::deserialize_from_text!(Setup, |text| text.parse().ok());
