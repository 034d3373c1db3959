use super::{BoardGame, Event, FIELD, View};
use crate::army::Rank;
use crate::diagram::{Depict, Diagram};

impl<const PIECES: usize> Depict for BoardGame<PIECES> {
    fn diagram(view: &View) -> Diagram {
        view.roster().diagram(&FIELD, view.side(), Rank::letter)
    }

    fn narrate(event: &Event) -> Option<String> {
        match *event {
            Event::Moved { side, from, to, .. } => {
                Some(format!("{side} moves from {from} to {to}."))
            }
            Event::Struck { side, from, to, clash, attacker, defender, .. } => Some(clash.narrate(
                side,
                [from, to],
                [Some(attacker), defender].map(|rank| rank.map(Rank::letter)),
            )),
            Event::SetUp { .. } | Event::Began { .. } | Event::Ended { .. } => None,
        }
    }
}
