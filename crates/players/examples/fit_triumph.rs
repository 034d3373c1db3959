//! Fits the weights of Triumph's player, and writes them into this crate's source:
//!
//!     cargo run --release -p fogtable-players --example fit_triumph

const UPDATES: u32 = 3_000;

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/triumph/weights.rs");
    std::fs::write(path, fogtable_players::triumph::fit(UPDATES))
}
