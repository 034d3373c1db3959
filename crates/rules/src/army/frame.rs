//! The army games as numbers. Each side sees the board from its own back row.

use std::fmt;

use super::{Army, Field, Rank, RankSet, Roster, Side};
use crate::tensors::Sheet;
use crate::{Bitboard, Square};

/// Forward, back, left and right; then the diagonals. Each is a step across and a step ahead.
const WAYS: [(i8, i8); 8] = [(0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1)];

/// A part of an action of an army game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A piece or a bomb of a set-up.
    Place(Rank, Square),
    /// The enemy that a Scout will strike after its move.
    Aim(Square),
}

impl Part {
    pub(crate) fn placements(parts: &[Self]) -> impl Iterator<Item = (Rank, Square)> + Clone {
        parts.iter().filter_map(|part| match *part {
            Self::Place(rank, square) => Some((rank, square)),
            Self::Aim(_) => None,
        })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(rank, square) => write!(f, "place {rank} {square}"),
            Self::Aim(square) => write!(f, "aim {square}"),
        }
    }
}

impl Army {
    /// The order of a set-up in steps: the Flag, the Bombs, and the rest from the strongest down.
    pub(crate) fn in_placing_order(self) -> impl Iterator<Item = Rank> {
        let is_fixed = |rank: &Rank| *rank >= Rank::Flag;
        self.ranks().filter(is_fixed).chain(self.ranks().filter(move |rank| !is_fixed(rank)))
    }
}

/// A board as one side sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    field: Field,
    pub(crate) side: Side,
}

impl Frame {
    /// A spectator sits by Red.
    pub(crate) fn new(field: Field, side: Option<Side>) -> Self {
        Self { field, side: side.unwrap_or(Side::Red) }
    }

    /// Counted as the cells of a set-up grid are, and on over the whole board.
    #[inline]
    pub(crate) fn cell(self, square: Square) -> usize {
        let from_red = usize::from(square.row() * self.field.files() + square.file());
        match self.side {
            Side::Red => from_red,
            Side::Blue => self.field.area() - 1 - from_red,
        }
    }

    pub(crate) fn cells(self, squares: Bitboard) -> impl Iterator<Item = usize> {
        squares.map(move |square| self.cell(square))
    }

    /// The step that names `square` in one plane of steps.
    #[inline]
    pub(crate) fn step(self, plane: usize, square: Square) -> usize {
        plane * self.field.area() + self.cell(square)
    }

    /// The step of a move in a line. From `first_plane` on, each way has `reach` planes of distance.
    #[inline]
    pub(crate) fn stride(
        self,
        first_plane: usize,
        reach: usize,
        from: Square,
        to: Square,
    ) -> usize {
        let turn = if self.side == Side::Red { 1 } else { -1 };
        let across = (to.file() as i8 - from.file() as i8) * turn;
        let ahead = (to.row() as i8 - from.row() as i8) * turn;
        let way = WAYS.iter().position(|&way| way == (across.signum(), ahead.signum()));
        let distance = usize::from(across.unsigned_abs().max(ahead.unsigned_abs()));
        self.step(first_plane + way.expect("a move goes somewhere") * reach + distance - 1, from)
    }

    /// Writes the planes of the pieces, one for each of `ranks`, with those `placed` so far.
    pub(crate) fn observe(
        self,
        roster: &Roster,
        ranks: &[Rank],
        placed: impl Iterator<Item = (Rank, Square)>,
        sheet: &mut Sheet,
    ) {
        let [mut own, mut shown, mut enemy, mut removed] = [[RankSet::NONE; Square::SLOTS]; 4];
        let mut moved = Bitboard::EMPTY;
        for piece in roster.pieces() {
            let cell = self.cell(piece.square.unwrap_or(piece.id));
            match piece.square {
                None => removed[cell] = piece.ranks,
                Some(_) if piece.side != self.side => enemy[cell] = piece.ranks,
                Some(_) => (own[cell], shown[cell]) = (piece.ranks, piece.public_ranks),
            }
            moved |= piece.square.filter(|_| piece.moved).map_or(Bitboard::EMPTY, Bitboard::of);
        }
        placed.for_each(|(rank, square)| own[self.cell(square)] = RankSet::of(rank));
        for (name, sets) in
            [("own", &own), ("own_shown", &shown), ("enemy", &enemy), ("removed", &removed)]
        {
            let mut planes = sheet.flags(name, ranks.len());
            // A whole plane at a time, which compiles to vector instructions.
            for (plane, &rank) in ranks.iter().enumerate() {
                planes
                    .plane(plane)
                    .iter_mut()
                    .zip(sets)
                    .for_each(|(cell, set)| *cell = set.has(rank).into());
            }
        }
        sheet.flags("moved", 1).mark(0, self.cells(moved));
        sheet.flags("barriers", 1).mark(0, self.cells(self.field.barriers()));
    }

    /// Writes how near the game is to a draw, and which side this is.
    pub(crate) fn observe_tempo(self, quiet_turns: u32, quiet_limit: u64, sheet: &mut Sheet) {
        let percent = (u64::from(quiet_turns) * 100).checked_div(quiet_limit).unwrap_or(0);
        sheet.constant("quiet", 100, percent.min(100) as u8);
        sheet.constant("second", 1, self.side == Side::Blue);
    }
}
