use super::{Event, Quest, Step, View};
use crate::army::Side;
use crate::diagram::{Depict, Diagram, Token};
use crate::junior::{FIELD, TowerState};

impl Depict for Quest {
    fn diagram(view: &View) -> Diagram {
        let mut diagram = FIELD.diagram(view.side, |square| {
            Side::BOTH.into_iter().find_map(|side| {
                let castle = view.realms[side].castles.iter().find(|c| c.square == square)?;
                // Remembering the peeks is the game, so only the latest shows.
                let is_latest = castle.shown.is_some_and(|turn| turn + 1 == view.turns);
                let is_in_sight = is_latest || view.side == Some(side) || view.step == Step::Over;
                Some(Token::new(side, castle.role.filter(|_| is_in_sight)))
            })
        });
        for side in Side::BOTH {
            let realm = &view.realms[side];
            let removed = realm.removed.iter().map(|role| Token::new(side, Some(role)));
            diagram.rack(format!("{side} has lost"), removed);
            TowerState::draw(realm.towers, side, &mut diagram);
        }
        diagram.rack("The die shows", view.die.map(|face| Token::new(view.mover, Some(face))));
        diagram
    }

    fn narrate(event: &Event) -> Option<String> {
        match *event {
            Event::Rolled { side, face } => Some(format!("{side} rolls a {face}.")),
            Event::Peeked { side, square, role, matched } => Some(format!(
                "{side} peeks at {square}: {role}{}",
                if matched { ", which is removed." } else { "." }
            )),
            Event::Opened { side, tower, prize } => Some(prize.narrate(side, tower)),
            Event::Restored { side, .. } => Some(format!("{side} puts its castles back.")),
            Event::SetUp { .. } | Event::Began | Event::Ended { .. } => None,
        }
    }
}
