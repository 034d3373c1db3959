//! The army games as numbers. Each side sees the board from its own back row.

use std::fmt;

use super::{Army, Field, Rank, RankSet, Roster, Side};
use crate::tensors::Sheet;
use crate::{Bitboard, Square};

/// The number of each way, from back to front and left to right. No move stays in the middle.
const WAYS: [[usize; 3]; 3] = [[6, 1, 7], [2, 0, 3], [4, 0, 5]];

/// Each square's cell as Red counts them, on a board of each width.
static CELLS: [[u8; Square::SLOTS]; 11] = {
    let (mut cells, mut n) = ([[0; Square::SLOTS]; _], 0);
    while n < cells.len() * Square::SLOTS {
        let (files, square) = (n / Square::SLOTS, Square((n % Square::SLOTS) as u8));
        cells[files][square.index()] = square.row() * files as u8 + square.file();
        n += 1;
    }
    cells
};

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
        let from_red = usize::from(CELLS[usize::from(self.field.files())][square.index()]);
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
        let way = WAYS[(ahead.signum() + 1) as usize][(across.signum() + 1) as usize];
        let distance = usize::from(across.unsigned_abs().max(ahead.unsigned_abs()));
        self.step(first_plane + way * reach + distance - 1, from)
    }

    /// Writes the planes of the pieces, one for each of `ranks`, with those `placed` so far.
    pub(crate) fn observe(
        self,
        roster: &Roster,
        ranks: &[Rank],
        placed: impl Iterator<Item = (Rank, Square)>,
        sheet: &mut Sheet,
    ) {
        // A piece's kind is an index, not a branch, which a processor could not foresee.
        let [mut known, mut public] = [[RankPlanes::EMPTY; 3]; 2];
        let mut moved = [[0; Square::SLOTS]; 2];
        for &piece in roster.pieces() {
            let (cell, is_removed) =
                (self.cell(piece.square.unwrap_or(piece.id)), piece.square.is_none());
            let kind = usize::from(piece.side != self.side).max(2 * usize::from(is_removed));
            known[kind].set(cell, piece.ranks);
            public[kind].set(cell, piece.public_ranks);
            moved[usize::from(is_removed)][cell] = piece.moved.into();
        }
        let [own, enemy, removed] = &mut known;
        placed.for_each(|(rank, square)| own.set(self.cell(square), RankSet::of(rank)));
        for (name, sets) in
            [("own", &*own), ("own_shown", &public[0]), ("enemy", enemy), ("removed", removed)]
        {
            let mut planes = sheet.flags(name, ranks.len());
            for (plane, &rank) in ranks.iter().enumerate() {
                sets.write(rank, planes.plane(plane));
            }
        }
        sheet.flags("moved", 1).plane(0).copy_from_slice(&moved[0][..self.field.area()]);
        sheet.flags("barriers", 1).mark(0, self.cells(self.field.barriers()));
    }

    /// Writes how near the game is to a draw, and which side this is.
    pub(crate) fn observe_tempo(self, quiet_turns: u32, quiet_limit: u64, sheet: &mut Sheet) {
        let percent = (u64::from(quiet_turns) * 100).checked_div(quiet_limit).unwrap_or(0);
        sheet.constant("quiet", 100, percent.min(100) as u8);
        sheet.constant("second", 1, self.side == Side::Blue);
    }
}

/// A set of ranks for each cell, as low bytes and high bytes, so that vector instructions can unpack them.
#[derive(Clone, Copy)]
struct RankPlanes([[u8; Square::SLOTS]; 2]);

impl RankPlanes {
    const EMPTY: Self = Self([[0; Square::SLOTS]; 2]);

    fn set(&mut self, cell: usize, ranks: RankSet) {
        [self.0[0][cell], self.0[1][cell]] = ranks.bits().to_le_bytes();
    }

    #[inline]
    fn write(&self, rank: Rank, plane: &mut [u8]) {
        let (bytes, bit) = (&self.0[rank.index() / 8], 1 << (rank.index() % 8));
        plane.iter_mut().zip(bytes).for_each(|(cell, byte)| *cell = (byte & bit).min(1));
    }
}
