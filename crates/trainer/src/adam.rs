//! The Adam optimiser (Kingma and Ba, 2015).

use fogtable_tactician::{Brain, Row};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// Slopes much smaller than this move a weight little.
const FLOOR: f32 = 0.003;

/// Running means of each weight's slope, and of its square.
#[derive(Clone, Debug, PartialEq)]
pub struct Adam {
    pub slopes: Vec<Row>,
    pub squares: Vec<Row>,
}

impl Adam {
    pub fn new() -> Self {
        Self { slopes: vec![Row::ZERO; Brain::ROWS], squares: vec![Row::ZERO; Brain::ROWS] }
    }

    /// Moves the weights down the sum of `gradients`, at a rate for each of the brain's parts, and
    /// clears the gradients.
    pub fn step(&mut self, brain: &mut Brain, gradients: [&mut [Row]; 2], rates: [f32; 4]) {
        let [first, second] = gradients;
        for (part, rate) in Brain::PARTS.into_iter().zip(rates) {
            for row in part {
                let [first, second] = [&mut first[row], &mut second[row]]
                    .map(|row| std::mem::replace(row, Row::ZERO));
                let gradient = first.numbers().iter().zip(second.numbers()).map(|(a, b)| a + b);
                let means =
                    self.slopes[row].numbers_mut().iter_mut().zip(self.squares[row].numbers_mut());
                let weights = brain.rows_mut()[row].numbers_mut().iter_mut();
                for ((weight, (slope, square)), gradient) in weights.zip(means).zip(gradient) {
                    // The tiny terms keep the means of unused weights clear of subnormal numbers.
                    *slope = MOMENTUM * *slope + (1.0 - MOMENTUM) * gradient + 1e-20;
                    *square = MEMORY * *square + (1.0 - MEMORY) * gradient * gradient + 1e-20;
                    *weight -= rate * *slope / (square.sqrt() + FLOOR);
                }
            }
        }
    }
}
