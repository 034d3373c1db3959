//! Whole games that one seat could not tell from the one that it is in.

use fogtable_rules::open::{Board, Event, Open};
use fogtable_rules::{Game, Random, Referee, Seat};

/// Fills in what a seat does not know, from its view and events alone.
pub trait Imagine: Game {
    /// One guess, for a game that is not over. Rarely, it is of a game that would have ended by now.
    fn imagine(
        view: &Self::View,
        seat: Seat,
        events: &[Self::Event],
        random: &mut Random,
    ) -> Guess<Self>;
}

/// A whole game, as it might be.
pub enum Guess<G: Game> {
    /// Every action so far.
    Past(Vec<Deed<G>>),
    /// The game as it stands, where the enemy's past actions are too well hidden to be guessed.
    Present(Box<Referee<G>>),
}

/// One action of a guessed past.
pub struct Deed<G: Game> {
    /// Who acted.
    pub seat: Seat,
    /// How.
    pub action: G::Action,
    /// The die, if the action rolled one.
    pub roll: Option<u8>,
}

impl<G: Game> Guess<G> {
    /// A past in which no die was rolled.
    pub(crate) fn of<S: Into<Seat>>(actions: impl Iterator<Item = (S, G::Action)>) -> Self {
        let deed = |(seat, action): (S, _)| Deed { seat: seat.into(), action, roll: None };
        Self::Past(actions.map(deed).collect())
    }
}

/// With nothing hidden, there is only the game itself.
impl<B: Board> Imagine for Open<B> {
    fn imagine(_: &Self::View, _: Seat, events: &[Event], _: &mut Random) -> Guess<Self> {
        Guess::of(events.iter().filter_map(|event| {
            let Event::Moved { seat: name, step } = event else { return None };
            let seat = Seat::BOTH.into_iter().find(|seat| B::SEATS[seat.index()] == name)?;
            Some((seat, B::Move::from(*step)))
        }))
    }
}
