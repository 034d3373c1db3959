//! What [`Commander`] needs to play Electronic Stratego.

mod coach;
mod imagine;
mod layouts;
mod sampler;
mod setup;

use fogtable_rules::army::Phase;
use fogtable_rules::electronic::{Action, Electronic, FIELD, Setup, View};
use fogtable_rules::{View as _, seeded};
use fogtable_tactician::{Deployment, Theatre};
pub use sampler::Sampler;

use crate::commander::{choose_setup, choose_turn};
use crate::{Commander, Effort, Player};

impl Player<Electronic> for Commander {
    fn choose(view: &View, effort: &Effort) -> Option<Action> {
        let side = view.side().filter(|&side| view.is_to_act(side.into()))?;
        let random = &mut seeded(effort.seed, 0);
        if view.phase() == Phase::Setup {
            let draw = || setup::arrange(side, random);
            let deployment = |setup: &Setup| {
                Deployment::new(&FIELD, side, setup.pieces(side), setup.bombs(side))
            };
            return Some(Action::Setup(choose_setup(
                Theatre::Electronic,
                effort,
                draw,
                deployment,
            )));
        }
        choose_turn(&Sampler::new(view)?, effort, random).map(Action::Turn)
    }
}
