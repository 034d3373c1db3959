use fogtable_rules::army::{Field, Rank, RankSet, Roster, Side};
use fogtable_rules::classic::{self, FIELD, Mobility, Position, View};
use fogtable_rules::{Bitboard, Outcome, Square};

use super::sampler::beliefs_about;
use crate::army::{Lull, PerRank};
use crate::commander::{Beliefs, Campaign, Guess, Turn, TurnList};

/// The board game's turn, for one of the two kinds that it has.
pub(super) const fn narrow(turn: Turn) -> Option<classic::Turn> {
    match turn {
        Turn::Move { from, to } => Some(classic::Turn { from, to, is_attack: false }),
        Turn::Strike { from, to } => Some(classic::Turn { from, to, is_attack: true }),
        Turn::MoveAndStrike { .. } | Turn::Probe { .. } => None,
    }
}

pub(super) const fn widen(classic::Turn { from, to, is_attack }: classic::Turn) -> Turn {
    if is_attack { Turn::Strike { from, to } } else { Turn::Move { from, to } }
}

fn list(mobility: &Mobility, turns: &mut TurnList) {
    turns.clear();
    turns.extend(mobility.turns().iter().map(widen));
}

impl Campaign for View {
    const FIELD: Field = FIELD;

    fn roster(&self) -> &Roster {
        self.roster()
    }

    fn lull(&self) -> Lull {
        Lull { turns: self.tempo().quiet_turns(), limit: self.tempo().options().quiet_limit }
    }

    fn list(&self, turns: &mut TurnList) {
        self.mobility().inspect(|mobility| list(mobility, turns));
    }

    fn beliefs_about(&self, side: Side) -> Beliefs {
        beliefs_about(side, self)
    }

    fn shows_winner(&self, attacker: Rank) -> bool {
        self.tempo().options().shows_winning_defender(attacker)
    }

    fn scout_posts(&self, target: Square, open: Bitboard) -> Bitboard {
        let range = if self.tempo().options().scout_strike { open } else { Bitboard::EMPTY };
        Bitboard::straight_sight(target, range)
    }

    fn cover(flag: Square) -> Bitboard {
        Bitboard::of(flag).beside()
    }

    fn menace(&self, side: Side, odds: &PerRank) -> f32 {
        let squares = |rank| self.roster().squares(side, RankSet::of(rank));
        let ways_in = (squares(Rank::Flag).beside() & FIELD.ground()) - squares(Rank::Bomb);
        if ways_in.is_empty() { odds[Rank::Miner] } else { odds.within(RankSet::MOBILE).total() }
    }
}

impl Guess for Position {
    fn mover(&self) -> Side {
        self.tempo().mover()
    }

    fn outcome(&self) -> Option<Outcome<Side>> {
        self.outcome()
    }

    fn rank_at(&self, square: Square) -> Option<Rank> {
        self.rank_at(square)
    }

    fn pieces(&self, side: Side) -> Bitboard {
        self.pieces(side)
    }

    fn buried_bombs(&self, _side: Side) -> Bitboard {
        Bitboard::EMPTY
    }

    fn list(&self, turns: &mut TurnList) {
        list(&self.mobility(), turns);
    }

    fn play(&mut self, turn: Turn) -> Turn {
        match narrow(turn) {
            Some(turn) => _ = self.play(turn),
            None => self.skip_turn(),
        }
        turn
    }
}
