use crate::army::{Army, Clash, Field, Rank};
use crate::{Bitboard, Square};

/// The squares of a set-up grid.
pub const CELLS: usize = 40;

const LAKES: Bitboard = {
    const fn lake(squares: Bitboard, file: u8) -> Bitboard {
        let near = squares.with(Square::new(file, 4)).with(Square::new(file + 1, 4));
        near.with(Square::new(file, 5)).with(Square::new(file + 1, 5))
    }
    lake(lake(Bitboard::EMPTY, 2), 6)
};

/// Ten by ten, with lakes on `c5 d5 c6 d6` and `g5 h5 g6 h6`.
pub const FIELD: Field = Field::new(10, 4, LAKES);

/// The three games differ in their armies alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// 40 pieces, which fill the four rows.
    Classic,
    /// 10 pieces.
    Duel,
    /// 8 pieces.
    Barrage,
}

impl Edition {
    pub(super) const fn with_pieces(pieces: usize) -> Self {
        match pieces {
            40 => Self::Classic,
            10 => Self::Duel,
            8 => Self::Barrage,
            _ => panic!("an army has 40, 10 or 8 pieces"),
        }
    }

    /// The game's id.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Duel => "duel",
            Self::Barrage => "barrage",
        }
    }

    /// The pieces, and who beats whom when equals fall together.
    pub const fn army(self) -> Army {
        let counts = match self {
            Self::Classic => [1, 1, 2, 3, 4, 4, 4, 5, 8, 1, 1, 6],
            Self::Duel => [1, 1, 0, 0, 0, 0, 0, 2, 2, 1, 1, 2],
            Self::Barrage => [1, 1, 0, 0, 0, 0, 0, 1, 2, 1, 1, 1],
        };
        Army { counts, clash: Clash::usual }
    }
}

/// A strike under the option `aggressor`.
pub(super) fn aggressors_clash(attacker: Rank, defender: Rank) -> Clash {
    match Clash::usual(attacker, defender) {
        Clash::Tie => Clash::AttackerWins,
        clash => clash,
    }
}
