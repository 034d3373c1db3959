//! What [`Commander`] needs to play the board game.

mod campaign;
mod coach;
mod habits;
mod imagine;
mod sampler;
mod setup;

use fogtable_rules::classic::{Action, BoardGame, Draft, View};
use fogtable_rules::{Refusal, seeded};
pub use sampler::Sampler;

use crate::commander::choose_turn;
use crate::{Commander, Effort, Player};

impl<const PIECES: usize> Player<BoardGame<PIECES>> for Commander {
    fn choose(view: &View, effort: &Effort) -> Option<Action> {
        choose(view, effort)
    }

    fn set_up_around(view: &View, kept: &str, effort: &Effort) -> Result<Option<Action>, Refusal> {
        let (kept, random) = (kept.parse()?, &mut seeded(effort.seed, 0));
        let setup = view.side_to_set_up().map(|_| setup::arrange(view.edition(), kept, random));
        Ok(setup.transpose()?.map(Action::Setup))
    }
}

/// What [`Commander`] does, in whichever of the three games the view is of.
pub fn choose(view: &View, effort: &Effort) -> Option<Action> {
    let random = &mut seeded(effort.seed, 0);
    if view.side_to_set_up().is_some() {
        return setup::arrange(view.edition(), Draft::EMPTY, random).ok().map(Action::Setup);
    }
    let (side, sampler) = (view.mobility().and(view.side())?, Sampler::new(view)?);
    let guess = |random: &mut _| sampler.sample(random);
    let turn = choose_turn((view, side), sampler.beliefs(), guess, effort, random)?;
    campaign::narrow(turn).map(Action::Turn)
}
