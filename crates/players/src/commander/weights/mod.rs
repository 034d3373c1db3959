//! The weights that `fogtable-trainer` made: built in, or in a browser fetched by game.

#[cfg(not(target_family = "wasm"))]
mod built_in;
#[cfg(target_family = "wasm")]
pub mod supplied;

#[cfg(not(target_family = "wasm"))]
pub(super) use built_in::of;
#[cfg(target_family = "wasm")]
pub(super) use supplied::of;
