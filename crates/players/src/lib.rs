//! Fogtable's computer players. A player is handed one seat's view, and the types give it no way
//! to the true game.

pub mod electronic;
pub mod four;
pub mod fox;
pub mod quest;
pub mod sneak;
pub mod triumph;

mod analysis;
mod army;
mod effort;
mod slip;

pub use analysis::{Analysis, Appraisal, Grounds, Verdict};
pub use effort::{BadStrength, Effort, Stop, Strength};
use fogtable_rules::Game;

/// A computer player for the game `G`. It keeps nothing between calls.
pub trait Player<G: Game>: 'static {
    /// A legal action for the viewer, or none if the viewer is not to act.
    ///
    /// The same view, strength and seed give the same action, unless `effort.stop` is raised.
    fn choose(view: &G::View, effort: &Effort) -> Option<G::Action>;

    /// [`Self::choose`], and what the choice rests on, where the player sets out to prove it.
    fn decide(view: &G::View, effort: &Effort) -> Option<(G::Action, Option<Grounds>)> {
        Self::choose(view, effort).map(|action| (action, None))
    }

    /// The work of proving each of the viewer's actions, if it is to act and the game can be solved.
    fn analyse(_view: &G::View) -> Option<Box<dyn Analysis>> {
        None
    }
}
