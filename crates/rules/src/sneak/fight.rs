use serde::Serialize;
use ts_rs::TS;

use super::{Army, Card, Cards, Place, Upsets};
use crate::army::{PerSide, Side};

/// The public part of a fight. The hands stay in the armies, played cards too, until a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "sneak.ts")]
pub struct Fight {
    /// Where it is. The Base is that of the attacker's enemy.
    pub place: Place,
    /// The side whose turn it is.
    pub attacker: Side,
    /// The cards played in this round.
    pub played: PerSide<Cards>,
    /// The last of them, and whose it is.
    pub last: Option<(Side, Card)>,
    /// Who has opened a round that removed nothing, since a card was last removed.
    pub spent: PerSide<bool>,
}

impl Fight {
    /// The cards that `side`, which has this `army`, can still play.
    pub fn hand(&self, side: Side, army: &Army) -> Cards {
        let is_raiding = self.place == Place::Base && side == self.attacker;
        (if is_raiding { army.raiders } else { army.at(self.place) }) - self.played[side]
    }

    /// The cards of a deck that could be played next: any, to open a round.
    pub fn playable(&self, upsets: &Upsets) -> Cards {
        self.last.map_or(Cards::DECK, |(_, card)| upsets.beating(card))
    }

    /// Whether `side` may retreat, which it may not from its own Base.
    pub fn may_retreat(&self, side: Side) -> bool {
        self.place != Place::Base || side == self.attacker
    }

    pub(super) fn new(place: Place, attacker: Side) -> Self {
        Self { place, attacker, played: PerSide::default(), last: None, spent: PerSide::default() }
    }

    pub(super) fn play(&mut self, side: Side, card: Card) {
        self.played[side] |= Cards::of(card);
        self.last = Some((side, card));
    }

    /// Ends the round, and gives the cards that it removes.
    pub(super) fn settle(&mut self) -> PerSide<Cards> {
        let mut removed = std::mem::take(&mut self.played);
        let (side, survivor) = self.last.take().expect("a round opens with a card");
        removed[side] -= Cards::of(survivor);
        if removed == PerSide::default() {
            // The only card played was the opener's.
            self.spent[side] = true;
        } else {
            self.spent = PerSide::default();
        }
        removed
    }
}
