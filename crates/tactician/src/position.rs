use fogtable_rules::army::{Clash, Rank, Side};
use fogtable_rules::electronic::{Bomb, Report, Turn, TurnList};
use fogtable_rules::{Bitboard, Outcome, Square, classic, electronic};

/// A position of any of the games, with nothing hidden.
///
/// Electronic Stratego has every kind of turn that the others have, so its kinds stand for theirs.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::large_enum_variant, reason = "a search copies it, and a box would allocate")]
pub enum Position {
    /// Of `classic`, `duel` or `barrage`.
    Board(classic::Position),
    /// Of `electronic`.
    Electronic(electronic::Position),
}

/// The same call on either kind.
macro_rules! either {
    ($self:ident, $position:ident => $call:expr) => {
        match $self {
            Self::Board($position) => $call,
            Self::Electronic($position) => $call,
        }
    };
}

impl Position {
    /// Whose turn it is.
    #[inline]
    pub const fn mover(&self) -> Side {
        either!(self, position => position.tempo().mover())
    }

    /// How many turns have been played.
    pub const fn turns(&self) -> u32 {
        either!(self, position => position.tempo().turns())
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome<Side>> {
        either!(self, position => position.outcome())
    }

    /// The rank of the piece on `square`.
    #[inline]
    pub const fn rank_at(&self, square: Square) -> Option<Rank> {
        either!(self, position => position.rank_at(square))
    }

    /// The squares of `side`'s pieces.
    #[inline]
    pub fn pieces(&self, side: Side) -> Bitboard {
        either!(self, position => position.pieces(side))
    }

    pub(crate) fn remove(&mut self, side: Side, square: Square) {
        either!(self, position => position.remove(side, square));
    }

    /// The turns since the last fight or explosion.
    pub(crate) const fn quiet_turns(&self) -> u32 {
        either!(self, position => position.tempo().quiet_turns())
    }

    /// The bombs that lie under `side`'s home rows.
    pub(crate) fn mines(&self, side: Side) -> Bitboard {
        match self {
            Self::Board(_) => Bitboard::EMPTY,
            Self::Electronic(position) => position.bombs(side),
        }
    }

    /// Replaces the contents of `turns` with every legal turn.
    pub fn list(&self, turns: &mut TurnList) {
        match self {
            Self::Board(position) => {
                turns.clear();
                position.mobility().turns().iter().for_each(|turn| turns.push(widen(turn)));
            }
            Self::Electronic(position) => position.mobility().list(turns),
        }
    }

    /// Plays a legal turn.
    pub fn play(&mut self, turn: Turn) -> Report {
        match self {
            Self::Board(position) => {
                let narrow = narrow(turn).expect("the board game has only moves and strikes");
                // Some referees let an illegal move cost the turn, so one side may move twice.
                if !position.pieces(position.tempo().mover()).has(narrow.from) {
                    position.skip_turn();
                }
                Report { turn, clash: position.play(narrow), bomb: None }
            }
            Self::Electronic(position) => position.play(turn),
        }
    }
}

/// Whether the piece that acted is still on the board.
pub(crate) fn actor_survives(report: &Report) -> bool {
    report.clash.is_none_or(Clash::attacker_survives) && report.bomb != Some(Bomb::Exploded)
}

/// The board game's turn, for one of the two kinds that it has.
pub const fn narrow(turn: Turn) -> Option<classic::Turn> {
    match turn {
        Turn::Move { from, to } => Some(classic::Turn { from, to, is_attack: false }),
        Turn::Strike { from, to } => Some(classic::Turn { from, to, is_attack: true }),
        Turn::MoveAndStrike { .. } | Turn::Probe { .. } => None,
    }
}

/// The turn that stands for one of the board game's.
pub const fn widen(classic::Turn { from, to, is_attack }: classic::Turn) -> Turn {
    if is_attack { Turn::Strike { from, to } } else { Turn::Move { from, to } }
}
