//! What [`Commander`] needs to play Electronic Stratego.

mod beliefs;
mod campaign;
mod coach;
mod imagine;
mod layouts;
mod sampler;
mod setup;

use fogtable_rules::army::Phase;
use fogtable_rules::electronic::{Action, Electronic, View};
use fogtable_rules::{View as _, seeded};
pub use sampler::Sampler;

use crate::commander::choose_turn;
use crate::{Commander, Effort, Player};

impl Player<Electronic> for Commander {
    fn choose(view: &View, effort: &Effort) -> Option<Action> {
        let side = view.side().filter(|&side| view.is_to_act(side.into()))?;
        let random = &mut seeded(effort.seed, 0);
        if view.phase() == Phase::Setup {
            return Some(Action::Setup(setup::arrange(side, random)));
        }
        let sampler = Sampler::new(view)?;
        let guess = |random: &mut _| sampler.sample(random);
        choose_turn((view, side), sampler.beliefs(), guess, effort, random).map(Action::Turn)
    }
}
