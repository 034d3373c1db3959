use super::{BoardGame, FIELD, View};
use crate::army::Rank;
use crate::diagram::{Depict, Diagram};

impl<const PIECES: usize> Depict for BoardGame<PIECES> {
    fn diagram(view: &View) -> Diagram {
        view.roster().diagram(&FIELD, view.side(), Rank::letter)
    }
}
