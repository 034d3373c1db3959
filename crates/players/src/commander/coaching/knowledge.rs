//! A seat's view of any of the army games.

use fogtable_rules::army::{Field, Piece, Rank, RankSet, Roster, Side};
use fogtable_rules::electronic::Minefield;
use fogtable_rules::{Bitboard, Square, classic, electronic};
use fogtable_tactician::{Position, narrow, widen};

use crate::commander::{Determinizer, Turn, TurnList};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a proof copies it, and a box would allocate")]
pub enum Knowledge {
    Board(classic::View),
    Electronic(electronic::View),
}

/// The same call on either kind.
macro_rules! either {
    ($self:ident, $view:ident => $call:expr) => {
        match $self {
            Self::Board($view) => $call,
            Self::Electronic($view) => $call,
        }
    };
}

impl Knowledge {
    /// None for a spectator.
    pub(super) const fn side(&self) -> Option<Side> {
        either!(self, view => view.side())
    }

    pub(super) const fn mover(&self) -> Side {
        either!(self, view => view.tempo().mover())
    }

    pub(super) const fn roster(&self) -> &Roster {
        either!(self, view => view.roster())
    }

    pub(super) const fn field(&self) -> &'static Field {
        match self {
            Self::Board(_) => &classic::FIELD,
            Self::Electronic(_) => &electronic::FIELD,
        }
    }

    /// Whether the limit on quiet turns has been reached.
    pub(super) fn is_too_quiet(&self) -> bool {
        let limit = either!(self, view => view.tempo().options().quiet_limit);
        limit != 0 && u64::from(either!(self, view => view.tempo().quiet_turns())) >= limit
    }

    /// The latest turn, or with one `back` the turn before that.
    pub(super) fn past_turn(&self, back: usize) -> Option<Turn> {
        match self {
            Self::Board(view) => view.history().iter().nth_back(back).copied().map(widen),
            Self::Electronic(view) => view.history().iter().nth_back(back).copied(),
        }
    }

    pub(super) fn minefield(&self, side: Side) -> Minefield {
        match self {
            Self::Board(_) => Minefield::default(),
            Self::Electronic(view) => view.minefield(side),
        }
    }

    /// The squares under which the viewer's enemy may have a bomb that has not been found.
    pub(super) fn untried(&self) -> Bitboard {
        let (Self::Electronic(view), Some(side)) = (self, self.side()) else {
            return Bitboard::EMPTY;
        };
        let Minefield { live, defused, clear, .. } = view.minefield(side.enemy());
        electronic::FIELD.home(side.enemy()) - live - defused - clear
    }

    /// The rank of the piece on `square`, if there is one and the viewer knows it.
    pub(super) fn rank_on(&self, square: Square) -> Option<Rank> {
        self.roster().at(square)?.ranks.only()
    }

    /// The rank of the viewer's own piece `id`.
    pub(super) fn own_rank(&self, id: Square) -> Rank {
        let piece = self.roster().pieces().iter().find(|piece| piece.id == id);
        piece.and_then(|piece| piece.ranks.only()).expect("a seat knows its own pieces")
    }

    pub(super) fn squares(&self, side: Side, ranks: RankSet) -> Bitboard {
        self.roster().squares(side, ranks)
    }

    pub(super) fn empty(&self) -> Bitboard {
        let standing: Bitboard = self.roster().pieces().iter().flat_map(|it| it.square).collect();
        self.field().ground() - standing
    }

    /// None outside the viewer's turn.
    pub(super) fn legal_turns(&self) -> TurnList {
        match self {
            Self::Board(view) => view.legal_turns().iter().map(widen).collect(),
            Self::Electronic(view) => {
                let mut turns = TurnList::new();
                view.mobility().inspect(|mobility| mobility.list(&mut turns));
                turns
            }
        }
    }

    /// The position, if the unknown pieces have these ranks, and these bombs are the enemy's too.
    pub(super) fn suppose(&self, rank_of: impl FnMut(&Piece) -> Rank, mines: Bitboard) -> Position {
        match self {
            Self::Board(view) => Position::Board(view.suppose(rank_of)),
            Self::Electronic(view) => {
                let bombs_of =
                    |side| if Some(side) == view.side() { Bitboard::EMPTY } else { mines };
                Position::Electronic(view.suppose(rank_of, bombs_of))
            }
        }
    }

    /// What the viewer would know after either side's `turn`, in a position from [`Self::suppose`].
    pub(super) fn after(&self, supposed: &Position, turn: Turn) -> Self {
        match (self, supposed, narrow(turn)) {
            (Self::Board(view), Position::Board(position), Some(turn)) => {
                Self::Board(view.after(position, turn))
            }
            (Self::Electronic(view), Position::Electronic(position), _) => {
                Self::Electronic(view.after(position, turn))
            }
            _ => unreachable!("a view supposes positions of its own game"),
        }
    }

    /// None for a spectator, or outside the battle.
    pub(super) fn sampler(&self) -> Option<Box<dyn Determinizer + '_>> {
        Some(match self {
            Self::Board(view) => Box::new(crate::classic::Sampler::new(view)?),
            Self::Electronic(view) => Box::new(crate::electronic::Sampler::new(view)?),
        })
    }
}

/// Where the piece that acts stands, and where it makes for. A probe has neither.
pub(super) const fn ends(turn: Turn) -> Option<(Square, Square)> {
    match turn {
        Turn::Move { from, to }
        | Turn::Strike { from, to }
        | Turn::MoveAndStrike { from, to, .. } => Some((from, to)),
        Turn::Probe { .. } => None,
    }
}
