//! Fox and Geese, on the dark squares of a board of eight by eight.
//!
//! ```
//! use fogtable_rules::fox::{Options, Position};
//! use fogtable_rules::open::Board;
//!
//! let mut position = Position::start(&Options::default());
//! for text in ["c1", "b8-a7"] {
//!     position = position.after(position.read(text)?);
//! }
//! assert_eq!(position.read("d2")?.to_string(), "c1-d2");
//! # Ok::<(), fogtable_rules::Refusal>(())
//! ```

mod fault;
mod options;
mod position;
#[cfg(test)]
mod tests;

pub use options::Options;
pub use position::{FOX, GEESE, Position};

/// The game.
pub type Fox = crate::open::Open<Position>;
/// A viewer's knowledge of it.
pub type View = crate::open::View<Position>;
