use fogtable_rules::army::{PerSide, Roster, Side};
use fogtable_rules::electronic::Minefield;

use crate::{Battle, Position};

/// A made-up position that a battle comes to with no turn played, and so with no clue left.
#[derive(Clone, Copy)]
pub struct Leap<'a> {
    /// Where everything stands.
    pub position: Position,
    /// Which piece is which, and what each has shown.
    pub roster: &'a Roster,
    /// What each side's bombs have shown.
    pub minefields: PerSide<Minefield>,
}

impl Leap<'_> {
    pub(crate) fn take(&self, battle: &mut Battle) {
        for side in Side::BOTH {
            let Minefield { found, defused, clear, .. } = self.minefields[side];
            let force = &mut battle.forces[side];
            force.regroup(self.roster.of(side));
            force.mines.found = found;
            force.mines.laid = found | defused;
            force.mines.tried = found | defused | clear;
        }
        battle.suppose(self.position);
    }
}
