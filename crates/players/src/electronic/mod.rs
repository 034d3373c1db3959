//! The computer player of Electronic Stratego.

use fogtable_rules::electronic::{Action, Electronic, View};
use fogtable_rules::{View as _, seeded};

use crate::{Effort, Player};

/// Plays `electronic`.
#[derive(Debug)]
pub struct Commander;

impl Player<Electronic> for Commander {
    fn choose(view: &View, effort: &Effort) -> Option<Action> {
        view.random_action(&mut seeded(effort.seed, 0))
    }
}
