//! What a player of any game of two hidden armies needs: odds of ranks, and guesses at them.

mod census;
mod deal;
pub(crate) mod layouts;
mod odds;
mod surplus;

pub(crate) use census::Census;
pub(crate) use deal::fits;
pub(crate) use odds::PerRank;
pub(crate) use surplus::refuse_surplus;
