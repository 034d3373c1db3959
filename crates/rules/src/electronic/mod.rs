//! Electronic Stratego (1982): 24 pieces a side, six hidden bombs, and a probe.

mod action;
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
pub mod unit;
mod view;

pub use action::{Action, Turn};
pub use event::{Blast, Event};
pub use fault::Fault;
pub use game::Electronic;
pub use mobility::{Mobility, TurnList};
pub use options::{Options, Skill};
pub use position::{Bomb, Position, Report};
pub use setup::{Draft, Setup, misplaced_bombs};
pub use tables::{ARMY, BOMBS, FIELD, PIECES, class, name};
pub use tempo::Tempo;
pub use view::{Minefield, View};
