use super::{Quest, View};
use crate::army::Side;
use crate::diagram::{Depict, Diagram, Token};
use crate::junior::{FIELD, TowerState};

impl Depict for Quest {
    fn diagram(view: &View) -> Diagram {
        let mut diagram = FIELD.diagram(view.side, |square| {
            Side::BOTH.into_iter().find_map(|side| {
                let castle = view.realms[side].castles.iter().find(|c| c.square == square)?;
                Some(Token::new(side, castle.role))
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
}
