//! What Fogtable's player of `electronic`, `classic`, `duel` and `barrage` has learned: beliefs
//! about hidden pieces, a policy that chooses by them, and the value of a position.
//!
//! It serves `fogtable-players` and `fogtable-trainer`, and changes with them; build on those.
//! `docs/computer-player.md` tells how the parts fit.

mod battle;
mod brain;
mod clues;
mod conduct;
mod deployment;
mod force;
mod geometry;
mod mines;
mod net;
mod peril;
mod policy;
mod position;
mod prospects;
mod routes;
mod soldier;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod value;

pub use battle::{Battle, PATIENCE};
pub use brain::{BadBrain, Brain};
pub use deployment::Deployment;
pub use net::{Row, softmax};
pub use policy::{Choice, Decision, Menu};
pub use position::{Position, narrow, widen};
pub use terms::{Terms, Theatre};
pub use value::{Appraisal, Fortunes};
