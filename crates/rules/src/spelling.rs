//! Actions as people type them: `12. A4 a5!` for `a4-a5`.

use std::borrow::Cow;

/// What people put between two squares.
const LINKS: [&str; 12] = [" ", "\t", "->", "-", "x", "to", ":", ",", "–", "—", "×", "→"];
/// What an annotator puts after a move.
const MARKS: [char; 5] = ['!', '?', '+', '#', ' '];

/// The action without its move number and its marks, and with `-` between its squares.
pub(crate) fn tidy(typed: &str) -> Cow<'_, str> {
    let bare = without_number(typed.trim()).trim_end_matches(MARKS);
    if bare.is_empty() {
        return typed.into();
    }
    match squares_of(&bare.to_ascii_lowercase()) {
        Some(squares) if squares.len() > 1 => squares.join("-").into(),
        _ => bare.into(),
    }
}

fn without_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number = after_digits.trim_start_matches(['.', ')']);
    let has_number = after_digits.len() < text.len() && after_number.len() < after_digits.len();
    if has_number { after_number.trim_start() } else { text }
}

/// The squares, if the text has nothing else but links between them.
fn squares_of(mut text: &str) -> Option<Vec<&str>> {
    let mut squares = Vec::new();
    loop {
        let digits = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() == digits.len() {
            return None;
        }
        squares.push(&text[..text.len() - rest.len()]);
        if rest.is_empty() {
            return Some(squares);
        }
        text = rest;
        while let Some(rest) = LINKS.iter().find_map(|link| text.strip_prefix(link)) {
            text = rest;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_two_squares_is_one() {
        let forms =
            ["a4a5", "A4 A5", "a4 to a5", "a4 -> a5", "a4xa5!?", "12. a4–a5 ??", "3...a4:a5#"];
        for typed in forms {
            assert_eq!(tidy(typed), "a4-a5", "{typed}");
        }
        assert_eq!(tidy("a3 a7xb10"), "a3-a7-b10");
        assert_eq!(tidy("a10 t2"), "a10-t2");
    }

    #[test]
    fn other_actions_keep_their_words() {
        for typed in ["4", "d1", "probe b8", "raid X1 X2", "setup 9...1/..S2", "a4-", "?", "4."] {
            assert_eq!(tidy(typed), typed);
        }
        assert_eq!(tidy("D1"), "D1");
    }

    #[test]
    fn a_move_number_has_both_digits_and_a_stop() {
        assert_eq!(tidy("7. probe b8!"), "probe b8");
        assert_eq!(tidy("7 probe b8"), "7 probe b8");
        assert_eq!(tidy(". probe b8"), ". probe b8");
    }
}
