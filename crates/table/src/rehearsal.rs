use fogtable_catalog::{History, Play, Ruleset};
use fogtable_rules::Seat;

use crate::{Occupant, Place, Played, REHEARSAL_LIMIT, TableError, Update};

/// What `seat` knows after `plays`, in a game that no table keeps. Lessons are played so.
pub fn rehearse(rules: Ruleset, plays: Vec<Played>, seat: &str) -> Result<Update, TableError> {
    if plays.len() > REHEARSAL_LIMIT {
        return Err(TableError::RehearsalTooLong);
    }
    let (listing, learner) = (rules.listing(), rules.listing().seat(seat)?);
    let play = |Played { seat, action, rolls }| {
        listing.seat(&seat).map(|seat| Play { seat, action, rolls })
    };
    let plays = plays.into_iter().map(play).collect::<Result<_, _>>()?;
    let game = History { rules, plays, imposed: None }.replay().map_err(|broken| broken.refusal)?;
    let place = |seat| {
        let occupant = if seat == learner { Occupant::Person } else { Occupant::Friend };
        Place { seat: listing.name(seat), occupant, name: None }
    };
    Ok(Update::of(&game, Some(learner), 0, Seat::BOTH.map(place).into()))
}
