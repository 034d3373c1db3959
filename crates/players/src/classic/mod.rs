//! What [`Commander`] needs to play the board game.

mod coach;
mod habits;
mod imagine;
mod sampler;
mod setup;

use fogtable_rules::army::Side;
use fogtable_rules::classic::{Action, BoardGame, Draft, FIELD, Setup, View};
use fogtable_rules::{Bitboard, Refusal, seeded};
use fogtable_tactician::{Deployment, Terms, narrow};
pub use sampler::Sampler;

use crate::commander::{choose_setup, choose_turn};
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
        let theatre = Terms::Board(view.edition(), *view.tempo().options()).theatre();
        let draw =
            || setup::arrange(view.edition(), Draft::EMPTY, random).expect("nothing is kept");
        let deployment = |setup: &Setup| {
            Deployment::new(&FIELD, Side::Red, setup.draft().pieces(Side::Red), Bitboard::EMPTY)
        };
        return Some(Action::Setup(choose_setup(theatre, effort, draw, deployment)));
    }
    let sampler = view.mobility().and_then(|_| Sampler::new(view))?;
    narrow(choose_turn(&sampler, effort, random)?).map(Action::Turn)
}
