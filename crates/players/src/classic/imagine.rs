use fogtable_rules::classic::{Action, BoardGame, Draft, Event, Turn, View};
use fogtable_rules::{Random, Seat};

use super::{Sampler, setup};
use crate::{Guess, Imagine};

impl<const PIECES: usize> Imagine for BoardGame<PIECES> {
    fn imagine(view: &View, _: Seat, events: &[Event], random: &mut Random) -> Guess<Self> {
        let guessed = match Sampler::new(view) {
            Some(sampler) => sampler.setup(random),
            None => setup::arrange(view.edition(), Draft::EMPTY, random).expect("nothing is kept"),
        };
        let turn = |from, to, is_attack| Action::Turn(Turn { from, to, is_attack });
        Guess::of(events.iter().filter_map(|event| match *event {
            Event::SetUp { side, setup } => Some((side, Action::Setup(setup.unwrap_or(guessed)))),
            Event::Moved { side, from, to, .. } => Some((side, turn(from, to, false))),
            Event::Struck { side, from, to, .. } => Some((side, turn(from, to, true))),
            Event::Began { .. } | Event::Ended { .. } => None,
        }))
    }
}
