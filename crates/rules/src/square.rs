use std::fmt;
use std::str::FromStr;

use thiserror::Error;
use ts_rs::TS;

/// Ten files and a gutter, so that a step off the side never lands on the next row.
pub(crate) const STRIDE: u8 = 11;
const SIDE: u8 = 10;

/// A square of a board of up to ten by ten, written like `a1`.
///
/// ```
/// use fogtable_rules::Square;
///
/// let square: Square = "C10".parse()?;
/// assert_eq!((square.file(), square.row()), (2, 9));
/// assert_eq!(square.to_string(), "c10");
/// # Ok::<(), fogtable_rules::NotASquare>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(export_to = "core.ts", type = "string")]
pub struct Square(pub(crate) u8);

impl Square {
    /// The length of an array that any [`Self::index`] fits.
    pub const SLOTS: usize = (STRIDE * SIDE) as usize;

    /// The square at a file and a row, both counted from 0.
    ///
    /// # Panics
    /// If either is 10 or more.
    pub const fn new(file: u8, row: u8) -> Self {
        assert!(file < SIDE && row < SIDE);
        Self(row * STRIDE + file)
    }

    /// 0 for file `a`.
    pub const fn file(self) -> u8 {
        self.0 % STRIDE
    }

    /// From `a` to `j`.
    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// 0 for the row numbered 1. (In the army games a "rank" is a piece's.)
    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    /// A number below [`Self::SLOTS`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The steps to `other`, going up, down and sideways on an open board.
    pub const fn steps_to(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()) + self.row().abs_diff(other.row())
    }

    /// The square from which a step in `direction` came here. There must be one.
    pub(crate) const fn before(self, direction: Direction) -> Self {
        Self(self.0.wrapping_add_signed(-direction.0))
    }

    /// The direction in which `other` lies, if it is on one of the eight straight lines from here.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let across = other.file() as i8 - self.file() as i8;
        let up = other.row() as i8 - self.row() as i8;
        let straight = across == 0 || up == 0 || across.abs() == up.abs();
        (straight && self != other).then(|| Direction::new(across.signum(), up.signum()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

crate::serialize_as_text!(Square);
crate::deserialize_from_text!(Square, |text| text.parse().ok());

/// The text names no square from `a1` to `j10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("not a square")]
pub struct NotASquare;

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Self, NotASquare> {
        let (letter, row) = match *text.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', b'0'] => (letter, 9),
            _ => return Err(NotASquare),
        };
        match letter.to_ascii_lowercase() {
            letter @ b'a'..=b'j' => Ok(Self::new(letter - b'a', row)),
            _ => Err(NotASquare),
        }
    }
}

/// One of the eight ways to a neighbouring square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(pub(crate) i8);

impl Direction {
    /// Toward the higher rows.
    pub const UP: Self = Self::new(0, 1);
    /// Toward the lower rows.
    pub const DOWN: Self = Self::new(0, -1);
    /// Along a row, either way.
    pub const SIDEWAYS: [Self; 2] = [Self::new(1, 0), Self::new(-1, 0)];

    /// Up, down and sideways.
    pub const ORTHOGONAL: [Self; 4] =
        [Self::new(0, 1), Self::new(0, -1), Self::new(1, 0), Self::new(-1, 0)];

    /// The four diagonals.
    pub const DIAGONAL: [Self; 4] =
        [Self::new(1, 1), Self::new(1, -1), Self::new(-1, 1), Self::new(-1, -1)];

    const fn new(across: i8, up: i8) -> Self {
        Self(up * STRIDE as i8 + across)
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self(-self.0)
    }

    /// Whether it changes both file and row.
    pub fn is_diagonal(self) -> bool {
        Self::DIAGONAL.contains(&self)
    }
}
