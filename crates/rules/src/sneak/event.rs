use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Answer, Army, Card, Cards, Deployment, Place, Setup, Suit};
use crate::Outcome;
use crate::army::{PerSide, Side};

/// Something a viewer is told. An optional field is filled in only for `side` itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "sneak.ts")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A side has ordered its Barracks.
    SetUp { side: Side, setup: Option<Setup> },
    /// Both have, and the Barracks have these sizes.
    Began { barracks: PerSide<[u8; 4]> },
    /// The game waits for an action.
    Asked { prompt: Prompt },
    /// An action of one word. A `pass` that advances nothing is told as an advance instead.
    Answered { side: Side, answer: Answer },
    /// `count` cards enter the enemy's Base.
    Raided { side: Side, count: u8, cards: Option<Cards> },
    /// The top card of one of `side`'s Barracks is removed.
    Flipped { side: Side, barracks: Suit, card: Card },
    /// A flipped Joker removes `side`'s raiders.
    Ambushed { side: Side, cards: Cards },
    /// A fight begins, between hands of these sizes. At `base` it is a raid's.
    Engaged { place: Place, hands: PerSide<u8> },
    /// A card is played.
    Played { side: Side, card: Card },
    /// `side` has no card that beats the last one.
    Outmatched { side: Side },
    /// A round ends. Its last card goes back to its hand, and the others are `removed`.
    Settled { removed: PerSide<Cards> },
    /// A side that retreated takes its `count` cards out of the fight.
    Withdrew { side: Side, count: u8 },
    /// The fight is over.
    Disengaged,
    /// The Advance phase leaves `base` cards in the Base.
    Advanced { side: Side, base: u8, moves: Option<Deployment> },
    /// So many cards go from each Barracks to the Base, which ends the turn.
    Trained { side: Side, counts: [u8; 4] },
    /// Only in a game that was supposed from the other side's view: where `side`'s cards are.
    #[ts(skip)]
    Supposed { side: Side, army: Box<Army>, arrivals: Cards },
    /// The end, with every set-up that was made and where its cards are now.
    Ended {
        outcome: Outcome<Side>,
        setups: PerSide<Option<Setup>>,
        armies: Box<PerSide<Option<Army>>>,
    },
}

/// Who is to act, and on what. Everyone knows both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "sneak.ts")]
pub struct Prompt {
    /// The side to act.
    pub side: Side,
    /// What it is asked.
    pub question: Question,
}

impl Prompt {
    /// What a turn begins with.
    pub(super) const fn attack(side: Side) -> Self {
        Self { side, question: Question::Attack }
    }
}

/// What the rules ask of a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "sneak.ts")]
pub enum Question {
    /// `raid` or `pass`.
    Attack,
    /// `flip` or `stop`.
    Flip {
        /// How many more cards may be flipped.
        left: u8,
        /// Whether these are the flips that follow the fight in the Base.
        after_fight: bool,
    },
    /// Having played a card: `hold` or `retreat`.
    Stand,
    /// The enemy having retreated: `strike`, `hold` or `retreat`.
    Pursue,
    /// After a round: `fight` or `stop`.
    Renew,
    /// `advance` or `pass`.
    Advance,
    /// `train`.
    Train,
}

impl Question {
    /// The answers that it takes, in words that follow "You must".
    pub(super) const fn demand(self) -> &'static str {
        match self {
            Self::Attack => "raid or pass",
            Self::Flip { .. } => "flip a card or stop",
            Self::Stand => "hold or retreat",
            Self::Pursue => "answer the enemy's retreat",
            Self::Renew => "fight or stop",
            Self::Advance => "advance or pass",
            Self::Train => "train",
        }
    }
}
