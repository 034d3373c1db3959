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

use fogtable_rules::army::Side;
use fogtable_rules::electronic::{Action, Electronic, FIELD, Phase, View};
use fogtable_rules::{Square, View as _, seeded};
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

/// 0 for a square in `side`'s back row.
fn rows_from_back(side: Side, square: Square) -> usize {
    square.row().abs_diff(FIELD.home_square(side, 0).row()).into()
}
