use strum::IntoStaticStr;
use thiserror::Error;

/// What can be wrong with a game's name, seats, options or history.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Fault {
    #[error("There is no game \"{id}\". The games are: {}.", known.join(", "))]
    UnknownGame { id: String, known: Vec<&'static str> },
    #[error("There is no seat \"{name}\". The seats are {} and {}.", known[0], known[1])]
    UnknownSeat { name: String, known: [&'static str; 2] },
    #[error("There is no option \"{name}\". The options are: {}.", known.join(", "))]
    UnknownOption { name: String, known: Vec<&'static str> },
    #[error("The option {name} takes {takes}, not {given}.")]
    BadOption { name: &'static str, takes: &'static str, given: String },
    #[error("The game {0} has no set-ups.")]
    NoSetups(&'static str),
    #[error("No game could be found that agrees with all that the seat has been told.")]
    NothingFits,
    #[error("The dice written for this action are not ones that it could have rolled.")]
    WrongDice,
    #[error("The game is not over by its rules here, and a table cannot end it in this way.")]
    WrongEnding,
}
