//! Opening books: strength 5's reply, and the score, for each position that it can meet early on.

mod extend;

use std::collections::HashMap;
use std::sync::OnceLock;

use fogtable_rules::excerpt;
use fogtable_rules::four::cells::FILES;
use fogtable_rules::four::{Move, Position, Rows};
use thiserror::Error;

use super::Bounds;
use super::node::{Node, mirrored};

/// The empty board, where a position's digits would stand.
const NO_DIGITS: &str = "-";
/// Stands for the score of a position that was too hard, and whose reply is a guess.
const NO_SCORE: &str = "?";

/// A book for one height. As text it is a header, and then lines of `POSITION SCORE REPLY`.
#[derive(Debug)]
pub struct Book {
    rows: Rows,
    /// By the lesser of a position's key and its mirror image's.
    entries: HashMap<u64, Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    score: Option<i32>,
    file: u8,
}

/// A text is not a book for the height in question.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {reason}")]
pub struct BadBook {
    line: usize,
    reason: String,
}

impl Book {
    /// The book that is part of the program.
    pub fn built_in(rows: Rows) -> &'static Self {
        const TEXTS: [&str; 3] =
            [include_str!("6-rows.txt"), include_str!("7-rows.txt"), include_str!("8-rows.txt")];
        static BOOKS: [OnceLock<Book>; 3] = [const { OnceLock::new() }; 3];
        let n = usize::from(rows.count() - Rows::ALL[0].count());
        BOOKS[n].get_or_init(|| Self::read(rows, TEXTS[n]).expect("a test reads each book"))
    }

    /// The first line of a book's text.
    pub fn header(rows: Rows) -> String {
        format!("fogtable book 1 rows {rows}")
    }

    /// Reads a book's text.
    pub fn read(rows: Rows, text: &str) -> Result<Self, BadBook> {
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        let header = Self::header(rows);
        if lines.next().is_none_or(|(first, _)| first != header) {
            return Err(BadBook { line: 1, reason: format!("this book must begin \"{header}\"") });
        }
        let mut book = Self { rows, entries: HashMap::new() };
        for (text, line) in lines.filter(|(text, _)| !text.is_empty()) {
            book.read_line(text).map_err(|reason| BadBook { line, reason })?;
        }
        Ok(book)
    }

    /// How many positions it has, mirror images counted once.
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// The score of a position that it has proved.
    pub fn score(&self, position: &Position) -> Option<i32> {
        self.entry(position)?.score
    }

    pub(super) fn reply(&self, position: &Position) -> Option<Move> {
        position.drop_in(self.entry(position)?.file)
    }

    fn entry(&self, position: &Position) -> Option<Entry> {
        let (key, is_mirrored) = key_of(position);
        let entry = self.entries.get(&key).filter(|_| position.rows() == self.rows)?;
        Some(entry.mirrored_if(is_mirrored))
    }

    fn insert(&mut self, position: &Position, entry: Entry) {
        let (key, is_mirrored) = key_of(position);
        self.entries.insert(key, entry.mirrored_if(is_mirrored));
    }

    fn read_line(&mut self, text: &str) -> Result<(), String> {
        let misread = || format!("\"{}\" is not a position, its score and a reply", excerpt(text));
        let [digits, score, reply] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(misread());
        };
        let digits = if digits == NO_DIGITS { "" } else { digits };
        let position = Position::from_digits(self.rows, digits).map_err(|bad| bad.to_string())?;
        let is_score =
            |score: &i32| (Bounds::UNKNOWN.lower..=Bounds::UNKNOWN.upper).contains(score);
        let turn = reply.parse().ok().and_then(|digit: u8| position.drop_in(digit.checked_sub(1)?));
        let proved = score.parse().ok().filter(is_score);
        let turn = turn.filter(|_| proved.is_some() || score == NO_SCORE).ok_or_else(misread)?;
        self.insert(&position, Entry { score: proved, file: turn.file() });
        Ok(())
    }
}

impl Entry {
    const fn mirrored_if(self, is_mirrored: bool) -> Self {
        Self { file: if is_mirrored { FILES - 1 - self.file } else { self.file }, ..self }
    }

    fn line(self, digits: &str) -> String {
        let digits = if digits.is_empty() { NO_DIGITS } else { digits };
        let score = self.score.map_or(NO_SCORE.to_owned(), |score| score.to_string());
        format!("{digits} {score} {}", self.file + 1)
    }
}

/// A key that a position shares only with its mirror image, and whether it is the image's own.
fn key_of(position: &Position) -> (u64, bool) {
    let key = Node::new(position).exact_key();
    (key.min(mirrored(key)), mirrored(key) < key)
}
