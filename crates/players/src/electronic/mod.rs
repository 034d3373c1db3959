//! The computer player of Electronic Stratego. `docs/computer-player.md` tells how it thinks.

mod attention;
mod battle;
mod beliefs;
mod guard;
mod layouts;
mod outlook;
mod plan;
mod preset;
mod sampler;
mod setup;
mod skirmish;

use fogtable_rules::army::Phase;
use fogtable_rules::electronic::{Action, Electronic, View};
use fogtable_rules::{View as _, seeded};
pub use sampler::Sampler;

use crate::{Effort, Player};

/// Plays `electronic`.
#[derive(Debug)]
pub struct Commander;

impl Player<Electronic> for Commander {
    fn choose(view: &View, effort: &Effort) -> Option<Action> {
        let side = view.side().filter(|&side| view.is_to_act(side.into()))?;
        let random = &mut seeded(effort.seed, 0);
        if view.phase() == Phase::Setup {
            return Some(Action::Setup(setup::arrange(side, random)));
        }
        let preset = effort.strength.pick(&preset::PRESETS);
        battle::choose(view, preset, &effort.stop, random).map(Action::Turn)
    }
}
