//! Sneak Attack!: two decks of cards, and three covered Fronts between them.

mod action;
mod army;
mod camp;
mod card;
mod cards;
mod decision;
mod depict;
mod event;
mod fault;
mod fight;
mod game;
mod options;
mod place;
mod position;
mod setup;
mod steps;
mod tensors;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, Answer, Order, Training};
pub use army::{Army, Pile};
pub use camp::{Camp, Hand};
pub use card::{Card, Suit, Value};
pub use cards::Cards;
pub use decision::Decision;
pub use event::{Event, Prompt, Question};
pub use fault::Fault;
pub use fight::Fight;
pub use game::Sneak;
pub use options::{Options, Upsets};
pub use place::{Deployment, Place};
pub use position::Position;
pub use setup::Setup;
pub use steps::Part;
pub use view::View;
