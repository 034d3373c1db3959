//! Fogtable's computer players. A player is handed one seat's view, and the types give it no way
//! to the true game.

pub mod electronic;
pub mod quest;
pub mod sneak;
pub mod triumph;

mod army;
mod effort;

pub use effort::{BadStrength, Effort, Stop, Strength};
use fogtable_rules::Game;

/// A computer player for the game `G`. It keeps nothing between calls.
pub trait Player<G: Game>: 'static {
    /// A legal action for the viewer, or none if the viewer is not to act.
    ///
    /// The same view, strength and seed give the same action, unless `effort.stop` is raised.
    fn choose(view: &G::View, effort: &Effort) -> Option<G::Action>;
}
