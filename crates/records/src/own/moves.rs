//! Lists of moves as people write them: numbered, several to a line, and with no seats.

use fogtable_catalog::{AnyGame, Listing, Play};
use fogtable_rules::{OutOfTurn, Refusal};

use super::line::parse_play;
use crate::columns;

/// No action has more words: a hand of cards, and its verb.
const MOST_WORDS: usize = 64;
/// A turn on a board has at most so many, as in `a3 to a7`.
const MOST_BOARD_WORDS: usize = 3;

/// The words of a line, in the groups that its move numbers make.
pub(super) fn items(line: &str) -> Vec<Vec<&str>> {
    let mut items = vec![Vec::new()];
    for word in line.split(' ') {
        let after_number = columns::after_move_number(word).filter(|_| !word.contains('/'));
        if after_number.is_some() {
            items.push(Vec::new());
        }
        let word = after_number.unwrap_or(word).trim_end_matches([',', ';']);
        items.last_mut().into_iter().filter(|_| !word.is_empty()).for_each(|it| it.push(word));
    }
    items.retain(|item| !item.is_empty());
    items
}

/// The words of some actions, with a run of columns taken apart, and dice kept with their word.
pub(super) fn one_by_one(listing: &Listing, words: &[&str]) -> Vec<String> {
    let mut apart: Vec<String> = Vec::new();
    for &word in words.iter().filter(|word| !word.trim_matches(columns::MARKS).is_empty()) {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        match (apart.last_mut(), listing.id == columns::GAME) {
            (_, true) => {
                apart
                    .extend(columns::split(word).unwrap_or(vec![word]).into_iter().map(Into::into));
            }
            // A spreadsheet numbers its moves with no full stop.
            (None, _) if is_number => {}
            (Some(last), _) if word.starts_with('[') => last.push_str(word),
            _ => apart.push(word.into()),
        }
    }
    apart
}

/// The first action among `words`, by the seat that is to act, and how many words it takes.
pub(super) fn next_play(game: &AnyGame, words: &[String]) -> Result<(Play, usize), Refusal> {
    let seat = *game.to_act().first().ok_or_else(|| Refusal::of(OutOfTurn::GameOver))?;
    let attempt = |length: usize| {
        let play = parse_play(seat, &words[..length].join(" "))?;
        game.check(seat, &play.action).map(|_| (play, length))
    };
    let whole = attempt(words.len().min(MOST_WORDS));
    if whole.is_ok() {
        return whole;
    }
    let mut attempts = Vec::from_iter((1..=words.len().min(MOST_BOARD_WORDS)).map(attempt));
    let breaks_a_rule =
        |it: &Result<_, Refusal>| it.as_ref().is_err_and(|no| no.code != "unreadable");
    let telling = attempts.iter().position(Result::is_ok);
    let telling = telling.or_else(|| attempts.iter().position(breaks_a_rule));
    telling.map_or(whole, |n| attempts.swap_remove(n))
}

/// Whether a word is more like a seat's name than like the start of an action.
pub(super) fn is_name(word: &str) -> bool {
    word.chars().all(char::is_alphabetic) && columns::split(word).is_none()
}
