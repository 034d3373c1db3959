use super::{Triumph, View};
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
}
