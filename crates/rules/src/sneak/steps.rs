//! Orders and set-ups, one card at a time.

use std::fmt;

use super::{Action, Card, Cards, Decision, Deployment, Order, Place, Setup, Sneak, Suit, Value};
use crate::tensors::Offers;

/// A plane has a row for each value and a column for each suit, so a card's number is its cell.
pub(super) const AREA: usize = Value::COUNT * Suit::ALL.len();

const STACKING: usize = 0;
const RAIDING: usize = AREA;
const SENDING: usize = 2 * AREA;
const DONE: usize = SENDING + Place::ALL.len() * AREA;
pub(super) const STEPS: usize = DONE + 1 + Order::SHORT_COUNT;

/// One card of a set-up, a raid or an advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Goes under those that are in a Barracks so far.
    Stack(Value, Suit),
    /// Joins the raid.
    Raid(Card),
    /// Is sent to a place.
    Send(Card, Place),
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stack(value, suit) => write!(f, "stack {value}{suit}"),
            Self::Raid(card) => write!(f, "take {card}"),
            Self::Send(card, place) => write!(f, "send {card}:{place}"),
        }
    }
}

/// What some parts come to.
#[derive(Default)]
pub(super) struct Chosen {
    pub(super) piles: [Vec<Value>; 4],
    pub(super) raiders: Cards,
    pub(super) moves: Deployment,
}

impl Chosen {
    pub(super) fn new(parts: &[Part]) -> Self {
        let mut chosen = Self::default();
        for part in parts {
            match *part {
                Part::Stack(value, suit) => chosen.piles[suit.index()].push(value),
                Part::Raid(card) => chosen.raiders |= Cards::of(card),
                Part::Send(card, place) => chosen.moves[place] |= Cards::of(card),
            }
        }
        chosen
    }

    pub(super) fn setup(&self) -> Option<Setup> {
        Setup::new(&self.piles).ok()
    }

    /// The Jokers that have been stacked, in the order of their numbers, by Barracks and depth.
    pub(super) fn jokers(&self) -> impl Iterator<Item = (Suit, usize)> {
        Suit::ALL.into_iter().flat_map(|suit| {
            let pile = self.piles[suit.index()].iter().enumerate();
            pile.filter(|&(_, &value)| value == Value::JOKER).map(move |(depth, _)| (suit, depth))
        })
    }

    pub(super) fn offer_stacking(&self, offers: &mut Offers<Sneak>) {
        let has_joker_left = self.jokers().count() < Card::JOKERS.len();
        let pairs = Value::all().flat_map(|value| Suit::ALL.map(|suit| (value, suit)));
        for (cell, (value, suit)) in pairs.enumerate() {
            let is_left = match value {
                Value::JOKER => has_joker_left,
                _ => !self.piles[suit.index()].contains(&value),
            };
            if is_left {
                offers.part(STACKING + cell, Part::Stack(value, suit));
            }
        }
    }

    pub(super) fn offer_orders(&self, decision: &Decision, offers: &mut Offers<Sneak>) {
        let is_legal = |order| decision.judge(order).is_ok();
        let named = self.raiders | self.moves.cards();
        for card in (decision.army.places.cards() - named).iter() {
            if is_legal(Order::Raid(self.raiders | Cards::of(card))) {
                offers.part(RAIDING + card.cell(), Part::Raid(card));
            }
            for (plane, place) in Place::ALL.into_iter().enumerate() {
                let mut moves = self.moves;
                moves[place] |= Cards::of(card);
                // The raiders must be named too, and the plains are always open to them.
                let unnamed = decision.army.raiders - moves.cards();
                moves[Place::Plains] |= unnamed;
                if is_legal(Order::Advance(moves)) {
                    offers.part(SENDING + plane * AREA + card.cell(), Part::Send(card, place));
                }
            }
        }
        let list =
            if self.raiders.is_empty() { Order::Advance(self.moves) } else { Order::Raid(named) };
        if named.is_empty() {
            let orders = (DONE + 1..).zip(Order::short_ones()).filter(|&(_, o)| is_legal(o));
            orders.for_each(|(step, order)| offers.action(step, Action::Order(order)));
        } else if is_legal(list) {
            offers.action(DONE, Action::Order(list));
        }
    }
}
