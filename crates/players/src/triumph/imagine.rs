use fogtable_rules::army::{Phase, Side};
use fogtable_rules::triumph::{Action, Event, Triumph, Turn, View};
use fogtable_rules::{Random, Seat};

use super::arrange;
use super::guesser::Guesser;
use crate::{Guess, Imagine};

impl Imagine for Triumph {
    fn imagine(view: &View, seat: Seat, events: &[Event], random: &mut Random) -> Guess<Self> {
        let guessed = match view.phase {
            Phase::Setup => arrange(view.options.army, random),
            _ => Guesser::new(view).setup(Side::from(seat).enemy(), random),
        };
        Guess::of(events.iter().filter_map(|event| {
            let (side, turn) = match *event {
                Event::SetUp { side, setup } => {
                    return Some((side, Action::Setup(setup.unwrap_or(guessed))));
                }
                Event::Moved { side, from, to, .. } => (side, Turn::Move { from, to }),
                Event::Attacked { side, from, to, .. } => (side, Turn::Attack { from, to }),
                Event::Opened { side, from, tower, .. } => (side, Turn::Open { from, tower }),
                Event::Began | Event::Ended { .. } => return None,
            };
            Some((side, Action::Turn(turn)))
        }))
    }
}
