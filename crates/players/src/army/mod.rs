//! What a player of any game of two hidden armies needs: odds of ranks, guesses at them, what
//! pieces are worth, and where they want to go.

mod census;
mod deal;
mod lure;
mod odds;
mod temper;
mod worth;

pub(crate) use census::Census;
pub(crate) use lure::{Goal, Lure};
pub(crate) use odds::PerRank;
pub(crate) use temper::{Lull, Stock, Temper};
pub(crate) use worth::{Forecast, VICTORY, worths};
