use fogtable_rules::army::Side;
use fogtable_rules::electronic::{Action, Electronic, Event, Turn, View};
use fogtable_rules::{Random, Seat};

use super::{Sampler, setup};
use crate::{Guess, Imagine};

impl Imagine for Electronic {
    fn imagine(view: &View, seat: Seat, events: &[Event], random: &mut Random) -> Guess<Self> {
        let guessed = match Sampler::new(view) {
            Some(sampler) => sampler.setup(random),
            None => setup::arrange(Side::from(seat).enemy(), random),
        };
        Guess::of(events.iter().filter_map(|event| {
            let (side, turn) = match *event {
                Event::SetUp { side, setup } => {
                    return Some((side, Action::Setup(setup.unwrap_or(guessed))));
                }
                Event::Moved { side, from, to, .. } => (side, Turn::Move { from, to }),
                Event::Struck { side, from, via: None, to, .. } => {
                    (side, Turn::Strike { from, to })
                }
                Event::Struck { side, from, via: Some(via), to, .. } => {
                    (side, Turn::MoveAndStrike { from, via, to })
                }
                Event::Probed { side, square, .. } => (side, Turn::Probe { target: square }),
                Event::Began | Event::Ended { .. } => return None,
            };
            Some((side, Action::Turn(turn)))
        }))
    }
}
