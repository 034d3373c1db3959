//! What bot writers use: tournaments and their statistics, and three line protocols.
//!
//! ```
//! use fogtable_arena::{Plan, Tournament};
//!
//! let rules = fogtable_catalog::find("fox")?.rules();
//! let plan = Plan { games: 10, ..Plan::new(&rules, vec!["strength:4".parse()?, "random".parse()?]) };
//! let report = Tournament::new(plan)?.run(|_, _| Ok(()))?;
//! assert!(report.pairings[0].score.wins > 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bot;
pub mod referee;
pub mod ucc;

mod contestant;
mod error;
mod evidence;
mod game;
mod journal;
mod lines;
mod openings;
mod plan;
mod process;
mod report;
mod scoreboard;
mod stats;
mod tournament;

pub use contestant::{BadContestant, CommandLine, Contestant};
pub use error::ArenaError;
pub use game::GameResult;
pub use journal::{merge, merge_fully};
pub use openings::Openings;
pub use plan::{Plan, Shard};
pub use process::{Breach, Failure};
pub use report::{Forfeit, FullReport, Pairing, Report, Score, Standing};
pub use scoreboard::Scoreboard;
#[deprecated(note = "renamed to `Hypothesis`")]
pub use stats::Hypothesis as Decision;
pub use stats::{Elo, Hypothesis, Pairs, Sprt, Trial};
pub use tournament::{Played, Tournament};
