//! The rules of Fogtable's games, with no I/O, clock or thread.
//!
//! A [`Game`] knows every secret and does one thing with them: it plays an action and tells each
//! viewer its own events. A [`View`] is the fold of those events, and it alone judges what is
//! legal. A [`Referee`] holds the two together.
//!
//! ```
//! use fogtable_rules::electronic::{Electronic, Options};
//! use fogtable_rules::{NoDice, Referee, Seat, Viewer};
//!
//! let army = "setup 7895F587/83S21348/98694969 ...*.*../*...*.../..*....*";
//! let mut referee = Referee::<Electronic>::new(&Options::default());
//! referee.act(Seat::First, army, &mut NoDice)?;
//! referee.act(Seat::Second, army, &mut NoDice)?;
//! referee.act(Seat::First, "a3-a6", &mut NoDice)?;
//!
//! // Only a Scout goes that far, and now everyone knows it.
//! let scout = referee.view(Viewer::Spectator).roster().at("a6".parse().unwrap()).unwrap();
//! assert_eq!(scout.ranks.to_string(), "9");
//!
//! let refusal = referee.act(Seat::Second, "b8-b6", &mut NoDice).unwrap_err();
//! assert_eq!(refusal.code, "too_far");
//! # Ok::<(), fogtable_rules::Refusal>(())
//! ```

pub mod army;
pub mod classic;
pub mod diagram;
pub mod electronic;
pub mod four;
pub mod fox;
pub mod junior;
pub mod open;
pub mod quest;
pub mod sneak;
pub mod tensors;
pub mod triumph;

mod bitboard;
mod chance;
mod game;
mod outcome;
mod referee;
mod refusal;
mod seat;
mod spelling;
mod square;
#[cfg(test)]
mod tests;

pub use bitboard::Bitboard;
pub use chance::{Dice, NoDice, Random, seeded};
pub use game::{Choice, Game, GameOptions, Herald, View};
pub use outcome::{Ending, Outcome};
pub use referee::Referee;
pub use refusal::{OutOfTurn, Refusal, excerpt};
pub use seat::{Seat, Viewer};
pub use square::{Direction, NotASquare, Square};

/// Serialises a type as its `Display` text.
macro_rules! serialize_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    };
}
use serialize_as_text;

/// Deserialises a type from its text, with a function from `&str` to an `Option` of it.
macro_rules! deserialize_from_text {
    ($type:ty, $read:expr) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                let read: fn(&str) -> Option<Self> = $read;
                let shown = crate::excerpt(&text);
                let name = stringify!($type).to_lowercase();
                read(&text)
                    .ok_or_else(|| serde::de::Error::custom(format!("{shown:?} is no {name}")))
            }
        }
    };
}
use deserialize_from_text;
