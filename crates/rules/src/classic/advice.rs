//! What is unwise about a set-up that the rules allow.

use fogtable_sentences::say;
use strum::IntoStaticStr;
use thiserror::Error;

use super::{FIELD, Setup};
use crate::army::{Rank, RankSet, Side};
use crate::{Bitboard, Refusal};

/// A weakness of a set-up. A variant's name, in snake case, is its stable code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum Warning {
    #[error("{}", say::REFUSAL_WARNING_CANNOT_MOVE)]
    CannotMove(Bitboard),
    #[error("{}", say::refusal_warning_boxed_in(.0.size()))]
    BoxedIn(Bitboard),
    #[error("{}", say::REFUSAL_WARNING_EXPOSED_FLAG)]
    ExposedFlag(Bitboard),
}

impl Setup {
    /// The set-up's weaknesses, with the squares that they have for `side`.
    pub fn warnings(&self, side: Side) -> Vec<Warning> {
        let squares = |ranks| self.draft().squares(side, ranks);
        let troops = squares(RankSet::MOBILE);
        let flag = squares(RankSet::of(Rank::Flag));
        let empty = FIELD.ground() - squares(RankSet::ANY);
        let away = FIELD.home(side.enemy());
        let boxed_in = troops - reach(away, empty | troops);
        // A few pieces behind the Bombs are the Flag's usual guards, and no fault.
        let is_crippled = boxed_in.size() * 5 > troops.size();
        // A small army cannot close every way in, so there a guard alongside is enough.
        let is_guarded = FIELD.home(side).meets(empty) && flag.beside().meets(troops);
        let is_exposed = reach(away, empty).beside().meets(flag) && !is_guarded;
        [
            match troops.beside().meets(empty) {
                true => is_crippled.then_some(Warning::BoxedIn(boxed_in)),
                false => Some(Warning::CannotMove(troops)),
            },
            is_exposed.then_some(Warning::ExposedFlag(flag)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

/// The squares to which a piece can walk from `start`, through `open` ones.
fn reach(start: Bitboard, open: Bitboard) -> Bitboard {
    let mut reached = start;
    let mut edge = start;
    while !edge.is_empty() {
        edge = (edge.beside() & open) - reached;
        reached |= edge;
    }
    reached
}

impl From<Warning> for Refusal {
    fn from(warning: Warning) -> Self {
        let (Warning::CannotMove(squares)
        | Warning::BoxedIn(squares)
        | Warning::ExposedFlag(squares)) = warning;
        Self::of(warning).marking(squares)
    }
}
