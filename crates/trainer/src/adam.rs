//! The Adam optimiser (Kingma and Ba, 2015).

use fogtable_tactician::{Gradient, Network, Row, Weights};
use rayon::prelude::*;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// Keeps the means of unused weights clear of subnormal numbers, which are slow.
const TINY: f32 = 1e-20;

/// How fast some weights learn.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub rate: f32,
    /// Slopes much smaller than this move a weight little.
    pub epsilon: f32,
}

/// Running means of each weight's slope, and of its square.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Adam {
    pub slopes: Vec<Row>,
    pub squares: Vec<Row>,
}

impl Adam {
    pub fn new() -> Self {
        Self { slopes: vec![Row::ZERO; Weights::ROWS], squares: vec![Row::ZERO; Weights::ROWS] }
    }

    /// Moves the weights down the sum of `gradients`, which are added in their order. `updates` have
    /// been made before this one.
    pub fn step(
        &mut self,
        weights: &mut Weights,
        gradients: &[&Gradient],
        updates: u32,
        pace: impl Fn(Network) -> Pace + Sync,
    ) {
        // The mean of the squares starts from zero, and so is too small at first.
        let correction = 1.0 / (1.0 - libm::powf(MEMORY, updates as f32 + 1.0));
        let rows = (weights.rows_mut(), &mut self.slopes, &mut self.squares).into_par_iter();
        rows.enumerate().with_min_len(256).for_each(|(row, (weights, slopes, squares))| {
            let mut sum = Row::ZERO;
            gradients.iter().filter_map(|it| it.get(row)).for_each(|more| sum.add(more));
            let Pace { rate, epsilon } = pace(Network::of(row));
            let means = slopes.numbers_mut().iter_mut().zip(squares.numbers_mut());
            let numbers = weights.numbers_mut().iter_mut().zip(sum.numbers());
            for ((weight, gradient), (slope, square)) in numbers.zip(means) {
                *slope = MOMENTUM * *slope + (1.0 - MOMENTUM) * gradient + TINY;
                *square = MEMORY * *square + (1.0 - MEMORY) * gradient * gradient + TINY;
                *weight -= rate * *slope / ((*square * correction).sqrt() + epsilon);
            }
        });
    }
}
