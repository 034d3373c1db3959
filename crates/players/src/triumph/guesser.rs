use fogtable_rules::Random;
use fogtable_rules::army::{PerSide, Side};
use fogtable_rules::junior::{FIELD, Role, Setup};
use fogtable_rules::triumph::View;

use super::skirmish::Skirmish;
use crate::army::Census;
use crate::towers::guess_prizes;

/// Draws battles that agree with a view.
pub(super) struct Guesser<'a> {
    view: &'a View,
    censuses: PerSide<Census>,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(view: &'a View) -> Self {
        Self { view, censuses: PerSide::from_fn(|side| Census::even(&view.roster, side)) }
    }

    pub(super) fn skirmish(&self, random: &mut Random) -> Skirmish {
        let setups = PerSide::from_fn(|side| self.setup(side, random));
        Skirmish::new(self.view, self.view.suppose(setups))
    }

    pub(super) fn setup(&self, side: Side, random: &mut Random) -> Setup {
        let cast = self.view.options.army;
        let mut roles = cast.roles();
        for (piece, rank) in self.censuses[side].guess(self.view.roster.army(), random) {
            let cell = FIELD.home_squares(side).position(|square| square == piece.id);
            roles[cell.expect("a castle starts at home")] = Role::of(rank);
        }
        let prizes = guess_prizes(self.view.front.towers[side], random);
        Setup::new(cast, roles, prizes).expect("a guess is the whole cast")
    }
}
