//! Trains the weights of the player of `electronic`, `classic`, `duel` and `barrage`.
//! `docs/training.md` tells how to use it.

mod adam;
mod armies;
mod army_pool;
mod checkpoint;
mod comparison;
mod league;
mod openings;
mod recipe;
mod returns;
mod self_play;
mod styles;
mod training;

pub use armies::Armies;
pub use comparison::compare;
pub use league::League;
pub use recipe::Recipe;
pub use styles::{Script, Style};
pub use training::{read_weights, train};
