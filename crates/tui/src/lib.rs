//! Any game in a terminal. It is a client of a table's HTTP API, as the page is, so both have the
//! same saved games.
//!
//! A [`Link`] reaches a table, and a [`Session`] is one game at that table.
//!
//! ```
//! use fogtable_server::{Endpoint, RunningServer};
//! use fogtable_table::{DataFolder, Hall};
//! use fogtable_tui::{Link, Opponent, Session, play_in_lines};
//!
//! let folder = tempfile::tempdir()?;
//! let hall = Hall::open(DataFolder::claim(folder.path())?)?;
//! let mut any_port = Endpoint::default();
//! any_port.port = Some(0);
//! let no_page = |_: &str| None;
//! let server = RunningServer::start(hall, no_page, any_port)?;
//!
//! let token = DataFolder::owner_token_in(folder.path()).ok_or("there is no token")?;
//! let link = Link::new(server.address(), token.reveal());
//! let rules = fogtable_catalog::find("four")?.rules();
//! let session = Session::begin(link, &rules, Opponent::Person)?;
//!
//! let typed = "a\nb\na\nb\na\nb\na\n";
//! let mut printed = Vec::new();
//! play_in_lines(session, typed.as_bytes(), &mut printed)?;
//! assert_eq!(String::from_utf8(printed)?.lines().last(), Some("White wins"));
//! server.stop()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
