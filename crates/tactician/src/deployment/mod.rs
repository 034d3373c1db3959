//! Set-ups. A linear model gives each a merit. Simulated annealing draws one by people's habits,
//! times the exponential of its merit over a temperature. That is the best mixed strategy under an
//! entropy bonus, taken relative to those habits, whose weight is the temperature.

use fogtable_rules::army::{PerSide, Rank, Side};
use fogtable_rules::classic::{self, CELLS};
use fogtable_rules::electronic::{self, misplaced_bombs};
use fogtable_rules::{Bitboard, Random, Square};
use rand::RngExt;

use crate::features::{RowId, feature_blocks, level};
use crate::geometry::{beside, cell};
use crate::net::{LANES, exp};
use crate::{Gradient, Habits, Position, Variant, Weights, value};

/// A set-up serves either side, so its squares are worked out as this one's.
const SIDE: Side = Side::Red;
/// The swaps that are tried, for each piece.
const SWEEPS: usize = 50;
/// Annealing starts at so many times its last temperature.
const HOTTEST: f32 = 4.0;
/// The share of set-ups that leave a way to the Flag with no bomb in it. Merit alone would seal nearly
/// all, and an enemy who knew that would need to look only behind bombs.
const UNSEALED: f64 = 0.3;
/// The lanes for a buried bomb and for an empty square, after those for the ranks.
const MINE: usize = Rank::COUNT;
const EMPTY: usize = MINE + 1;
/// The pieces that the others' squares are reckoned from.
const LANDMARKS: [Rank; 3] = [Rank::Flag, Rank::Commander, Rank::General];

feature_blocks! {
    value::END;
    /// Each block has a lane for each kind of thing on the square.
    HOME[20];
    /// By how many files and rows the square is from the Flag, and from the two highest ranks.
    OFFSET[LANDMARKS.len(), 5, 5];
    /// By how many pieces stand ahead of it in its file, and whether a lake or barrier does.
    COVER[3, 2];
    BESIDE[EMPTY + 1];
    BEHIND[EMPTY + 1];
    OVER_A_MINE[1];
    /// A lane for each number of squares beside the Flag that have no bomb.
    UNGUARDED[1];
    pub(crate) const END;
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

    /// A set-up from the learned strategy, with no weakness that the rules would warn of.
    pub fn draw(
        variant: Variant,
        weights: &Weights,
        temperature: f32,
        random: &mut Random,
    ) -> Self {
        let habits = Habits::of_people(&variant);
        let may_seal = !random.random_bool(UNSEALED);
        let logit = |it: &Self| match it.guard() {
            [_, 0] if !may_seal => f32::MIN,
            _ => it.logit(&habits) + it.merit(weights) / temperature,
        };
        loop {
            let deployment = Self::anneal(variant, logit, random);
            if deployment.is_sound() {
                return deployment;
            }
        }
    }

    /// Like [`Self::draw`], for an army so small that the squares which it fills could give the Flag
    /// away. The Flag and a decoy are given two squares that would suit either, and a coin says which
    /// is where. So nobody names the Flag from those squares in more than half of all games.
    pub fn draw_with_decoy(
        variant: Variant,
        weights: &Weights,
        temperature: f32,
        random: &mut Random,
    ) -> Self {
        let habits = Habits::of_people(&variant);
        let logit = |it: &Self| it.logit(&habits) + it.merit(weights) / temperature;
        let best_twin = |it: &Self| {
            let twins = it.with_flag_swapped().map(|twin| (twin, logit(&twin)));
            twins.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the Flag has comrades")
        };
        let mean_logit = |it: &Self| (logit(it) + best_twin(it).1) / 2.0;
        loop {
            let deployment = Self::anneal(variant, mean_logit, random);
            let (twin, _) = best_twin(&deployment);
            if deployment.is_sound() && twin.is_sound() {
                return if random.random() { deployment } else { twin };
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
            if random.random::<f32>() < exp(((next_logit - current_logit) / heat).clamp(-30.0, 0.0))
            {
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

    /// How many bombs are beside the Flag, and how many other squares.
    pub fn guard(&self) -> [usize; 2] {
        let doors = beside(self.flag()) & self.variant.field().ground();
        let is_bomb = |&at: &Square| {
            self.mines.has(at) || self.cells.get(self.cell_of(at)) == Some(&Some(Rank::Bomb))
        };
        let bombs = doors.filter(is_bomb).count();
        [bombs, doors.size() as usize - bombs]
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

    /// One set-up's merit less another's is the logarithm of its odds of beating that one.
    pub fn merit(&self, weights: &Weights) -> f32 {
        let quarter = self.quarter();
        let mut merit = 0.0;
        self.describe(|row, lane| merit += weights.rows[usize::from(row)].0[quarter][lane % LANES]);
        merit
    }

    /// Adds to `gradient` the slope of the log-loss, given its `score` in a game against `other`.
    pub fn learn(&self, other: &Self, score: f32, weights: &Weights, gradient: &mut Gradient) {
        let error = 1.0 / (1.0 + libm::expf(other.merit(weights) - self.merit(weights))) - score;
        let quarter = self.quarter();
        self.describe(|row, lane| gradient.row(row.into()).0[quarter][lane] += error);
        other.describe(|row, lane| gradient.row(row.into()).0[quarter][lane] -= error);
    }

    /// Each army has a quarter of every row to itself, since what suits one does not suit another.
    const fn quarter(&self) -> usize {
        match self.variant {
            Variant::Board(edition, _) => edition as usize,
            Variant::Electronic(_) => 3,
        }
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

    #[inline(always)]
    fn describe(&self, mut feature: impl FnMut(RowId, usize)) {
        let field = self.variant.field();
        let files = usize::from(field.files());
        let rows = usize::from(field.home_rows());
        let landmarks = LANDMARKS.map(|rank| self.square_of(rank));
        let lane = |cell: usize| self.cells[cell].map_or(EMPTY, Rank::index);
        for file in 0..files {
            let is_barred = field.barriers().has(Square::new(file as u8, 4));
            let mut ahead = 0;
            for row in (0..rows).rev() {
                let n = row * files + file;
                if file > 0 {
                    feature(BESIDE.row([lane(n).min(lane(n - 1))]), lane(n).max(lane(n - 1)));
                }
                if row + 1 < rows {
                    feature(BEHIND.row([lane(n + files)]), lane(n));
                }
                let Some(rank) = self.cells[n] else { continue };
                let square = Square::new(file as u8, row as u8);
                feature(HOME.row([cell(field, SIDE, square)]), rank.index());
                feature(COVER.row([ahead.min(2), is_barred.into()]), rank.index());
                for (n, landmark) in landmarks.into_iter().enumerate() {
                    feature(offset(n, landmark, square), rank.index());
                }
                ahead += 1;
            }
        }
        for mine in self.mines {
            feature(HOME.row([cell(field, SIDE, mine)]), MINE);
            feature(OVER_A_MINE.row([0]), lane(self.cell_of(mine)));
            feature(offset(0, landmarks[0], mine), MINE);
        }
        let [_, unguarded] = self.guard();
        feature(UNGUARDED.row([0]), unguarded);
    }
}

/// The row for where `square` lies from landmark `n`.
#[inline(always)]
fn offset(n: usize, landmark: Square, square: Square) -> RowId {
    let across = level(square.file().abs_diff(landmark.file()), [1, 2, 3, 5]);
    let ahead = level(i16::from(square.row()) - i16::from(landmark.row()), [-1, 0, 1, 2]);
    OFFSET.row([n, across, ahead])
}
