use super::{Electronic, FIELD, View};
use crate::army::{Rank, Side};
use crate::diagram::{Depict, Diagram};

impl Depict for Electronic {
    fn diagram(view: &View) -> Diagram {
        let mut diagram = view.roster().diagram(&FIELD, view.side(), Rank::letter);
        let bombs = view.minefield(Side::Red).live | view.minefield(Side::Blue).live;
        diagram.cells_mut().for_each(|cell| cell.is_mined = bombs.has(cell.square));
        diagram
    }
}
