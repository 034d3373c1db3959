//! The board game, with 40 pieces a side (`classic`), 10 (`duel`) or 8 (`barrage`).

mod action;
mod advice;
mod chase;
mod depict;
mod event;
mod fault;
mod game;
mod mobility;
mod options;
mod position;
mod setup;
mod tables;
mod tempo;
mod tensors;
#[cfg(test)]
mod tests;
mod turns;
mod view;

pub use action::{Action, Turn};
pub use advice::Warning;
pub use event::Event;
pub use fault::Fault;
pub use game::{Barrage, BoardGame, Classic, Duel};
pub use mobility::Mobility;
pub use options::Options;
pub use position::Position;
pub use setup::{Draft, Setup};
pub use tables::{CELLS, Edition, FIELD};
pub use tempo::Tempo;
pub use turns::Turns;
pub use view::View;
