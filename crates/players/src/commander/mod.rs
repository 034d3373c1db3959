//! The computer player of Electronic Stratego and of the board game, which differ here only in how
//! an [`InfoState`] is drawn up. `docs/computer-player.md` tells how it thinks.

mod beginner;
mod coaching;
mod forcing;
mod info_state;
mod luck;
mod preset;
mod prior;
mod search;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

use fogtable_rules::Random;
pub(crate) use info_state::{ArmyView, Course, InfoState, QuietTurns, Ranks};
// Electronic Stratego has every kind of turn that the others have, so its kinds stand for theirs.
pub(crate) use fogtable_rules::electronic::{Turn, TurnList};
use fogtable_tactician::{Deployment, Position, SetupStrategy, Variant, Wdl};

use self::preset::{Manner, preset_for};
use crate::{Effort, Outlook};

/// Plays `electronic`, `classic`, `duel` and `barrage`.
#[derive(Debug, PartialEq, Eq)]
pub struct ArmyPlayer;

/// One seat's view of a battle, from which a search draws whole positions.
pub(crate) trait Determinizer: Send + Sync {
    fn info(&self) -> &InfoState<'_>;

    /// A whole position that agrees with the view, the likelier ones more often.
    fn guess(&self, random: &mut Random) -> Position;
}

/// The turn to play, if it is the seat's turn.
pub(crate) async fn choose_turn(
    determinizer: &dyn Determinizer,
    effort: &Effort,
    random: &mut Random,
) -> Option<Turn> {
    let preset = preset_for(effort.strength, determinizer.info().battle.variant());
    if let Some(turn) = forcing::winning_turn(determinizer, preset.foresight, random) {
        return Some(turn);
    }
    match &preset.manner {
        Manner::Beginner(faults) => beginner::choose(determinizer.info(), faults, random),
        Manner::Search { work } => {
            search::best_turn(determinizer, effort.work.of(*work), &effort.stop, random).await
        }
    }
}

/// A set-up from the learned strategy, as closely as the strength follows that.
pub(crate) fn choose_setup(variant: Variant, effort: &Effort, random: &mut Random) -> Deployment {
    let temperature = preset_for(effort.strength, &variant).setup_temperature;
    let weights = weights::of(variant.family());
    SetupStrategy::new(variant, weights, temperature).draw_for_play(random)
}

/// The seat's odds, as the value network gives them over some guesses.
pub(crate) fn outlook(determinizer: &dyn Determinizer, random: &mut Random) -> Outlook {
    const GUESSES: u8 = 32;
    let info = determinizer.info();
    let mut battle = info.battle.clone();
    let mut mean = Wdl([0.0; 3]);
    for guesses in 1..=GUESSES {
        battle.suppose(determinizer.guess(random));
        let wdl = Wdl::in_battle(&battle, info.side, info.weights);
        mean = mean.toward(wdl, 1.0 / f32::from(guesses));
    }
    let [win, draw, loss] = mean.0;
    Outlook { win, draw, loss }
}
