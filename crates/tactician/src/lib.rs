//! What Fogtable's player of `electronic`, `classic`, `duel` and `barrage` has learned: beliefs
//! about hidden pieces, a policy that chooses by them, the value of a position, and set-ups.
//!
//! It serves `fogtable-players` and `fogtable-trainer`, and changes with them; build on those.
//! `docs/computer-player.md` tells how the parts fit.

mod battle;
mod beliefs;
mod clues;
mod conduct;
mod deployment;
mod disclosure;
mod features;
mod force;
mod geometry;
mod habits;
mod leap;
mod mines;
mod net;
mod peril;
mod policy;
mod position;
mod prospects;
mod routes;
mod sinkhorn;
mod soldier;
#[cfg(test)]
mod tests;
mod value;
mod variant;
mod weights;

pub use battle::{Battle, PATIENCE};
pub use deployment::{Deployment, Guard, SetupStrategy};
pub use habits::Habits;
pub use leap::Leap;
pub use net::{Row, gumbel, softmax};
pub use policy::{Choice, PolicyGradient, PolicyOutput};
pub use position::{Position, narrow, widen};
pub use sinkhorn::balance;
pub use value::{Evaluation, Wdl};
pub use variant::{Family, Variant};
pub use weights::{BadWeights, Gradient, Network, Weights};
