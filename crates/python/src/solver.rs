use std::num::NonZero;

use fogtable_players::Stop;
use fogtable_players::four::{self, Book, TableSize};
use fogtable_rules::four::Position;
use fogtable_rules::open::Board;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::errors::{bad_value, refused};
use crate::game::Game;
use crate::interrupt::interruptible;

#[pyclass]
pub struct Solver(four::Solver);

#[pymethods]
impl Solver {
    #[new]
    fn new(table: &str) -> PyResult<Self> {
        let solver = four::Solver::new(table.parse::<TableSize>().map_err(bad_value)?);
        solver.map(Self).map_err(|cause| PyMemoryError::new_err(cause.to_string()))
    }

    fn score(&mut self, py: Python, game: &Game, threads: NonZero<usize>) -> PyResult<i32> {
        let history = game.0.history();
        if history.rules.listing().id != Position::ID || game.0.outcome().is_some() {
            return Err(bad_value("The solver takes a game of four that is not over."));
        }
        let options = serde_json::from_value(history.rules.options().clone()).map_err(bad_value)?;
        let mut position = Position::start(&options);
        for play in &history.plays {
            position = position.after(position.read(&play.action).map_err(refused)?);
        }
        if let Some(score) = Book::built_in(position.rows()).score(&position) {
            return Ok(score);
        }
        let stop = Stop::default();
        let score =
            interruptible(py, &stop, || self.0.score_until(&position, threads, &stop, drop))?;
        Ok(score.expect("only an interruption leaves a position unsolved"))
    }
}
