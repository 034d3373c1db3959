//! Tests of what all the games share. Each game has its own beside its code.

mod every_game;
mod geometry;
mod referee;
mod script;
mod stepping;
mod version_1;

pub(crate) use script::{Match, json, square, squares};
