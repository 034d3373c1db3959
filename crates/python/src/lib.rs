//! `fogtable._core`: what the Python package cannot do for itself. Its interface is in `_core.pyi`,
//! and is private. Views, events, options and reports cross as JSON.

mod arena;
mod batch;
mod errors;
mod game;
mod interrupt;
mod rules;
mod solver;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::arena::{merge, plan, play_shard};
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::rules::{Rules, game_ids};
    #[pymodule_export]
    use crate::solver::Solver;
}
