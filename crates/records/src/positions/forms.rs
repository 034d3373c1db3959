//! Tells which of a line's words are moves.

use fogtable_rules::excerpt;
use fogtable_rules::four::cells::FILES;

use super::Fault;
use crate::columns::{after_move_number, split};

const SEPARATORS: [char; 6] = [' ', ',', ';', '|', '"', '\''];
/// What diagrams put in an empty cell, and in a full one.
const EMPTY_CELLS: &str = "._-·*0⚪";
const FULL_CELLS: &str = "12xorywb🔴🟡⚫";

pub(super) enum Form<'a> {
    /// Each is a digit, a letter or a square.
    Moves(Vec<&'a str>),
    /// Two digits, of which the second is taken for a score.
    MoveAndScore(&'a str, &'a str),
    /// The option `start`.
    Stacks(&'a str),
}

impl<'a> Form<'a> {
    /// None for a comment.
    pub(super) fn of(line: &'a str, follows_diagram: bool) -> Result<Option<Self>, Fault> {
        if line.starts_with('#') || line.starts_with("//") {
            return Ok(None);
        }
        let first_word = line.split(' ').next().unwrap_or(line).trim_matches(SEPARATORS);
        if first_word.contains("://") || first_word.contains("pos=") {
            return from_link(first_word).map(Some);
        }
        let line = line.split('#').next().unwrap_or(line);
        if first_word.matches('/').count() == usize::from(FILES) - 1 {
            Ok(Some(Self::Stacks(first_word)))
        } else if is_diagram_row(line, follows_diagram) {
            Err(Fault::Diagram)
        } else if line.starts_with(['[', '(', '{']) {
            Err(Fault::Brackets)
        } else {
            from_words(&words_of(line)).map(Some)
        }
    }
}

fn from_link(link: &str) -> Result<Form<'_>, Fault> {
    let is_digits = |part: &&str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let named = link.split_once("pos=").and_then(|(_, rest)| rest.split(['&', '#']).next());
    let last = link.rsplit(['=', '/', '#', '?']).next().filter(is_digits);
    match named.or(last).ok_or(Fault::BareLink)? {
        "" => Ok(Form::Moves(Vec::new())),
        word => moves_in(word).map(Form::Moves),
    }
}

fn is_diagram_row(line: &str, follows_diagram: bool) -> bool {
    let lowercase = line.to_lowercase();
    let words = Vec::from_iter(lowercase.split(SEPARATORS).filter(|word| !word.is_empty()));
    let cells = words.concat();
    let is_spaced = words.len() == usize::from(FILES);
    let is_row = cells.chars().count() == usize::from(FILES) && (is_spaced || words.len() == 1);
    let is_lettering = ["1234567", "abcdefg"].contains(&&*cells) && (is_spaced || follows_diagram);
    let has_cells =
        cells.chars().all(|cell| EMPTY_CELLS.contains(cell) || FULL_CELLS.contains(cell));
    // A full row of ones and twos could be moves, but not below other rows.
    let could_be_moves = !follows_diagram && cells.chars().all(|cell| "12b".contains(cell));
    is_row && (is_lettering || has_cells && !could_be_moves)
}

fn words_of(line: &str) -> Vec<&str> {
    let words = line.split(SEPARATORS).filter(|word| !word.is_empty());
    let is_one_move = |part: &str| split(part).is_some_and(|moves| moves.len() == 1);
    let apart = words.flat_map(|word| match word.split('-').all(is_one_move) {
        true => word.split('-').collect(),
        false => vec![word],
    });
    apart.collect()
}

fn from_words<'a>(words: &[&'a str]) -> Result<Form<'a>, Fault> {
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_digit = |word: &&&str| word.len() == 1 && is_digits(word);
    let is_column = |word: &str| matches!(word.as_bytes(), [b'1'..=b'7']);
    let is_pair = |word: &&str| word.len() == 2 && word.bytes().all(|it| matches!(it, b'1'..=b'7'));
    let digits = words.iter().take_while(is_digit).count();
    let moves = match *words {
        [] => words,
        [first, ..] if after_move_number(first).is_some() => return numbered(words),
        [first, score] if is_column(first) && is_column(score) => {
            return Ok(Form::MoveAndScore(first, score));
        }
        [_, _, score] if digits == 2 && is_score(score) => &words[..2],
        _ if digits > 2 => &words[..digits],
        [_, _, .., last] if words[..words.len() - 1].iter().all(is_pair) && last.len() <= 2 => {
            if is_digits(last) {
                words
            } else {
                &words[..words.len() - 1]
            }
        }
        // The rest is its score, or a remark.
        [first, ..] if is_digits(first) => &words[..1],
        [.., last] if is_score(last) => &words[..words.len() - 1],
        _ => words,
    };
    if moves.is_empty() && !words.is_empty() {
        return Err(Fault::NoColumn(excerpt(words[0])));
    }
    all_moves(moves.iter().copied())
}

fn numbered<'a>(words: &[&'a str]) -> Result<Form<'a>, Fault> {
    let is_from_the_start = words[0].starts_with("1.") || words[0].starts_with("1)");
    let bare = words.iter().map(|&word| after_move_number(word).unwrap_or(word));
    let mut bare = Vec::from_iter(bare.filter(|word| !word.is_empty()));
    // A numbered list of positions has many moves in one word, and perhaps a score after that.
    if bare.first().and_then(|word| split(word)).is_some_and(|moves| moves.len() > 2) {
        bare.truncate(1);
    } else if !is_from_the_start || bare.is_empty() {
        return Err(Fault::Continued);
    }
    bare.pop_if(|last| last.starts_with(['-', '+']) && is_score(last));
    all_moves(bare.into_iter())
}

fn is_score(word: &str) -> bool {
    word.parse::<i8>().is_ok()
}

fn all_moves<'a>(words: impl Iterator<Item = &'a str>) -> Result<Form<'a>, Fault> {
    let moves: Result<Vec<_>, _> = words.map(moves_in).collect();
    Ok(Form::Moves(moves?.concat()))
}

fn moves_in(word: &str) -> Result<Vec<&str>, Fault> {
    split(word).ok_or_else(|| Fault::NoColumn(excerpt(word)))
}
