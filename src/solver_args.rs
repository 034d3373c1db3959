use anyhow::{Context, Result};
use fogtable_players::four::{Solver, TableSize};
use fogtable_rules::four::Rows;

/// The arguments that name a board and size its solver.
#[derive(clap::Args)]
pub struct SolverArgs {
    /// The game
    #[arg(ignore_case = true, value_parser = ["four"])]
    game: String,

    /// The height of the board: 6, 7 or 8
    #[arg(long, value_name = "N", default_value_t)]
    pub rows: Rows,

    /// The size of the transposition table: a power of two from 2 to 65536
    #[arg(long, value_name = "MIB", default_value = "256")]
    table: TableSize,
}

impl SolverArgs {
    pub fn solver(&self) -> Result<Solver> {
        let table = self.table;
        Solver::new(table)
            .with_context(|| format!("--table {table}: there is not that much memory"))
    }
}
