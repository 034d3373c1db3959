//! Sets of cells as the bits of a `u64`, for the rules and for solvers.
//!
//! Each file has nine bits: eight rows from the bottom up, and a gutter so that no line runs on into
//! the next file. A board of fewer rows lacks the *lowest* ones. So the top row is in the same place
//! on every board, and with it the parity that decides who is left to play which cell.

/// The number of files.
pub const FILES: u8 = 7;
/// The distance from a cell to its neighbour in the next file.
pub const STRIDE: u32 = 9;
/// The distances along a falling diagonal, a row and a rising diagonal.
pub const ACROSS: [u32; 3] = [STRIDE - 1, STRIDE, STRIDE + 1];
/// The distances between neighbours in every direction, up a file included.
pub const DIRECTIONS: [u32; 4] = [1, ACROSS[0], ACROSS[1], ACROSS[2]];
/// The lowest bit of each file. Multiplying one file's pattern by it repeats that in all.
pub const EACH_FILE: u64 = 0x0040_2010_0804_0201;

/// The eight cells of a file, counted from 0.
pub const fn file(number: u8) -> u64 {
    0xff << (STRIDE * number as u32)
}

/// The file of the lowest cell in a set.
pub const fn file_of(cells: u64) -> u8 {
    (cells.trailing_zeros() / STRIDE) as u8
}

/// The lowest of the `empty` cells in each file.
pub const fn playable(empty: u64) -> u64 {
    empty & !(empty << 1)
}

/// The first cell of each four in a line that lie wholly in `cells`.
pub const fn line_starts(cells: u64, direction: u32) -> u64 {
    let pairs = cells & (cells >> direction);
    pairs & (pairs >> (2 * direction))
}

/// All four cells of the lines that begin at `starts`.
pub const fn lines_from(starts: u64, direction: u32) -> u64 {
    let pairs = starts | (starts << direction);
    pairs | (pairs << (2 * direction))
}

/// The members of `cells` that are among four in a line.
#[inline]
pub fn in_lines(cells: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |all, &step| all | lines_from(line_starts(cells, step), step))
}

/// Each cell of a set, as a set of one, from the first file's lowest.
#[inline]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> + Clone {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
