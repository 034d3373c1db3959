use serde::Serialize;

use super::Tensors;
use crate::{Seat, View};

/// More than any game's observation takes.
const SCRATCH_BYTES: usize = 1 << 14;

/// The shape of a game's observations, and the number of its steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Layout {
    /// Planes, rows and columns.
    pub shape: [usize; 3],
    /// What the planes hold, in their order.
    pub groups: Vec<PlaneGroup>,
    /// How many steps there are, legal or not.
    pub steps: usize,
}

/// Some planes that tell of one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PlaneGroup {
    /// Its name in the manual.
    pub name: &'static str,
    /// How many planes it has.
    pub count: usize,
    /// The highest number in them.
    pub high: u8,
}

impl Layout {
    /// Found by watching one observation being written, so that the two cannot disagree.
    pub fn of<G: Tensors>(options: &G::Options) -> Self {
        let ([rows, columns], mut groups) = (G::plane_size(options), Vec::new());
        let mut sheet = Sheet {
            rest: &mut vec![0; SCRATCH_BYTES],
            area: rows * columns,
            legend: Some(&mut groups),
        };
        G::observe(&G::View::new(options, Seat::First.into()), &[], &mut sheet);
        let planes = groups.iter().map(|group| group.count).sum();
        Self { shape: [planes, rows, columns], groups, steps: G::STEPS }
    }

    /// The bytes of one observation.
    pub fn size(&self) -> usize {
        self.shape.iter().product()
    }
}

/// An observation that is being written, one group of planes after another.
#[derive(Debug)]
pub struct Sheet<'a> {
    rest: &'a mut [u8],
    area: usize,
    legend: Option<&'a mut Vec<PlaneGroup>>,
}

impl<'a> Sheet<'a> {
    #[inline]
    pub(crate) fn blank(cells: &'a mut [u8], area: usize) -> Self {
        cells.fill(0);
        Self { rest: cells, area, legend: None }
    }

    /// The next `count` planes, for numbers up to `high`.
    #[inline]
    pub fn numbers(&mut self, name: &'static str, count: usize, high: u8) -> Planes<'a> {
        if let Some(legend) = &mut self.legend {
            legend.push(PlaneGroup { name, count, high });
        }
        let (cells, rest) = std::mem::take(&mut self.rest).split_at_mut(count * self.area);
        self.rest = rest;
        Planes { cells, area: self.area }
    }

    /// The next `count` planes, for ones and zeros.
    #[inline]
    pub fn flags(&mut self, name: &'static str, count: usize) -> Planes<'a> {
        self.numbers(name, count, 1)
    }

    /// The next plane, with one number all over it.
    #[inline]
    pub fn constant(&mut self, name: &'static str, high: u8, value: impl Into<u8>) {
        self.numbers(name, 1, high).fill(0, value.into());
    }
}

/// One group's planes, all zero at first.
#[derive(Debug)]
pub struct Planes<'a> {
    cells: &'a mut [u8],
    area: usize,
}

impl Planes<'_> {
    /// Writes a number in one cell. Cells are counted along each row in turn.
    #[inline]
    pub fn set(&mut self, plane: usize, cell: usize, value: u8) {
        self.cells[plane * self.area + cell] = value;
    }

    /// Writes a one in each of `cells`.
    #[inline]
    pub fn mark(&mut self, plane: usize, cells: impl IntoIterator<Item = usize>) {
        cells.into_iter().for_each(|cell| self.set(plane, cell, 1));
    }

    /// Writes a number all over one plane.
    #[inline]
    pub fn fill(&mut self, plane: usize, value: u8) {
        self.plane(plane).fill(value);
    }

    /// One plane's cells.
    #[inline]
    pub fn plane(&mut self, plane: usize) -> &mut [u8] {
        &mut self.cells[plane * self.area..][..self.area]
    }
}
