use super::{Event, Triumph, View};
use crate::army::Side;
use crate::diagram::{Depict, Diagram};
use crate::junior::{FIELD, Role, TowerState};

impl Depict for Triumph {
    fn diagram(view: &View) -> Diagram {
        let mut diagram = view.roster.diagram(&FIELD, view.side, |rank| Role::of(rank).letter());
        for side in Side::BOTH {
            TowerState::draw(view.front.towers[side], side, &mut diagram);
        }
        diagram
    }

    fn narrate(event: &Event) -> Option<String> {
        match *event {
            Event::Moved { side, from, to, .. } => {
                Some(format!("{side} moves from {from} to {to}."))
            }
            Event::Attacked { side, from, to, attacker, defender, clash, .. } => {
                Some(clash.narrate(
                    side,
                    [from, to],
                    [attacker, defender].map(|role| Some(role.letter())),
                ))
            }
            Event::Opened { side, tower, prize, .. } => Some(prize.narrate(side, tower)),
            Event::SetUp { .. } | Event::Began | Event::Ended { .. } => None,
        }
    }
}
