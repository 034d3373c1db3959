use fogtable_catalog::{AnyGame, History, Play, Ruleset};
use fogtable_rules::Seat;

use crate::{Occupant, Place, Played, REHEARSAL_LIMIT, TableError, Update};

/// What `seat` knows after `plays`, in a game that no table keeps. Lessons are played so.
pub fn rehearse(rules: Ruleset, plays: Vec<Played>, seat: &str) -> Result<Update, TableError> {
    let listing = rules.listing();
    let learner = listing.seat(seat)?;
    let game = play_through(rules, plays)?;
    let place = |seat| {
        let occupant = if seat == learner { Occupant::Person } else { Occupant::Friend };
        Place { seat: listing.name(seat), occupant, name: None }
    };
    Ok(Update::of(&game, Some(learner), 0, Seat::BOTH.map(place).into()))
}

pub(crate) fn play_through(rules: Ruleset, plays: Vec<Played>) -> Result<AnyGame, TableError> {
    if plays.len() > REHEARSAL_LIMIT {
        return Err(TableError::RehearsalTooLong);
    }
    let listing = rules.listing();
    let play = |Played { seat, action, rolls }| {
        listing.seat(&seat).map(|seat| Play { seat, action, rolls })
    };
    let plays = plays.into_iter().map(play).collect::<Result<_, _>>()?;
    Ok(History { rules, plays, imposed: None }.replay().map_err(|broken| broken.refusal)?)
}
