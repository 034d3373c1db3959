//! What the readers of other people's formats share.

use fogtable_catalog::AnyGame;
use fogtable_rules::{Ending, Outcome, Seat};

use crate::error::Fault;
use crate::own::spell_outcome;

/// One of the board games, with no repetition rule or quiet limit: many were played without.
pub(crate) fn begin(id: &str) -> AnyGame {
    let rules = fogtable_catalog::find(id).and_then(|game| game.rules().lenient());
    AnyGame::new(&rules.expect("it is a board game"), None)
}

/// Ends the game as its record says.
///
/// Where the moves have ended it already, theirs is the reason: other referees do not notice that a
/// player is walled in, and wait for that player to give up.
pub(crate) fn conclude(game: &mut AnyGame, stated: Outcome<Seat>) -> Result<(), Fault> {
    let follows_from_moves = matches!(stated.reason, Ending::Flag | Ending::NoMoves);
    match game.outcome() {
        Some(shown) if shown == stated => Ok(()),
        Some(shown) if shown.winner == stated.winner && !follows_from_moves => Ok(()),
        Some(shown) => Err(Fault::OtherResult(spell_outcome(game.listing(), shown))),
        None if follows_from_moves => Err(Fault::ResultNotShown(stated.reason)),
        None => game.impose(stated).map_err(|_| Fault::ImpossibleResult(stated.reason)),
    }
}
