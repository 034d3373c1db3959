//! The UCC 2012 protocol for `classic`: our player as an agent, and the arena as a manager.

mod agent;
mod host;

pub use agent::serve;
pub(crate) use host::Agent;

const SURRENDER: &str = "SURRENDER";
