//! `four` and `fox` for the property suite.

use fogtable_rules::Random;

use crate::Kit;

pub const FOUR: Kit = Kit {
    id: "four",
    options: &["", "rows=7", "rows=8,start=-/-/b/wbwbwbw/-/w/-"],
    attempts,
    secrets: None,
};

pub const FOX: Kit = Kit { id: "fox", options: &["", "start=b6 d6 f6 g5/e3/geese"], ..FOUR };

fn attempts(_: &mut Random) -> Vec<String> {
    let squares = ('a'..='i').flat_map(|file| (1..=9).map(move |row| format!("{file}{row}")));
    let steps =
        squares.clone().flat_map(|from| squares.clone().map(move |to| format!("{from}-{to}")));
    let files = ('a'..='i').chain('0'..='9').map(String::from);
    files.chain(squares.clone()).chain(steps).collect()
}
