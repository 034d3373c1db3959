use fogtable_rules::army::{Field, Rank, Roster, Side};
use fogtable_rules::electronic::{FIELD, Position, Turn, TurnList, View};
use fogtable_rules::{Bitboard, Outcome, Square};

use super::beliefs::Findings;
use crate::army::{Lull, PerRank};
use crate::commander::{Beliefs, Campaign, Guess};

impl Campaign for View {
    const FIELD: Field = FIELD;

    fn roster(&self) -> &Roster {
        self.roster()
    }

    fn lull(&self) -> Lull {
        Lull { turns: self.tempo().quiet_turns(), limit: self.tempo().options().quiet_limit }
    }

    fn list(&self, turns: &mut TurnList) {
        self.mobility().inspect(|mobility| mobility.list(turns));
    }

    fn beliefs_about(&self, side: Side) -> Beliefs {
        Findings::about(side, self).beliefs
    }

    fn shows_winner(&self, _attacker: Rank) -> bool {
        self.tempo().options().skill.shows_rank(true)
    }

    fn scout_posts(&self, target: Square, open: Bitboard) -> Bitboard {
        Bitboard::of(target).lines_through(open)
    }

    fn cover(flag: Square) -> Bitboard {
        Bitboard::of(flag).around()
    }

    /// Buried bombs stop no Scout, and whatever has come near has moved.
    fn menace(&self, _side: Side, _odds: &PerRank) -> f32 {
        1.0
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

    fn buried_bombs(&self, side: Side) -> Bitboard {
        self.bombs(side)
    }

    fn list(&self, turns: &mut TurnList) {
        self.mobility().list(turns);
    }

    fn play(&mut self, turn: Turn) -> Turn {
        self.play(turn).turn
    }
}
