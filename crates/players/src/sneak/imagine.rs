use fogtable_rules::sneak::{Action, Event, Setup, Sneak, View};
use fogtable_rules::{Random, Seat};

use super::Sampler;
use crate::{Guess, Imagine};

impl Imagine for Sneak {
    fn imagine(view: &View, seat: Seat, events: &[Event], random: &mut Random) -> Guess<Self> {
        if view.prompt().is_some() {
            let position = Sampler::new(view).sample(random);
            return Guess::Present(Box::new(Sneak::resume(view, seat.into(), events, position)));
        }
        Guess::of(events.iter().filter_map(|event| {
            let Event::SetUp { side, setup } = *event else { return None };
            Some((side, Action::Setup(setup.unwrap_or_else(|| Setup::random(random)))))
        }))
    }
}
