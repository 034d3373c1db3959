use std::fmt;

use rand::RngExt;
use rand::seq::SliceRandom;
use ts_rs::TS;

use super::{ARMY, BOMBS, FIELD, Fault, PIECES};
use crate::army::{Rank, Side, read_grid, write_grid};
use crate::{Bitboard, Random, Square};

/// One side's pieces and bombs, always legal. It displays as its two grids.
///
/// ```
/// use fogtable_rules::army::Side;
/// use fogtable_rules::electronic::Setup;
///
/// let grids = ["7895F587/83S21348/98694969", "...*.*../*...*.../..*....*"];
/// assert_eq!(Setup::parse(Side::Red, &grids)?.flag().to_string(), "e1");
/// assert_eq!(Setup::parse(Side::Blue, &grids)?.flag().to_string(), "d10");
/// # Ok::<(), fogtable_rules::electronic::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(export_to = "electronic.ts", type = "string")]
pub struct Setup {
    side: Side,
    ranks: [Rank; PIECES],
    bombs: Bitboard,
}

impl Setup {
    /// Checks a set-up: `ranks` in the order of the grid's cells, `bombs` by their squares.
    pub fn new(side: Side, ranks: [Rank; PIECES], bombs: Bitboard) -> Result<Self, Fault> {
        for rank in Rank::ALL {
            let found = ranks.iter().filter(|&&other| other == rank).count();
            if found != ARMY.count(rank) {
                return Err(Fault::WrongArmy { rank, found });
            }
        }
        let setup = Self { side, ranks, bombs: bombs & FIELD.home(side) };
        let misplaced = misplaced_bombs(setup.bombs, setup.flag());
        if !misplaced.is_empty() {
            Err(Fault::BombsTouch(misplaced))
        } else if setup.bombs.size() != BOMBS {
            Err(Fault::BombCount(setup.bombs.size()))
        } else {
            Ok(setup)
        }
    }

    /// Reads the words after `setup`: the grid of pieces and the grid of bombs.
    pub fn parse(side: Side, grids: &[&str]) -> Result<Self, Fault> {
        let [pieces, bombs] = grids else { return Err(Fault::SetupForm) };
        let ranks = read_grid(&FIELD, pieces, Rank::from_letter).map_err(Fault::PieceGrid)?;
        let peg = |letter| ['.', '*'].contains(&letter).then_some(letter == '*');
        let pegs = read_grid(&FIELD, bombs, peg).map_err(Fault::BombGrid)?;
        let bombs = FIELD.home_squares(side).zip(pegs).filter(|&(_, peg)| peg);
        let ranks = ranks.try_into().expect("a grid has a cell for each piece");
        Self::new(side, ranks, bombs.map(|(square, _)| square).collect())
    }

    /// A legal set-up by chance alone.
    pub fn random(side: Side, random: &mut Random) -> Self {
        let mut army = ARMY.ranks();
        let mut ranks = std::array::from_fn(|_| army.next().expect("the army fills the grid"));
        ranks.shuffle(random);
        let mut setup = Self { side, ranks, bombs: Bitboard::EMPTY };
        let flag = setup.flag();
        while setup.bombs.size() < BOMBS {
            let more = setup.bombs.with(FIELD.home_square(side, random.random_range(0..PIECES)));
            // Starting again, not trying again: five bombs can leave no room for a sixth.
            setup.bombs =
                if misplaced_bombs(more, flag).is_empty() { more } else { Bitboard::EMPTY };
        }
        setup
    }

    /// Whose set-up it is.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// Each piece's square and rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Rank)> + use<> {
        FIELD.home_squares(self.side).zip(self.ranks)
    }

    /// The squares with a bomb under them.
    pub const fn bombs(&self) -> Bitboard {
        self.bombs
    }

    /// The Flag's square.
    pub fn flag(&self) -> Square {
        self.pieces().find(|&(_, rank)| rank == Rank::Flag).expect("an army has a Flag").0
    }
}

/// The bombs that touch another bomb without touching the Flag. Diagonals touch; a bomb under the
/// Flag does not touch it.
pub fn misplaced_bombs(bombs: Bitboard, flag: Square) -> Bitboard {
    (bombs & bombs.around()) - Bitboard::of(flag).around()
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let peg = |square| if self.bombs.has(square) { '*' } else { '.' };
        write_grid(f, &FIELD, self.ranks.into_iter().map(Rank::letter))?;
        f.write_str(" ")?;
        write_grid(f, &FIELD, FIELD.home_squares(self.side).map(peg))
    }
}

crate::serialize_as_text!(Setup);
