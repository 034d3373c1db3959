//! Thinking about games that no table keeps: the analysis board's, and puzzles.

use fogtable_catalog::{Ruleset, Solution};
use fogtable_players::{Prospect, Stop, Thought};

use super::Hall;
use crate::rehearsal::play_through;
use crate::thinkers::Topic;
use crate::{Played, TableError};

impl Hall {
    /// The computer's best actions for the seat that is to act after `plays`, by that seat's view.
    pub fn begin_ranking(
        &self,
        rules: Ruleset,
        plays: Vec<Played>,
    ) -> Result<impl Future<Output = Result<Vec<Prospect>, TableError>> + Send + use<>, TableError>
    {
        let game = play_through(rules, plays)?;
        let stop = Stop::default();
        let prospects = game.prospects(stop.clone());
        let thinkers = &self.services.thinkers;
        let thought = Thought::new(async { Ok(prospects.await) });
        Ok(thinkers.ask(thought, Topic::new(game.listing(), stop), thinkers.admit_hint()?))
    }

    /// Each action by which the seat that is to act after `plays` surely wins within `turns`.
    pub fn begin_solving(
        &self,
        rules: Ruleset,
        plays: Vec<Played>,
        turns: u8,
    ) -> Result<impl Future<Output = Result<Vec<Solution>, TableError>> + Send + use<>, TableError>
    {
        let game = play_through(rules, plays)?;
        let stop = Stop::default();
        let topic = Topic::new(game.listing(), stop.clone());
        let thought =
            Thought::new(
                async move { game.solutions(turns, stop).await.ok_or(TableError::NoProof) },
            );
        let thinkers = &self.services.thinkers;
        Ok(thinkers.ask(thought, topic, thinkers.admit_analysis()?))
    }
}
