//! Set-ups, and how simulated annealing draws them.

mod merit;
mod strategy;

use fogtable_rules::army::{PerSide, Rank, Side};
use fogtable_rules::classic::{self, CELLS};
use fogtable_rules::electronic::{self, misplaced_bombs};
use fogtable_rules::{Bitboard, Random, Square};
pub(crate) use merit::END;
use rand::RngExt;
pub use strategy::SetupStrategy;

use crate::geometry::beside;
use crate::net::exp;
use crate::{Habits, Position, Variant};

/// A set-up serves either side, so its squares are worked out as this one's.
const SIDE: Side = Side::Red;
/// The swaps that are tried, for each piece.
const SWEEPS: usize = 50;
/// Annealing starts at so many times its last temperature.
const HOTTEST: f32 = 4.0;
/// A buried bomb's number among the kinds of thing that are placed, after the ranks.
const MINE: usize = Rank::COUNT;

/// What is on the squares beside the Flag.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    /// How many have a bomb.
    pub bombs: usize,
    /// How many have none. With no doors, the Flag is sealed in.
    pub doors: usize,
}

/// A legal set-up in any of the games, on Red's squares.
#[derive(Clone, Copy, Debug)]
pub struct Deployment {
    variant: Variant,
    /// In the order of the grid's cells. Electronic Stratego uses the first 24.
    cells: [Option<Rank>; CELLS],
    mines: Bitboard,
}

impl Deployment {
    /// A set-up by chance alone.
    pub fn random(variant: Variant, random: &mut Random) -> Self {
        match variant {
            Variant::Board(edition, _) => {
                let cells = classic::Setup::random(edition, random).draft().0;
                Self { variant, cells, mines: Bitboard::EMPTY }
            }
            Variant::Electronic(_) => {
                let setup = electronic::Setup::random(random);
                let mut ranks = setup.pieces(SIDE).map(|(_, rank)| rank);
                let cells = std::array::from_fn(|_| ranks.next());
                Self { variant, cells, mines: setup.bombs(SIDE) }
            }
        }
    }

    /// A set-up whose odds grow about as the exponential of its `logit`.
    pub fn anneal(variant: Variant, logit: impl Fn(&Self) -> f32, random: &mut Random) -> Self {
        let mut current = Self::random(variant, random);
        let mut current_logit = logit(&current);
        let steps =
            SWEEPS * (current.cells.iter().flatten().count() + current.mines.size() as usize);
        for step in 0..steps {
            let Some(next) = current.neighbour(random) else { continue };
            let next_logit = logit(&next);
            // The last third is at the last temperature.
            let heat = 1.0 + (HOTTEST - 1.0) * (1.0 - 1.5 * step as f32 / steps as f32).max(0.0);
            let gain = (next_logit - current_logit) / heat;
            if random.random::<f32>() < exp(gain.clamp(-30.0, 0.0)) {
                current = next;
                current_logit = next_logit;
            }
        }
        current
    }

    /// The position before the first turn, from two set-ups of `variant`'s army.
    pub fn start(variant: Variant, both: &PerSide<Self>) -> Position {
        const WHOLE: &str = "a deployment is a legal set-up";
        match variant {
            Variant::Board(_, options) => {
                let setups = PerSide::from_fn(|side| both[side].for_board().expect(WHOLE));
                Position::Board(classic::Position::start(options, &setups))
            }
            Variant::Electronic(options) => {
                let setups = PerSide::from_fn(|side| both[side].for_electronic().expect(WHOLE));
                Position::Electronic(electronic::Position::start(options, &setups))
            }
        }
    }

    /// How well the set-up suits `habits`.
    pub fn logit(&self, habits: &Habits) -> f32 {
        let pieces = self.cells.iter().enumerate();
        let pieces = pieces.filter_map(|(cell, rank)| Some(habits.0[rank.as_ref()?.index()][cell]));
        pieces.chain({ self.mines }.map(|at| habits.0[MINE][self.cell_of(at)])).sum()
    }

    /// How the Flag is guarded.
    pub fn guard(&self) -> Guard {
        let neighbours = beside(self.flag()) & self.variant.field().ground();
        let is_bomb = |&at: &Square| {
            self.mines.has(at) || self.cells.get(self.cell_of(at)) == Some(&Some(Rank::Bomb))
        };
        let bombs = neighbours.filter(is_bomb).count();
        Guard { bombs, doors: neighbours.size() as usize - bombs }
    }

    /// The board game's set-up, if it is one.
    pub fn for_board(&self) -> Option<classic::Setup> {
        let Variant::Board(edition, _) = self.variant else { return None };
        classic::Setup::new(edition, classic::Draft(self.cells)).ok()
    }

    /// Electronic Stratego's set-up, if it is one.
    pub fn for_electronic(&self) -> Option<electronic::Setup> {
        let ranks: Vec<Rank> = self.cells.into_iter().flatten().collect();
        electronic::Setup::new(SIDE, ranks.try_into().ok()?, self.mines).ok()
    }

    fn is_sound(&self) -> bool {
        self.for_board().is_none_or(|setup| setup.warnings(SIDE).is_empty())
    }

    fn flag(&self) -> Square {
        self.square_of(Rank::Flag)
    }

    fn cell_of(&self, square: Square) -> usize {
        usize::from(square.row() * self.variant.field().files() + square.file())
    }

    fn square_of(&self, rank: Rank) -> Square {
        let cell = self.cells.iter().position(|&it| it == Some(rank)).expect("an army has one");
        self.variant.field().home_square(SIDE, cell)
    }

    /// Each set-up in which the Flag has changed places with another piece.
    fn with_flag_swapped(self) -> impl Iterator<Item = Self> {
        let flag = self.cell_of(self.flag());
        let others = (0..CELLS).filter(move |&cell| cell != flag && self.cells[cell].is_some());
        others.map(move |cell| {
            let mut twin = self;
            twin.cells.swap(flag, cell);
            twin
        })
    }

    /// The same with one thing moved, if that makes another legal set-up.
    fn neighbour(&self, random: &mut Random) -> Option<Self> {
        let field = self.variant.field();
        let cells = field.home(SIDE).size() as usize;
        let [from, to] = [(); 2].map(|()| random.random_range(0..cells));
        let [from_square, to_square] = [from, to].map(|cell| field.home_square(SIDE, cell));
        let mut next = *self;
        if self.mines.has(from_square) && random.random() {
            next.mines = (self.mines - Bitboard::of(from_square)).with(to_square);
        } else {
            let mut pieces =
                (0..cells).cycle().skip(from).filter(|&cell| self.cells[cell].is_some());
            next.cells.swap(pieces.nth(random.random_range(0..4))?, to);
        }
        let is_legal = next.mines.is_empty()
            || next.mines.size() == self.mines.size()
                && misplaced_bombs(next.mines, next.flag()).is_empty();
        is_legal.then_some(next)
    }
}
