//! What a player of any game of two hidden armies needs: odds of ranks, guesses at them, what
//! pieces are worth, and where they want to go.

mod deal;
mod lure;
mod odds;
mod worth;

pub(crate) use deal::deal;
pub(crate) use lure::{Goal, Lure};
pub(crate) use odds::{PerRank, balance};
pub(crate) use worth::{Forecast, VICTORY, worths};
