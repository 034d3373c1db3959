//! Any game in a terminal. It is a client of a table's HTTP API, as the page is, so both have the
//! same saved games.

mod answers;
mod command;
mod lines;
mod link;
mod screen;
mod session;

pub use lines::play_in_lines;
pub use link::{Link, PlayError};
pub use screen::play_on_screen;
pub use session::{Opponent, Session};

fn capital(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
